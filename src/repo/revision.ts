import { posix } from 'node:path';
import { gitBytes, gitRecords } from './git.js';
import { fingerprintOf, matching, resolveInside } from './paths.js';
import type { Source } from './source.js';
import { Worktree } from './worktree.js';

const MOST_LINKS = 40;

/** A commit, read from git's objects. */
export class RevisionSource implements Source {
  readonly temporary = true;
  private readonly blobs = new Map<string, string>();
  private readonly links = new Set<string>();
  private readonly submodules = new Set<string>();
  private worktree?: Worktree;

  constructor(
    readonly root: string,
    private readonly sha: string,
  ) {
    for (const record of gitRecords(root, ['ls-tree', '-rz', '--full-tree', sha])) {
      const tab = record.indexOf('\t');
      const [mode, type, id = ''] = record.slice(0, tab).split(' ');
      const path = record.slice(tab + 1);
      this.blobs.set(path, id);
      if (mode === '120000') this.links.add(path);
      if (type === 'commit') this.submodules.add(path);
    }
  }

  read(written: string): Buffer | undefined {
    const path = this.followLinks(resolveInside('.', written));
    const submodule = [...this.submodules].find((folder) => path.startsWith(`${folder}/`));
    if (submodule) {
      const inner = new RevisionSource(posix.join(this.root, submodule), this.blobs.get(submodule) ?? '');
      return inner.read(path.slice(submodule.length + 1));
    }
    if (!this.blobs.has(path) || this.submodules.has(path)) return undefined;
    // Filters give the bytes that a checkout would: the user's line endings, and Git LFS content.
    return gitBytes(this.root, ['cat-file', '--filters', `${this.sha}:${path}`]);
  }

  glob(patterns: readonly string[]): string[] {
    return matching(this.blobs.keys(), patterns);
  }

  fingerprint(patterns: readonly string[]): string {
    return fingerprintOf(this.blobs, patterns);
  }

  async checkout(): Promise<string> {
    this.worktree ??= new Worktree(this.root, this.sha);
    return this.worktree.folder;
  }

  commit(): string {
    return this.sha;
  }

  dispose(): void {
    this.worktree?.remove();
  }

  private followLinks(start: string): string {
    let path = start;
    for (let followed = 0; followed < MOST_LINKS; followed++) {
      const link = [...this.links].find((link) => path === link || path.startsWith(`${link}/`));
      if (!link) break;
      const destination = gitBytes(this.root, ['cat-file', 'blob', `${this.sha}:${link}`]).toString();
      path = resolveInside(posix.dirname(link), destination + path.slice(link.length));
    }
    return path;
  }
}
