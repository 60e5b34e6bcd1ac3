import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { packageFile } from '../../core/package-file.js';
import { quote } from '../../core/wording.js';
import type { Config, Entry, Script } from './config.js';

/** Adds the adapter to the import, and returns its file name. */
export function addAdapter({ out }: Config): string {
  return out.add(
    'promptfoo-adapter',
    '.mjs',
    readFileSync(packageFile('templates', 'promptfoo', 'adapter.mjs'), 'utf8'),
  );
}

/** The script's path in the repository. It is only named here, so it may be supplied after the import. */
export function scriptPath(config: Config, { file }: Script, entry: Entry): string {
  const path = posix.join(config.folder, file);
  if (!existsSync(join(config.source.root, path))) {
    config.notes.add('needs-setup', entry, `there is no file ${quote(file)}`, 'Put it there before the suite runs.');
  } else if (/ts$/.test(path)) {
    config.notes.add(
      'needs-setup',
      entry,
      `${quote(file)} is TypeScript`,
      'Run the suite on Node 22.18 or later, or compile it.',
    );
  }
  return path;
}
