// An import copies prompts and tests, so a later edit to the original would pass unmeasured. It is refused instead.
import { posix } from 'node:path';
import { digest } from '../core/hash.js';
import { isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import type { TextFile } from '../model/suite.js';
import { fileScope } from './lint/scope.js';
import type { SuiteFile } from './suite-file.js';
import { parseDocument } from './syntax/document.js';

/** Of YAML and JSON only the values count, less those under the top-level keys in `except`. Suites store this digest. */
export function contentDigest(files: readonly TextFile[], except: readonly string[] = []): string {
  const contents = files.map(({ path, text }) => {
    const value = /\.(ya?ml|json)$/i.test(path) ? parseDocument(text, path)?.value : undefined;
    return isFields(value) ? Object.entries(value).filter(([key]) => !except.includes(key)) : (value ?? text.trim());
  });
  return digest(...contents).slice(0, 16);
}

/** Reports each original that has changed since the import. One that was deleted can no longer go stale. */
export function lintImported(file: string, { settings: { imported = [] }, folder, scope }: SuiteFile): void {
  const out = posix.dirname(file);
  for (const [index, original] of imported.entries()) {
    const { files } = folder.texts([{ written: original.file, scope: fileScope(file) }]);
    if (files.length === 0 || contentDigest(files, original.except) === original.digest) continue;
    const message = `${quote(posix.join(out, original.file))} has changed since it was imported, and the suite would test its old copy`;
    const command = `rubric-gate import ${posix.join(out, imported[0]?.file ?? '')} --out ${out} --overwrite`;
    const fix = `Run "${command}", and commit the result. If you now edit only the suite, delete "imported" from it.`;
    scope.at('imported', index).report('stale-import', message, fix);
  }
}
