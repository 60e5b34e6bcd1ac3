import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { remember } from '../../core/remember.js';
import { quote } from '../../core/wording.js';
import { isCode, withHelperFiles } from '../../repo/code-files.js';
import { type Config, type Entry, scriptIn } from './config.js';

/** Code may read any file, but these are written for people and for CI. */
const NOT_READ_BY_CODE = ['README*', 'CHANGELOG*', 'CONTRIBUTING*', 'LICENSE*', '.github'];
const QUOTED_PATH = /(?<=['"`])(?:\.\/)?\w[\w-]*[./][\w./-]*(?=['"`])/g;

/** The files in the repository that `file://` references and the adapter's pointers name, and those that they import. */
export function namedFiles(config: Config, texts: readonly string[], at: Entry): string[] {
  const { source, out } = config;
  const references = texts.flatMap((text) => /^(?:file:\/\/|python:)(.+?)(?:#\d+)?$/.exec(text)?.[1] ?? []);
  const pointers = texts.flatMap((text) => /^([^\n:#]+\.(?:ya?ml|json|[cm]?[jt]s))#(?:\/|$)/.exec(text)?.[1] ?? []);
  const found = new Set<string>();
  for (const reference of new Set([...references, ...pointers])) {
    const path = config.pathOf(scriptIn(reference)?.file ?? reference);
    if (existsSync(join(source.root, path))) found.add(path);
    else if (!/[*{]/.test(path)) {
      config.notes.add('needs-setup', at, `there is no file ${quote(path)}`, 'Put it there before the suite runs.');
    }
  }
  const listed = [...found].filter((path) => out.reaches(path) && config.isListed(path));
  const helpers = (path: string): string[] => withHelperFiles(source, [path], config.folder).filter(isCode);
  const imported = listed.filter(scriptIn).flatMap((path) => remember(config.imports, path, () => helpers(path)));
  return [...new Set([...listed, ...imported])];
}

/**
 * For the adapter: the config's `basePath`, and the folder to run its code in. That is the config's own, unless the code
 * names a file that is found only from the folder of the import, as when promptfoo is run there with `-c`.
 */
export function foldersOf(config: Config, files: readonly string[]): { base?: string; cwd?: string } {
  const { source, out, folder, options } = config;
  const existsFrom = (start: string, path: string): boolean => existsSync(join(source.root, start, path));
  const paths = files.filter(scriptIn).flatMap((file) => config.source.text(file).match(QUOTED_PATH) ?? []);
  const elsewhere = paths.some((path) => existsFrom(options.cwd, path) && !existsFrom(folder, path));
  return {
    base: folder === posix.dirname(config.file) ? undefined : out.pathTo(folder),
    cwd: elsewhere ? out.pathTo(options.cwd) : undefined,
  };
}

/** `inputs` for a target that runs code: the whole repository, less what no application reads. */
export function broadInputs({ out }: Config, named: readonly string[] = []): string[] {
  const unread = NOT_READ_BY_CODE.filter((glob) => !named.some((path) => path.startsWith(glob.replace('*', ''))));
  return [
    posix.join(out.pathToRoot, '**'),
    ...unread.map((glob) => `!${posix.join(out.pathToRoot, glob)}`),
    '!*.import.md',
    '!*.eval.yml',
    '!*.cases.{yml,jsonl}',
  ];
}
