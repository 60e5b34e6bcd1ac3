import { ignoredPaths, lend } from './ignored.js';
import type { Source } from './source.js';

/** Where a revision's custom checks run. They have no `setup`, so they borrow all that git ignores. */
export function checkoutForChecks(source: Source): string {
  if (!source.temporary) return source.root;
  return source.checkout('checks', ({ folder }) => {
    for (const path of ignoredPaths(source.root)) lend(path, source.root, folder);
  }).folder;
}
