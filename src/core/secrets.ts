// Mask a text before cutting it: half of a key is no longer recognised.
import { hideKeys, MASK } from './detectors.js';
import { parseJson } from './json.js';
import { escapeRegex } from './text.js';
import { nestsTooDeep } from './values.js';

export type Env = Record<string, string | undefined>;
export type Mask = (text: string) => string;

const SURELY_SECRET =
  /((API|ACCESS|SECRET|PRIVATE|ADMIN|OPENAI|ANTHROPIC|GEMINI|OPENROUTER|GROQ|AZURE)[_-]?KEY|TOKEN|TOKEN_BEDROCK|SECRET|PASSWORD|HEADERS)$/i;
const MAYBE_SECRET = /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|AUTH|HEADER|DSN)S?($|[_.-](?!SOCK|PATH|FILE|URL))/i;

const NOT_SECRET = /PUBLIC|PUBLISHABLE|CACHE/i;
/** An id or a name may be generated, and may stand beside secrets, but an answer may rightly hold one. */
const NAMES_A_THING = /(ID|NAME|MODEL|DEPLOYMENT|VERSION|HOST|EMAIL|BUCKET|PROJECT)$/i;
/** A run of twelve or more letters and digits, with some of each, in a value that is no path, address or sentence. */
const GENERATED = /^(?![/.~])(?!.*(\s|:\/\/)).*?(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12}/is;

/**
 * What counts as a secret in each kind of text. The more harm a wrong mask would do, the more it takes. A short value
 * is a placeholder, such as "ollama".
 */
const USES = {
  /** An error or a program's log, which may lose a harmless word. */
  message: { name: MAYBE_SECRET, shortest: 6 },
  /** What people read: a report, a page or a workflow's log. */
  report: { name: SURELY_SECRET, shortest: 8 },
  /** What is graded and stored. */
  output: { name: SURELY_SECRET, shortest: 16 },
};
export type Use = keyof typeof USES;

/** One `Name: value` a line, as in OPENAI_CUSTOM_HEADERS. */
export function parseHeaders(text = ''): [name: string, value: string][] {
  return [...text.matchAll(/^\s*([\w-]+)\s*:(.*)$/gm)].map(([, name = '', value = '']) => [
    name.toLowerCase(),
    value.trim(),
  ]);
}

function inHeaders(text: string): string[] {
  return parseHeaders(text).flatMap(([name, value]) => {
    if (/^(content-type|accept|user-agent)/.test(name)) return [];
    // "Bearer KEY" and "a=1; session=KEY" leak by their parts too.
    return /auth|cookie/.test(name) ? [value, ...value.replace(/^[\w-]+ /, '').split(/;\s*/)] : value;
  });
}

/** Addresses whose path may be the key: a webhook, or a private index of packages. */
const KEY_IN_PATH = /hook|index.url|registry/i;

