import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkout } from '../repo/checkout.js';
import { type Entry, EXECUTABLE } from '../repo/git.js';
import { resolveInside } from '../repo/paths.js';
import { Source } from '../repo/source.js';

/** Undefined takes the file away. */
export type Replacement = { bytes: Buffer; mode: string } | undefined;

/** As git names it, so that a file which is put back matches base's, and finds base's stored outputs. */
function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** Another source with some files replaced. They are written only to a temporary checkout, and none may be behind a link. */
export class EditedSource extends Source {
  readonly temporary = true;
  readonly root: string;
  private readonly tree: Map<string, Entry>;

  constructor(
    private readonly original: Source,
    private readonly replaced: ReadonlyMap<string, Replacement>,
  ) {
    super();
    this.root = original.root;
    this.tree = new Map(original.currentEntries([...original.entries().keys()]));
    for (const [path, file] of replaced) {
      if (file) this.tree.set(path, { mode: file.mode, id: blobId(file.bytes) });
      else this.tree.delete(path);
    }
  }

  read(written: string, limit?: number): Buffer | undefined {
    const path = this.followLinks(resolveInside('.', written));
    return this.replaced.has(path) ? this.replaced.get(path)?.bytes : this.original.read(path, limit);
  }

  commit(): string | undefined {
    return this.original.commit();
  }

  entries(): ReadonlyMap<string, Entry> {
    return this.tree;
  }

  currentEntries(): ReadonlyMap<string, Entry> {
    return this.tree;
  }

  protected linkText(path: string): string {
    return (this.original as EditedSource).linkText(path);
  }

  protected makeCheckout(): Checkout {
    return this.original.checkout(randomUUID(), ({ folder }) => {
      for (const path of this.replaced.keys()) rmSync(join(folder, path), { recursive: true, force: true });
      for (const [path, file] of this.replaced) {
        if (!file) continue;
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), file.bytes, { mode: file.mode === EXECUTABLE ? 0o755 : 0o644 });
      }
    });
  }
}
