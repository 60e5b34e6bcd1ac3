// An application loads keys from files that git ignores, and may echo one in an answer or an error.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { decode } from '../core/decode.js';
import { type Env, secretsIn } from '../core/secrets.js';
import { asText } from '../core/text.js';
import { ProblemList } from '../load/lint/scope.js';
import { parseDocument } from '../load/syntax/document.js';
import { settingsFiles } from '../repo/ignored.js';

const LARGEST_SETTINGS = 256 * 2 ** 10;
/** An ignored folder with more entries than this holds data or packages. */
const MOST_ENTRIES = 50;
const SETTINGS_FORMAT = /\.(toml|ini|cfg|conf|properties|tfvars|vars|pypirc|aws\/credentials)$/i;
/** These formats hold data too, whose "key" and "token" fields are no secrets. So the file's path must tell. */
const DATA_FORMAT = /\.(json|ya?ml|pem|key)$/i;
const TELLING_PATH = /secret|cred|config|settings|account|\b(o?auth|token|keys?|env|local)\b|_keys?\b/i;

/** What this user cannot read or parse is `undefined`: it is not the gate's file, and must not stop a run. */
function ifAble<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** An ignored file itself, or what is directly in an ignored folder such as `.streamlit`. */
function pathsAt(root: string, path: string): string[] {
  const names = ifAble(() => readdirSync(join(root, path)));
  return names ? (names.length <= MOST_ENTRIES ? names.map((name) => `${path}/${name}`) : []) : [path];
}

function settingsIn(path: string, text: string): [name: string, value: unknown][] {
  if (/\.(pem|key)$/i.test(path)) return [['key', text]];
  const tree = ifAble(() => {
    if (/\.toml$/i.test(path)) return parseToml(text);
    return DATA_FORMAT.test(path) ? parseDocument(text, path, new ProblemList())?.value : undefined;
  });
  if (typeof tree === 'object' && tree) return Object.entries(tree);
  // Each section is read alone, since two may have a setting of the same name.
  return text.split(/^\[.*\]\s*$/m).flatMap((section) => Object.entries(parseEnv(section)));
}

/** The secrets in those files, to be masked like the job's. Each is named `FILE:NAME`, which no program is given. */
export function secretsInFiles(root: string, ignored: readonly string[]): Env {
  const paths = ignored.flatMap((path) => pathsAt(root, path));
  const variableFiles = new Set(settingsFiles(root, paths));
  const secrets: Env = {};
  for (const path of paths) {
    const isSettings = variableFiles.has(path) || SETTINGS_FORMAT.test(path);
    const stats = isSettings || DATA_FORMAT.test(path) ? ifAble(() => statSync(join(root, path))) : undefined;
    if (!stats?.isFile() || stats.size > LARGEST_SETTINGS) continue;
    const text = ifAble(() => decode(readFileSync(join(root, path)))) ?? '';
    if (!isSettings && !TELLING_PATH.test(path) && !text.includes('PRIVATE KEY-----')) continue;
    for (const [index, [name, value]] of settingsIn(path, text).entries()) {
      const variable = `${path}:${name}` in secrets ? `${path}#${index}:${name}` : `${path}:${name}`;
      if (secretsIn({ [variable]: asText(value) }, 'message').size > 0) secrets[variable] = asText(value);
    }
  }
  return secrets;
}
