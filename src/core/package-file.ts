import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file that ships with the package, such as a template. */
export function packageFile(...parts: string[]): string {
  // This code lies two folders below the package's root, in src/ and in dist/ alike.
  return join(dirname(fileURLToPath(import.meta.url)), '..', '..', ...parts);
}
