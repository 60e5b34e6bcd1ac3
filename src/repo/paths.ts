import { lstatSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { OutsideRepository } from '../core/errors.js';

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

/** Whether a path matches any glob. A glob that starts with `!` takes matches away. */
export function matcher(patterns: readonly string[]): (path: string) => boolean {
  const anyOf = (globs: string[]): ((path: string) => boolean) => {
    if (globs.includes('**')) return () => true;
    const expressions = globs.flatMap((glob) => (glob ? picomatch.makeRe(glob, { dot: true }) : []));
    return (path) => globs.includes(path) || expressions.some((expression) => expression.test(path));
  };
  const wanted = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const unwanted = anyOf(exclusionsIn(patterns).map((pattern) => pattern.slice(1)));
  return (path) => wanted(path) && !unwanted(path);
}

/** The paths that match, sorted. */
export function matching(paths: Iterable<string>, patterns: readonly string[]): string[] {
  return [...paths].filter(matcher(patterns)).sort();
}

/** `matching` for sorted paths. It looks only at those that start as some glob does. */
export function matchingSorted(paths: readonly string[], patterns: readonly string[]): string[] {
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
  return near.length > 0 ? near.filter(matcher(patterns)) : [];
}

/** Undefined for whatever is not there, even when a file now stands where its folder was. */
export function lstatOrNone(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
