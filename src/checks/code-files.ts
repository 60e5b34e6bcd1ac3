import { posix } from 'node:path';
import { decode } from '../core/decode.js';
import type { Source } from '../repo/source.js';

const CODE = /\.([cm]?[jt]sx?|py|sh|bash|rb)$/;
const QUOTED = /(["'`])([\w@#~./][^"'`\n]{0,200})\1/g;
const SCRIPT_IMPORT = /\b(?:from|import|require)\s{0,4}\(?\s{0,4}['"]([^'"\n]+)['"]/g;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)/gm;
const SCRIPT_ENDINGS = [
  '',
  ...['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'json'].flatMap((e) => [`.${e}`, `/index.${e}`]),
];

/** A file's folder and each one above it, with the `src` in each. Imports that are not relative start from one. */
function rootsOf(file: string): string[] {
  const folder = posix.dirname(file);
  return [folder, posix.join(folder, 'src'), ...(folder === '.' ? [] : rootsOf(folder))];
}

function scriptImports(file: string, code: string): string[] {
  return [...code.matchAll(SCRIPT_IMPORT)].flatMap(([, written = '']) => {
    // TypeScript imports a.ts as a.js, and @/, ~/ and # are the usual aliases of a project's root.
    const stem = written.replace(/\.[cm]?jsx?$/, '').replace(/^([@~]\/|[@#]\/?)/, '');
    const roots = written.startsWith('.') ? [posix.dirname(file)] : rootsOf(file);
    return roots.flatMap((root) => SCRIPT_ENDINGS.map((ending) => posix.join(root, stem) + ending));
  });
}

function pythonImports(file: string, code: string, folder: string): string[] {
  return [...code.replaceAll(/\\\r?\n/g, ' ').matchAll(PYTHON_IMPORT)].flatMap(([, from = '', imported = '']) => {
    const dots = from.search(/[^.]|$/);
    const roots = dots > 0 ? [posix.join(file, '../'.repeat(dots))] : [folder, ...rootsOf(file)];
    return (imported.match(/[\w.*]+/g) ?? []).flatMap((name) => {
      const parts = `${from}.${name}`.split('.').filter(Boolean);
      // Importing a.b runs a's __init__.py too.
      const stems = ['', ...parts.map((_, index) => parts.slice(0, index + 1).join('/'))];
      const paths = stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]).slice(dots > 0 ? 1 : 2);
      return roots.flatMap((root) => paths.map((path) => posix.join(root, path)));
    });
  });
}

/** Every path that code may mean. Most do not exist. */
function mentionedIn(file: string, code: string, folder: string): string[] {
  const words = /\.(ba)?sh$/.test(file)
    ? (code.match(/[\w./-]+/g) ?? [])
    : [...code.matchAll(QUOTED)].map((m) => m[2] ?? '');
  const named = words.flatMap((word) => [posix.dirname(file), folder].map((root) => posix.join(root, word)));
  return [...named, ...(file.endsWith('.py') ? pythonImports(file, code, folder) : scriptImports(file, code))];
}

/**
 * Some files, with those of the repository that they import or name in quotes, at any depth. It reads the code and
 * does not run it, so a path that is computed is missed; a check's `inputs` is for those. `folder` is where it runs.
 */
export function withHelperFiles(source: Source, files: readonly string[], folder: string): string[] {
  const existing = new Set(source.glob(['**']));
  const found = new Set(files);
  for (const file of found) {
    const bytes = CODE.test(file) && source.read(file);
    if (!bytes) continue;
    for (const path of mentionedIn(file, decode(bytes), folder)) if (existing.has(path)) found.add(path);
  }
  return [...found];
}
