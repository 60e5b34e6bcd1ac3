import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { decode } from '../core/decode.js';
import { parseJson } from '../core/json.js';
import { remember } from '../core/remember.js';
import { literalGlob } from './paths.js';
import type { Source } from './source.js';

const CODE = /\.([cm]?[jt]sx?|py|sh|bash|rb)$/;
/** Settings may name further files, as a prompt's path. A larger file is data. */
const SETTINGS = { name: /(?<!lock|\.eval)\.(json|ya?ml|toml)$/, bytes: 2 ** 16 };
const QUOTED = /(["'`])([\w@#~./${][^"'`\n]{0,200})\1/g;
/** The part of a path that code fills in, as in `${name}`, `{name}` or `%s`. */
const PLACEHOLDER = /\$?\{[^}]*\}|%s|\*+/;
/** A quoted word that ends a path so far, as in `join(here, 'rules', name)` or `HERE / "rules" / name`. */
const FOLDER =
  /(?:(?:join|resolve|Path|dir|dirSync)\([^\n"'`]{0,80}|\s\/ )["'`]([\w./-]+)["'`]|["'`]([\w./-]+\/)["'`]/g;
/** What stands between two quoted parts of a path, as in `join('..', 'prompts')` or `ROOT / "prompts" / "a.md"`. */
const BETWEEN_PARTS = /(["'])\s{0,40}[,/]\s{0,40}\1/g;
const SCRIPT_IMPORT = /\b(?:from|import|require)\s{0,4}\(?\s{0,4}['"]([^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)/gm;
const SCRIPT_ENDINGS = [
  '',
  ...['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'json'].flatMap((e) => [`.${e}`, `/index.${e}`]),
];

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** A file's folder and each one above it. Code may start a path from any, as `Path(__file__).parent.parent` does. */
function foldersAbove(file: string): string[] {
  const folder = posix.dirname(file);
  return [folder, ...(folder === '.' ? [] : foldersAbove(folder))];
}

/** Where an import that is not relative may start. */
function rootsOf(file: string): string[] {
  return foldersAbove(file).flatMap((folder) => [folder, posix.join(folder, 'src')]);
}

function scriptImports(file: string, code: string): string[] {
  return [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, written = '']) => {
    // TypeScript imports a.ts as a.js, and @/, ~/ and # are the usual aliases of a project's root.
    const stem = written.replace(/\.[cm]?jsx?$/, '').replace(/^([@~]\/|[@#]\/?)/, '');
    const roots = written.startsWith('.') ? [posix.dirname(file)] : rootsOf(file);
    return roots.flatMap((root) => SCRIPT_ENDINGS.map((ending) => posix.join(root, stem) + ending));
  });
}

const pythonProjects = new WeakMap<Source, string[]>();

/** Any Python project of the repository may be installed, as the members of a uv workspace are. */
function pythonRootsOf(source: Source): string[] {
  return remember(pythonProjects, source, () =>
    source
      .glob(['**/{pyproject.toml,setup.py,setup.cfg}', '!**/{node_modules,site-packages}/**'])
      .flatMap((manifest) => [posix.dirname(manifest), posix.join(manifest, '../src')]),
  );
}

function pythonImports(source: Source, file: string, code: string, folder: string): string[] {
  return [...code.replaceAll(/\\\r?\n/g, ' ').matchAll(PYTHON_IMPORT)].flatMap(([, from = '', imported = '']) => {
    const dots = from.search(/[^.]|$/);
    const roots =
      dots > 0 ? [posix.join(file, '../'.repeat(dots))] : [folder, ...rootsOf(file), ...pythonRootsOf(source)];
    return (imported.match(/[\w.*]+/g) ?? []).flatMap((name) => {
      const parts = `${from}.${name}`.split('.').filter(Boolean);
      // Importing a.b runs a's __init__.py too.
      const stems = ['', ...parts.map((_, index) => parts.slice(0, index + 1).join('/'))];
      const paths = stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]).slice(dots > 0 ? 1 : 2);
      return roots.flatMap((root) => paths.map((path) => posix.join(root, path)));
    });
  });
}

function startsOf(path: string, file: string, folder: string): string[] {
  return [folder, ...(isCode(file) && !path.startsWith('../') ? foldersAbove(file) : [posix.dirname(file)])];
}

/** Every path that code may mean. Most do not exist. */
function mentionedIn(source: Source, file: string, code: string, folder: string): string[] {
  const words =
    /\.(ba)?sh$/.test(file) || !isCode(file)
      ? (code.match(/[\w./-]+/g) ?? [])
      : [...code.matchAll(QUOTED)].map((m) => m[2] ?? '');
  const named = words.flatMap((word) => startsOf(word, file, folder).map((root) => posix.join(root, word)));
  return [...named, ...(file.endsWith('.py') ? pythonImports(source, file, code, folder) : scriptImports(file, code))];
}

/** Globs for the paths that code computes, as far as their fixed parts go. */
function computedIn(file: string, code: string, folder: string): string[] {
  const templates = [...code.matchAll(QUOTED)].flatMap(([, , word = '']) => {
    // A placeholder at the start stands for the folder that the path is relative to.
    const parts = word.replace(/^\$?\{[^}]*\}\//, './').split(PLACEHOLDER);
    return parts[0]?.includes('/') && word.split(PLACEHOLDER).length > 1 ? parts.map(literalGlob).join('*') : [];
  });
  const folders = [...code.matchAll(FOLDER)].map(([, joined, slashed]) => `${joined ?? slashed}/**`);
  return [...templates, ...folders]
    .flatMap((glob) => startsOf(glob, file, folder).map((root) => posix.join(literalGlob(root), glob)))
    .filter((glob) => !(glob.endsWith('**') && file.startsWith(glob.slice(0, -2))));
}

const workspaces = new WeakMap<Source, Map<unknown, string>>();

/** Globs for imports that a project's own settings resolve: an alias such as @/rules, or a package of its workspace. */
function aliasedIn(source: Source, code: string): string[] {
  return [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, written = '']) => {
    if (/^(\.|node:)/.test(written)) return [];
    const [, stem] = /^(?:[@~]\/|#\/?)(.+?)(\.[cm]?jsx?)?$/.exec(written) ?? [];
    if (stem) return [`**/${literalGlob(stem)}{,/index}.{ts,tsx,mts,js,jsx,mjs}`];
    const folders = remember(workspaces, source, () => {
      const manifests = source.glob(['*/**/package.json', '!**/node_modules/**']);
      return new Map(manifests.map((path) => [Object(parseJson(source.text(path))).name, posix.dirname(path)]));
    });
    const folder = folders.get(/^(@[^/]+\/)?[^/]+/.exec(written)?.[0]);
    return folder ? `${literalGlob(folder)}/**` : [];
  });
}

/**
 * Some files, with those of the repository that they import or name in quotes, at any depth. It reads the code and
 * does not run it, so a path with no fixed part is missed; `inputs` is for those. `folder` is where it runs.
 */
export function withHelperFiles(source: Source, files: readonly string[], folder: string): string[] {
  const found = new Set(files);
  for (const file of found) {
    const bytes = (isCode(file) || SETTINGS.name.test(file)) && source.read(file);
    if (!bytes || (!isCode(file) && bytes.length > SETTINGS.bytes)) continue;
    const written = decode(bytes);
    const code = isCode(file) ? `${written}\n${written.replace(BETWEEN_PARTS, '/')}` : written;
    const globs = isCode(file) ? [...computedIn(file, code, folder), ...aliasedIn(source, code)] : [];
    for (const path of [...mentionedIn(source, file, code, folder), ...source.glob(globs)]) {
      // An untracked file that is not code is more likely written than read, as a log is.
      if (source.entries().has(path) && (isCode(path) || !source.isUntracked(path))) found.add(path);
      // Git lists a submodule or a linked folder, and not the files in it.
      const shortcut = source.shortcutOn(path);
      if (shortcut) found.add(shortcut.path);
    }
  }
  return [...found];
}

/** The packages that a file of code imports, by the first part of each name. */
export function packagesImportedBy(file: string, code: string): string[] {
  if (file.endsWith('.py'))
    return [...code.matchAll(PYTHON_IMPORT)].flatMap(
      ([, from, imported = '']) => /^\w+/.exec(from ?? imported)?.[0] ?? [],
    );
  return [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, written = '']) =>
    isBuiltin(written) ? [] : (/^(@[\w.-]+\/)?\w[\w.-]*/.exec(written)?.[0] ?? []),
  );
}
