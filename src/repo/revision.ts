import { join } from 'node:path';
import { RunError } from '../core/errors.js';
import { remember } from '../core/remember.js';
import { Blobs } from './blobs.js';
import { Checkout } from './checkout.js';
import { type Entry, gitBytes, hasOrFetches, SUBMODULE, treeOf } from './git.js';
import { resolveInside } from './paths.js';
import { LARGEST_FILE, Source } from './source.js';

/** The working tree, as far as it can spare a revision from asking git. */
export interface FilesOnDisk {
  holds(path: string, id: string): boolean;
  readFile(path: string, limit: number): Buffer | undefined;
  linkText(path: string): string;
}

/** A commit, read from git's objects. */
export class RevisionSource extends Source {
  readonly temporary = true;
  private readonly tree: Map<string, Entry>;
  private readonly blobs: Blobs;
  private readonly links = new Map<string, string>();
  private readonly submodules = new Map<string, RevisionSource>();
  private onlyInGit?: [string, string][];

  constructor(
    readonly root: string,
    private readonly sha: string,
    private readonly disk?: FilesOnDisk,
  ) {
    super();
    this.tree = treeOf(root, sha);
    this.blobs = new Blobs(root, () => {
      this.onlyInGit ??= [...this.tree]
        .filter(([path, { mode, id }]) => mode !== SUBMODULE && !disk?.holds(path, id))
        .map(([path, { id }]) => [path, id]);
      return this.onlyInGit;
    });
  }

  read(written: string, limit = LARGEST_FILE): Buffer | undefined {
    const path = this.followLinks(resolveInside('.', written));
    const shortcut = this.shortcutOn(path);
    if (shortcut?.entry.mode === SUBMODULE && shortcut.path !== path) {
      return this.submodule(shortcut.path, shortcut.entry.id).read(path.slice(shortcut.path.length + 1), limit);
    }
    const id = this.tree.get(path)?.id;
    if (!id || shortcut) return undefined;
    return this.disk?.holds(path, id) ? this.disk.readFile(path, limit) : this.blobs.read(path, id, limit);
  }

  commit(): string {
    return this.sha;
  }

  entries(): ReadonlyMap<string, Entry> {
    return this.tree;
  }

  currentEntries(): ReadonlyMap<string, Entry> {
    return this.tree;
  }

  protected linkText(path: string): string {
    const id = this.tree.get(path)?.id ?? '';
    if (this.disk?.holds(path, id)) return this.disk.linkText(path);
    return remember(this.links, path, () => gitBytes(this.root, ['cat-file', 'blob', id]).toString());
  }

  protected makeCheckout(): Checkout {
    return new Checkout(this.root, this.sha);
  }

  private submodule(path: string, commit: string): RevisionSource {
    return remember(this.submodules, path, () => {
      const clone = join(this.root, path);
      if (hasOrFetches(clone, commit)) return new RevisionSource(clone, commit);
      throw new RunError(missingSubmodule(path));
    });
  }
}

export function missingSubmodule(path: string): string {
  return `Base's commit of the submodule ${path} is not here, and could not be fetched. Check the submodule out with its history.`;
}
