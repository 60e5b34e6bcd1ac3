import { posix } from 'node:path';
import picomatch from 'picomatch';
import { OutsideRepository } from '../core/errors.js';
import { digest } from '../core/hash.js';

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

/** Sorted paths that match any glob. A glob that starts with `!` takes matches away. */
export function matching(paths: Iterable<string>, patterns: readonly string[]): string[] {
  const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const matches = picomatch(wanted, { dot: true, ignore });
  return [...paths].filter((path) => matches(path)).sort();
}

export function fingerprintOf(blobs: ReadonlyMap<string, string>, patterns: readonly string[]): string {
  return digest(matching(blobs.keys(), patterns).map((path) => [path, blobs.get(path)]));
}
