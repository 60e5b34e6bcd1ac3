import { posix } from 'node:path';
import type { Fields } from '../../core/values.js';
import { contentDigest } from '../../load/imported.js';
import type { TextFile } from '../../model/suite.js';
import type { Config } from './config.js';

/** The keys of a config, beside its description, that cannot change a verdict. */
const HARMLESS = ['outputPath', 'sharing', 'tags', 'metadata'];
/** The keys that the adapter reads from the config on every run, so that an edit to them is measured. */
const READ_BY_ADAPTER = ['providers', 'targets', 'env'];

/** A suite's `imported`: the config, and then each file that was copied from. The rest are named where they are. */
export function originalsOf(config: Config): Fields[] {
  const { out, top } = config;
  const uncopied = [...HARMLESS, ...(config.copiesProviders ? [] : READ_BY_ADAPTER)];
  const except = ['description', ...uncopied.filter((key) => key in Object(top.value))].filter(
    (key) => !config.referenced.has(key),
  );
  const original = (path: string, files: TextFile[], except?: string[]): Fields[] =>
    out.reaches(path) ? [{ file: out.pathTo(path), digest: contentDigest(files, except), except }] : [];
  const linked = new Set(out.named);
  return [...config.read].flatMap(([written, files]) => {
    if (files[0]?.path === config.file) return original(config.file, files, except);
    const copied = files.filter(({ path }) => config.copies.has(path) || !linked.has(path));
    // A glob stays one, so that a file which is added later counts too.
    if (copied.length > 0 && copied.length === files.length) return original(posix.join(config.folder, written), files);
    return copied.flatMap((file) => original(file.path, [file]));
  });
}