/** An address's password or token, and what its query holds under a telling name. In a model's endpoint, any name counts. */
function inAddress(variable: string, address: string): string[] {
  const [, user = '', password = ''] = /^:\/\/([^:/]*)(?::([^/]*))?@/.exec(address) ?? [];
  const path = KEY_IN_PATH.test(variable + address) ? address.split(/[/?]/).slice(3) : [];
  const tokens = [user, ...path].filter((part) => GENERATED.test(part));
  const query = [...address.matchAll(/[?&]([^=&#]+)=([^&#]+)/g)].flatMap(([, name = '', value = '']) =>
    (/BASE.URL$/i.test(variable) ? name !== 'api-version' : /key|token|secret|sig|code|auth|pass/i.test(name))
      ? value
      : [],
  );
  return [password, ...tokens, ...query].flatMap((value) => [value, new URLSearchParams(`v=${value}`).get('v') ?? '']);
}

/** A private key's lines. A program may print them with any kind of line break. */
function inPrivateKey(text: string): string[] {
  const [, body = ''] = text.split(/PRIVATE KEY[A-Z ]*-----/);
  return body.split(/\\+[rn]|\s|-----.*/).filter((line) => line.length >= USES.output.shortest);
}

/** The named parts of a value: the fields of JSON, or the pairs of a connection string such as `Host=db;Password=…`. */
function partsOf(name: string, value: unknown): [name: string, value: unknown][] {
  const json = parseJson(value);
  if (typeof json === 'object' && json && !nestsTooDeep(json)) {
    return Object.entries(json).map(([field, part]) => [Array.isArray(json) ? name : field, part]);
  }
  const pairs = typeof value === 'string' && value.includes(';') ? value.matchAll(/(?:^|;) *([\w ]+)=([^;]+)/g) : [];
  return [...pairs].map(([, field = '', part]) => [field, part]);
}

/** The secrets in one value and its parts. `amongSecrets` says that the name of what holds the value speaks of secrets. */
function secretsOf(name: string, value: unknown, use: Use, amongSecrets: boolean): string[] {
  const { name: secretName, shortest } = USES[use];
  const maySecret = MAYBE_SECRET.test(name) || (amongSecrets && !NAMES_A_THING.test(name));
  const inParts = partsOf(name, value).flatMap(([field, part]) => secretsOf(field, part, use, maySecret));
  if (typeof value !== 'string') return inParts;
  const text = value.trim();
  const found = (text.match(/:\/\/[^\s"]+/g) ?? []).flatMap((address) => inAddress(name, address));
  if (secretName.test(name)) found.push(text, ...(/HEADERS$/i.test(name) ? inHeaders(text) : []));
  found.push(...inPrivateKey(text));
  // Such as COHERE_KEY, which its name alone does not tell from SORT_KEY.
  const looksLikeKey = maySecret ? inParts.length === 0 && GENERATED.test(text) : hideKeys(text) === MASK;
  const whole = looksLikeKey && !NOT_SECRET.test(name) ? [text] : [];
  return [...found.filter(({ length }) => length >= shortest), ...whole, ...inParts];
}

/** The secrets in an environment, each with the name of its variable. A settings file's are named `FILE:NAME`. */
export function secretsIn(env: Env, use: Use): Map<string, string> {
  const secrets = new Map<string, string>();
  for (const [variable, value] of Object.entries(env)) {
    const [, file = '', name = ''] = /^(?:(.*?):)?(.*)$/s.exec(variable) ?? [];
    for (const secret of secretsOf(name, value, use, MAYBE_SECRET.test(file))) secrets.set(secret, variable);
  }
  return secrets;
}

const quoted = (text: string): string => JSON.stringify(text).slice(1, -1);

/**
 * Replaces each secret, as it is or as JSON or an address spells it, with `[secret:NAME]`. In a message or a report,
 * whatever has the form of a key is masked too. An output keeps such text, since a check may be about it.
 */
export function secretMasker(env: Env, use: Use): Mask {
  const byForm: Mask = use === 'output' ? (text) => text : hideKeys;
  const names = new Map<string, string>();
  for (const [secret, name] of secretsIn(env, use)) {
    const inQuery = new URLSearchParams({ v: secret }).toString().slice(2);
    // The mark goes into JSON text, so the name must need no escape.
    const plainName = name.replace(/[^\w./:-]/g, '_');
    for (const form of [secret, quoted(secret), quoted(quoted(secret)), inQuery]) names.set(form, plainName);
  }
  if (names.size === 0) return byForm;
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escapeRegex).join('|'), 'g');
  return (text) => byForm(text.replace(pattern, (secret) => `[secret:${names.get(secret)}]`));
}

/** How many of a key's last characters give it away, and how many of its first ones beside a mark such as `***`. */
const TELLING_END = 4;
const TELLING_START = 3;

function echoes(word: string, secret: string): boolean {
  const pieces = word.split(/[^\w-]+/);
  if (pieces.some((piece) => piece.length >= TELLING_END && secret.endsWith(piece))) return true;
  const isShortened = /\*\*|\.\.\.|…/.test(word);
  if (isShortened && pieces.some((piece) => piece.length >= TELLING_START && secret.startsWith(piece))) return true;
  const { shortest } = USES.report;
  for (let start = 0; start + shortest <= secret.length; start++) {
    if (word.includes(secret.slice(start, start + shortest))) return true;
  }
  return word.includes(secret);
}

/**
 * Hides every word that holds even part of a secret. It is for the errors of the service that was sent `env`'s
 * secrets, which shortens a key to its ends: "sk-ab***wxyz", "ending in wxyz".
 */
export function maskEchoes(text: string, env: Env): string {
  const secrets = [...secretsIn(env, 'message').keys()];
  const hide = (word: string): string => (secrets.some((secret) => echoes(word, secret)) ? '[hidden]' : word);
  return hideKeys(text.replace(/[^\s"'`]+/g, hide));
}
