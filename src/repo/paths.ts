import { lstatSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { OutsideRepository } from '../core/errors.js';
import { remember } from '../core/remember.js';

/** A path as a file in `folder` writes it, made relative to the repository. Throws if it leaves the repository. */
export function resolveInside(folder: string, written: string): string {
  const slashed = written.replaceAll('\\', '/');
  const path = posix.join(folder, slashed);
  if (/^(\/|[a-z]:\/)/i.test(slashed) || /^\.\.(\/|$)|(^|\/)\.git(\/|$)/i.test(path)) {
    throw new OutsideRepository(written);
  }
  return path;
}

/** A glob that matches just this path. */
export function literalGlob(path: string): string {
  return path.replace(/[*?[\]{}()!+@|]/g, '\\$&');
}

export function exclusionsIn(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => pattern.startsWith('!'));
}

type Test = (path: string) => boolean;

function testOf(glob: string): Test {
  if (glob === '**') return () => true;
  // Most globs are a plain file or folder, and compiling hundreds of them takes longer than the search.
  const [, plain, inside] = /^((?!\.\/)[\w./-]*?)(\/\*\*)?$/.exec(glob) ?? [];
  if (plain !== undefined) {
    const folder = `${plain}/`;
    return (path) => path === plain || (inside !== undefined && path.startsWith(folder));
  }
  const expression = picomatch.makeRe(glob, { dot: true });
  // Looking for the ".eval." of **/*.eval.yml first spares most paths the expression.
  const [, literal = ''] = /^\*\*\/\*([\w.-]+)[^|]*$/.exec(glob) ?? [];
  return (path) => path.includes(literal) && (path === glob || expression.test(path));
}

/** Whether a path matches any glob. A glob that starts with `!` takes matches away. */
export function matcher(patterns: readonly string[], compiled = new Map<string, Test>()): Test {
  const testsOf = (globs: string[]): Test[] => globs.map((glob) => remember(compiled, glob, () => testOf(glob)));
  const wanted = testsOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const unwanted = testsOf(exclusionsIn(patterns).map((pattern) => pattern.slice(1)));
  return (path) => wanted.some((test) => test(path)) && !unwanted.some((test) => test(path));
}

/** Those of these sorted paths that match. It looks only at those that start as some glob does. */
export function matchingSorted(
  paths: readonly string[],
  patterns: readonly string[],
  compiled?: Map<string, Test>,
): string[] {
  const globs = patterns.filter((pattern) => !pattern.startsWith('!'));
  const starts = globs.map((glob) => (glob.includes('|') ? '' : glob.replace(/^(\.\/)+|\/*([*?[{(!+@\\"].*)?$/gs, '')));
  const near: string[] = [];
  let done = 0;
  for (const start of starts.sort()) {
    for (let end = paths.length; done < end; ) {
      const middle = (done + end) >>> 1;
      if ((paths[middle] as string) < start) done = middle + 1;
      else end = middle;
    }
    for (; paths[done]?.startsWith(start); done++) near.push(paths[done] as string);
  }
  return near.length > 0 ? near.filter(matcher(patterns, compiled)) : [];
}

/** Undefined for whatever is not there, even when a file now stands where its folder was. */
export function lstatOrNone(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
