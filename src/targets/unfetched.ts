// A submodule or an LFS file that nothing fetches is missing on both sides, so a change to it would go unmeasured.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Opened } from '../process/opened-files.js';
import { isInside } from '../process/python.js';
import { SUBMODULE } from '../repo/git.js';
import { filesAt } from '../repo/ignored.js';
import { lstatOrNone } from '../repo/paths.js';
import type { Application } from './site.js';

/** By Git LFS's specification. */
const POINTER = { bytes: 1024, start: 'version https://git-lfs.github.com/spec/' };

function isPointer(file: string): boolean {
  const stats = lstatOrNone(file);
  return Boolean(stats?.isFile() && stats.size < POINTER.bytes && readFileSync(file, 'utf8').startsWith(POINTER.start));
}

/** Why there is no output, if the change edits one that the program may have used. `root` is where it ran. */
export function unfetchedInput(
  { suite, inputs, context }: Application,
  root: string,
  opened?: Opened,
): string | undefined {
  const { runtime } = context;
  const isSubmodule = (path: string): boolean => suite.source.entries().get(path)?.mode === SUBMODULE;
  const unfetched = runtime.once(['unfetched', root], () =>
    (runtime.base ? suite.source.changesSince(runtime.base) : []).filter((path) =>
      isSubmodule(path) ? filesAt(join(root, path)).next().done : isPointer(join(root, path)),
    ),
  );
  const isUsed = (path: string): boolean =>
    inputs.narrow ||
    !opened ||
    opened.unobserved ||
    [...opened.read, ...opened.missing].some((file) => isInside(join(root, path), file));
  const used = unfetched.find((path) => inputs.watches(path) && isUsed(path));
  if (!used) return undefined;
  const option = isSubmodule(used) ? 'submodules' : 'lfs';
  return `This change edits ${used}, which the job has not fetched. Give the checkout step "${option}: true". If the application does not use it, leave it out of "inputs".`;
}
