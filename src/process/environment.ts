import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, sep } from 'node:path';
import type { Env } from '../core/secrets.js';
import { escapeRegex } from '../core/text.js';

/** The Action's inputs, the runner's tokens and command files, our models' keys, git's pointers, and secrets read from files. */
const WITHHELD =
  /^(.*\..*:.*|INPUT_.*|ACTIONS_.*|(JUDGE|TARGET(_\w+)?)_(API_KEY|BASE_URL|HEADERS)|(GITHUB|GH|GITEA)_TOKEN|GH_ENTERPRISE_TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE))$/i;

const DEFAULTS = {
  // Python would hold its answers back until it ends, read the system's code page, and litter the checkout.
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
};

/** What the repository's own programs may see. */
export function programEnvironment(env: Env, platform = process.platform): Env {
  const visible = Object.entries(env).filter(([name]) => !WITHHELD.test(name));
  // Windows spells it Path. This copy tells capitals apart, so a PATH that was set beside it would replace it.
  const spelt = (name: string): string => (platform === 'win32' && name.toUpperCase() === 'PATH' ? 'PATH' : name);
  return { ...DEFAULTS, ...Object.fromEntries(visible.map(([name, value]) => [spelt(name), value])) };
}

/**
 * The Node that the project's own scripts run on, and that its native modules were built for. An Action is run by
 * another one, which serves only when the PATH has none.
 */
export function nodeFor({ PATH = '' }: Env): string {
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  const files = PATH.split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name));
  return files.find((file) => existsSync(file) && statSync(file).isFile()) ?? process.execPath;
}

/** Points every path into the checkout at `from` to the same place in the one at `to`. */
export function relocated(env: Env, from: string, to: string): Env {
  const mention = new RegExp(`(?<![\\w.-])${escapeRegex(from)}(?=$|[\\\\/"'\\s])`, 'g');
  const move = (entry: string): string => {
    const real = isAbsolute(entry) && existsSync(entry) ? realpathSync(entry) : entry;
    const path = !entry.includes(from) && `${real}${sep}`.startsWith(from + sep) ? real : entry;
    const moved = path.replace(mention, () => to);
    // A file that is not part of the repository, such as credentials written by an earlier step, is not code.
    const onlyThere = moved !== path && !existsSync(moved) && existsSync(path) && statSync(path).isFile();
    return onlyThere && !/\.(jar|zip|whl|egg|[cm]?js|py)$/.test(path) ? entry : moved;
  };
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.split(delimiter).map(move).join(delimiter)]),
  );
}
