import { posix } from 'node:path';
import { BadSetting } from '../core/bad-setting.js';
import { decode } from '../core/decode.js';
import { isFields } from '../core/values.js';
import { ProblemList } from '../load/lint/scope.js';
import { parseDocument } from '../load/syntax/document.js';
import { resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { modernised, oldDraftOf } from './schema-drafts.js';

export interface SchemaFile {
  path: string;
  document: unknown;
}

/** A schema file, under one of the addresses by which others refer to it. */
export interface AddressedSchema extends SchemaFile {
  address: string;
}

const MOST_FILES = 1000;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;

function referencesOf(document: unknown): Set<string> {
  const references = new Set<string>();
  JSON.stringify(document, (key, value: unknown) => {
    if (key === '$ref' && typeof value === 'string' && !value.startsWith('#')) references.add(value.replace(/#.*/, ''));
    return value;
  });
  return references;
}

/** A file that names no draft is of the root's. */
function readSchema(source: Source, path: string, draft?: number): unknown {
  const bytes = source.read(path);
  const problems = new ProblemList();
  const document = bytes && parseDocument(decode(bytes), path, problems)?.value;
  const problem = problems.sorted().find(({ severity }) => severity === 'error');
  if (problem) {
    const message = `${path}, which the schema refers to, cannot be read: line ${problem.line}: ${problem.message}`;
    throw new BadSetting('invalid-schema', message, 'Make it valid JSON or YAML.');
  }
  return isFields(document) && document.$schema ? modernised(document) : modernised(document, draft);
}

/**
 * A schema and, after it, every file that its `$ref`s reach. A relative reference names a file beside the one that
 * holds it, whatever its `$id` says, and a full address stands for the file of that name. Nothing is fetched.
 */
export function schemaFiles(
  source: Source,
  root: SchemaFile,
  resolve: (base: string, reference: string) => string,
): (AddressedSchema & { identified: unknown })[] {
  const baseOf = ({ document, address }: AddressedSchema): string =>
    isFields(document) && typeof document.$id === 'string' ? resolve(address, document.$id) : address;
  const files = [{ ...root, document: modernised(root.document), address: `file:///${encodeURI(root.path)}` }];
  const seen = new Set(files.flatMap((file) => [file.address, baseOf(file)]));
  for (const file of files) {
    for (const reference of referencesOf(file.document)) {
      const address = resolve(baseOf(file), reference);
      if (seen.has(address) || files.length >= MOST_FILES) continue;
      const local = HAS_SCHEME.test(reference) || reference.startsWith('/') ? posix.basename(reference) : reference;
      const path = resolveInside(posix.dirname(file.path), local.replaceAll('%20', ' '));
      const document =
        files.find((other) => other.path === path)?.document ?? readSchema(source, path, oldDraftOf(root.document));
      // It may name a schema embedded in another. If not, compiling reports it.
      if (document === undefined) continue;
      seen.add(address);
      files.push({ path, document, address });
    }
  }
  // Ajv does not resolve a relative `$id` against the file's address.
  return files.map((file) => ({
    ...file,
    identified: isFields(file.document) && file.document.$id ? { ...file.document, $id: baseOf(file) } : file.document,
  }));
}
