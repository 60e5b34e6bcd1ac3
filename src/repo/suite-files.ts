import { posix } from 'node:path';
import { matcher } from './paths.js';
import type { Source } from './source.js';

export const SUITE_GLOB = '**/*.eval.{yml,yaml,json}';
export const WAIVER_GLOB = '**/*.accept.{yml,yaml}';
const SUITE_ENDING = /(\.eval)?\.(ya?ml|json)$/i;

/** One thing that the user asked for: as typed, which may be a suite's name, and as a path in the repository. */
export interface Wanted {
  typed: string;
  path: string;
}

export function allSuiteFiles(source: Source): string[] {
  return source.glob([SUITE_GLOB, '!**/node_modules/**']);
}

export function stemOf(file: string): string {
  return posix.basename(file).replace(SUITE_ENDING, '');
}

/** By file, folder or glob. */
export function isAtPath(file: string, { path }: Wanted): boolean {
  return path === '' || file === path || file.startsWith(`${path}/`) || matcher([path])(file);
}

export function isWanted({ file, name }: { file: string; name: string }, wanted: readonly Wanted[]): boolean {
  return (
    wanted.length === 0 || wanted.some((item) => isAtPath(file, item) || [name, stemOf(file)].includes(item.typed))
  );
}
