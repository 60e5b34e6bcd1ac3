import { posix } from 'node:path';
import { BadSetting } from '../core/bad-setting.js';
import { literalGlob, resolveInside } from './paths.js';
import type { Source } from './source.js';
import { SUITE_GLOB } from './suite-files.js';

/** A suite's own file is no input: its target settings count by themselves, and the rest is the ruler. */
const WHOLE_REPOSITORY = ['**', `!${SUITE_GLOB}`];

const fingerprints = new WeakMap<Source, Map<string, string>>();

/** `inputs` as globs from the repository's root. A folder stands for all that is in it. */
export function inputGlobs(source: Source, folder: string, inputs: readonly string[]): string[] {
  const globs = inputs.flatMap((input, index) => {
    const sign = input.startsWith('!') ? '!' : '';
    const path = resolveInside(folder, input.slice(sign.length)).replace(/\/$/, '');
    // Either may be meant by app/[id]/page.ts.
    const spellings = [...new Set([path, literalGlob(path)])];
    const globs = path === '.' ? ['**'] : spellings.flatMap((glob) => [glob, `${glob}/**`]);
    if (sign || source.glob(globs).length > 0) return globs.map((glob) => sign + glob);
    // With a mistyped input, every later change to the real files would pass unseen.
    const fix = 'Write it relative to the suite, and name files that git does not ignore.';
    throw new BadSetting('missing-file', `the input "${input}" matches no file`, fix, ['inputs', index]);
  });
  return globs.length > 0 && globs.every((glob) => glob.startsWith('!')) ? [...WHOLE_REPOSITORY, ...globs] : globs;
}

/** The repository's files that a shell command names, such as the script that it runs. */
export function filesNamedIn(source: Source, folder: string, command: string): string[] {
  const words = [...command.matchAll(/"([^"]+)"|'([^']+)'|[^\s"'=;&|<>()]+/g)].map((m) => m[1] ?? m[2] ?? m[0]);
  return source.glob(words.map((word) => literalGlob(posix.join(folder, word))));
}

/** A hash of the files that match, by default the whole repository. Many suites ask the same of one source. */
export function inputsFingerprint(source: Source, globs: readonly string[]): string {
  const known = fingerprints.get(source) ?? new Map<string, string>();
  const key = JSON.stringify(globs);
  const fingerprint = known.get(key) ?? source.fingerprint(globs.length > 0 ? globs : WHOLE_REPOSITORY);
  fingerprints.set(source, known.set(key, fingerprint));
  return fingerprint;
}
