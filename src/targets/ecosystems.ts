import { posix } from 'node:path';
import { Memo } from '../core/remember.js';
import { escapeRegex } from '../core/text.js';
import { isCode, packagesImportedBy } from '../repo/code-files.js';
import type { Source } from '../repo/source.js';

/** For each language: the files that say which packages it has, and the commands that install them. */
const ECOSYSTEMS = {
  node: {
    manifests:
      '**/{package.json,package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-lock.yaml,bun.lock,bun.lockb,patches/*.patch}',
    install: /\b(npm|pnpm|bun) (ci|i|install)\b|\byarn( install\b| --|\s*(&|$))/,
  },
  python: {
    manifests:
      '**/{*requirements*.{txt,in},requirements/*.{txt,in},constraints*.txt,pyproject.toml,setup.py,setup.cfg,Pipfile,Pipfile.lock,poetry.lock,pdm.lock,uv.lock,pylock*.toml,environment.{yml,yaml}}',
    install:
      /\buv (sync|run)\b(?!.*--no-sync)|\b(poetry|pipenv|pdm) (install|sync)\b|\bpip3? install (-e )?["']?\.[./]*(\s|\[|$)/,
  },
  ruby: { manifests: '**/{Gemfile,Gemfile.lock}', install: /\bbundle install\b/ },
  php: { manifests: '**/composer.{json,lock}', install: /\bcomposer install\b/ },
};
export const MANIFESTS = Object.values(ECOSYSTEMS).map(({ manifests }) => manifests);

/** The manifests and lock files that a command in `folder` installs from without naming them. */
export function installedFrom(source: Source, folder: string, command: string): string[] {
  const globs = Object.values(ECOSYSTEMS).flatMap(({ install, manifests }) => (install.test(command) ? manifests : []));
  return source.glob(globs).filter((path) => isAtOrAbove(posix.dirname(path), folder));
}

const memos = new Memo();

/** By each manifest or lock file above some code, what it says of the versions of the packages that the code imports. */
export function importedVersions(source: Source, files: readonly string[]): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const file of files.filter(isCode)) {
    const { manifests } = file.endsWith('.py') ? ECOSYSTEMS.python : ECOSYSTEMS.node;
    const names = packagesImportedBy(file, source.text(file));
    for (const path of names.length > 0 ? source.glob([manifests]) : []) {
      if (!isAtOrAbove(posix.dirname(path), file)) continue;
      const versions = names.flatMap((name) =>
        memos.of(source).once(`${name} ${path}`, () => versionsOf(name, source.text(path))),
      );
      if (versions.length > 0) found.set(path, [...new Set([...(found.get(path) ?? []), ...versions])].sort());
    }
  }
  return found;
}

/** Every format gives a package's version as the first number after its name. */
function versionsOf(name: string, manifest: string): string[] {
  const spelt = escapeRegex(name).replaceAll('_', '[-_]');
  const entry = new RegExp(
    `(?<![\\w.-]|@[\\w.-]+/)${spelt}(?![\\w.-])(?:\\W|version|specifier){1,60}(\\d[\\w.-]*)`,
    'gi',
  );
  return [...manifest.matchAll(entry)].map(([, version]) => `${name} ${version}`);
}

function isAtOrAbove(folder: string, inner: string): boolean {
  return folder === '.' || `${inner}/`.startsWith(`${folder}/`);
}
