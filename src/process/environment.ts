import { existsSync, realpathSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, sep } from 'node:path';
import { escapeRegex } from '../core/text.js';

export type Environment = Record<string, string | undefined>;

/** The Action's inputs, the runner's tokens and command files, our models' keys, and git's pointers to the checkout. */
const WITHHELD =
  /^(INPUT_.*|ACTIONS_.*|(JUDGE|TARGET)_(API_KEY|BASE_URL|HEADERS)|(GITHUB|GH|GITEA)_TOKEN|GH_ENTERPRISE_TOKEN|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GIT_(DIR|WORK_TREE|INDEX_FILE))$/i;

/** A message may lose a harmless word to masking. An output is graded, so it only loses what is surely a secret. */
const SECRETS = {
  message: {
    name: /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|AUTH|HEADER|DSN)S?($|[_-](?!SOCK|PATH|FILE|URL))/i,
    value: /^.{6}/s,
  },
  output: {
    name: /((API|ACCESS|SECRET|PRIVATE)[_-]?KEY|TOKEN|SECRET|PASSWORD|HEADERS)$/i,
    value: /^(?!application\/).{16}/s,
  },
};

const DEFAULTS = {
  // Python would hold its answers back until it ends, read the system's code page, and litter the checkout.
  PYTHONUNBUFFERED: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONDONTWRITEBYTECODE: '1',
};

/** What the repository's own programs may see. */
export function programEnvironment(env: Environment): Environment {
  return { ...DEFAULTS, ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))) };
}

/** Replaces the values of secret variables with `[secret:NAME]`. */
export function secretMasker(env: Environment, use: keyof typeof SECRETS): (text: string) => string {
  const names = new Map<string, string>();
  for (const [name, value = ''] of Object.entries(env)) {
    const inAddress = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(value)?.[1];
    const lines = /_HEADERS$/.test(name) ? value.split('\n').map((line) => line.trim().replace(/^.*\s/, '')) : [];
    const whole = SECRETS[use].name.test(name) ? [value.trim(), ...lines] : [];
    for (const secret of [...whole, inAddress ?? ''].filter((text) => SECRETS[use].value.test(text))) {
      names.set(secret, name).set(JSON.stringify(secret).slice(1, -1), name);
    }
  }
  if (names.size === 0) return (text) => text;
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeRegex).join('|'), 'g');
  return (text) => text.replace(pattern, (secret) => `[secret:${names.get(secret)}]`);
}

/** Points every path into the checkout at `from` to the same place in the one at `to`. */
export function relocated(env: Environment, from: string, to: string): Environment {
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
