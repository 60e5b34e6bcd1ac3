// What manifests say about packages, and which versions are installed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { canonical, parseJson } from '../core/json.js';
import { parsePath, select } from '../core/json-path.js';
import { valueAt } from '../core/values.js';
import { matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { MANIFESTS } from './ecosystems.js';

/** By manifest, the keys that choose its packages. */
const DEPENDENCY_KEYS: Record<string, string> = {
  'package.json': 'dependencies devDependencies optionalDependencies peerDependencies overrides resolutions pnpm',
  'pyproject.toml':
    'project.dependencies project.optional-dependencies dependency-groups tool.uv tool.poetry.dependencies tool.poetry.dev-dependencies tool.poetry.group tool.pdm',
};

export const isManifest = matcher([...MANIFESTS, '!**/node_modules/**']);

/** A manifest as data, less the version numbers of the repository's own packages. Other formats give their lines. */
function contentOf(source: Source, path: string): unknown {
  const [name, text] = [posix.basename(path), source.text(path)];
  try {
    const data = /\.toml$|^uv\.lock$/.test(name) ? parseToml(text) : JSON.parse(text || '{}');
    const ownPackages = [
      data,
      data.project,
      data.tool?.poetry,
      ...Object.entries(data.packages ?? {}).flatMap(([folder, one]) =>
        folder.includes('node_modules/') ? [] : [one],
      ),
      ...(data.package ?? []).filter(({ source = {} }) => 'editable' in source || 'virtual' in source),
    ];
    for (const own of ownPackages) delete own?.version;
    return data;
  } catch {
    return text.replace(/(^|\s)#.*/g, '').match(/\S.*\S|\S/g);
  }
}

/** Equal for two manifests that differ only in their own version numbers. */
export function withoutOwnVersion(source: Source, path: string): string {
  const content = contentOf(source, path);
  return Array.isArray(content) ? source.text(path) : canonical(content);
}

/** The manifests and lock files in which the change edits which packages are installed. */
export function editedManifests(base: Source, head: Source): string[] {
  const packagesIn = (source: Source, path: string): string => {
    const [content, keys] = [contentOf(source, path), DEPENDENCY_KEYS[posix.basename(path)]];
    const isData = keys !== undefined && !Array.isArray(content);
    return canonical(isData ? keys.split(' ').map((key) => select(content, parsePath(key))) : content);
  };
  return head
    .changesSince(base)
    .filter((path) => isManifest(path) && packagesIn(base, path) !== packagesIn(head, path));
}

/** The repository's own Node packages: each one's folder, by its name. */
export function ownPackages(source: Source): Map<string, string> {
  const manifests = source.glob(['**/package.json', '!**/node_modules/**']);
  return new Map(
    manifests.map((path) => [String(valueAt(parseJson(source.text(path)), ['name'])), posix.dirname(path)]),
  );
}

/** Where the repository's own packages are installed. pnpm and Yarn may copy them there, and the copy is head's. */
export function installedOwnPackages(source: Source): { installedAt: string; folder: string }[] {
  const own = ownPackages(source);
  return source.glob(['**/package.json', '!**/node_modules/**']).flatMap((manifest) => {
    const { dependencies, devDependencies } = Object(parseJson(source.text(manifest)));
    return Object.entries({ ...dependencies, ...devDependencies }).flatMap(([name, wanted]) => {
      const [, path] = /^(?:file:|(?=\.\.?\/))(.+)/.exec(String(wanted)) ?? [];
      const folder = path ? posix.join(manifest, '..', path) : String(wanted).startsWith('workspace:') && own.get(name);
      const isOwn = folder && !name.includes('..') && source.entries().has(posix.join(folder, 'package.json'));
      return isOwn ? { installedAt: posix.join(manifest, '../node_modules', name), folder } : [];
    });
  });
}

/** The name and version of what is installed in a folder of `node_modules` or `site-packages`. */
export function installedAt(folder: string): [name: string, version: string][] {
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest)) {
    const { name, version } = Object(parseJson(readFileSync(manifest, 'utf8')));
    return name && version ? [[String(name), String(version)]] : [];
  }
  // A Python distribution is named after its module, as openai is, or starts with it, as google_genai does.
  const module = basename(folder, '.py').toLowerCase();
  return (existsSync(folder) ? readdirSync(dirname(folder)) : []).flatMap((entry): [string, string][] => {
    const [, name = '', version = ''] = /^(.+)-(.+)\.dist-info$/.exec(entry.toLowerCase()) ?? [];
    return name === module || name.startsWith(`${module}_`) ? [[name, version]] : [];
  });
}
