import type { Failure } from '../core/outcome.js';
import type { Role } from './request.js';

export type Env = Record<string, string | undefined>;

const OPENAI_URL = 'https://api.openai.com/v1';

export interface Endpoint {
  /** With no query and no final slash. */
  url: string;
  query: Record<string, string>;
  /** All of the address that a message may show. */
  host: string;
  /** Those from the environment, the key's among them. */
  headers: Record<string, string>;
  key?: string;
  /** The key, and all else that a provider's error must not repeat. */
  secrets: string[];
  /** The variables to name in a remedy. */
  urlVariable: string;
  keyVariable: string;
  /** Known to refuse requests as it is set up, so that none need be sent. */
  lacksKey: boolean;
  /** An HTTPS proxy, and the hosts that bypass it. */
  proxy?: { httpsProxy: string; noProxy: string };
}

function setting(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function parseUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** Never repeats the text, which may be a key in the wrong variable. */
function whyNoUrl(text: string): string {
  if (!/:\/|^https?\b/i.test(text) && parseUrl(`http://${text}`))
    return 'does not start with http:// or https://. Add http:// in front for a local server, or https:// for a hosted one.';
  return 'is not an http or https address without a password. Set it to one such as http://localhost:11434/v1.';
}

/** One `Name: value` a line, as in the SDK's OPENAI_CUSTOM_HEADERS. */
function parseHeaders(text = ''): [string, string][] {
  return [...text.matchAll(/^\s*([\w-]+)\s*:(.*)$/gm)].map(([, name = '', value = '']) => [
    name.toLowerCase(),
    value.trim(),
  ]);
}

/** Where a role's requests go. What the `OPENAI_…` variables hold goes only to the server that they are for. */
export function endpointFor(role: Role, env: Env): Endpoint | Failure {
  const prefix = role.toUpperCase();
  const openaiUrl = setting(env, 'OPENAI_BASE_URL');
  const ownUrl = setting(env, `${prefix}_BASE_URL`);
  const urlVariable = !ownUrl && openaiUrl ? 'OPENAI_BASE_URL' : `${prefix}_BASE_URL`;
  const written = ownUrl ?? openaiUrl ?? OPENAI_URL;
  const url = parseUrl(written);
  if (!url) return { failure: 'error', message: `${urlVariable} ${whyNoUrl(written)}` };

  const openai = url.origin === parseUrl(openaiUrl ?? OPENAI_URL)?.origin ? env : {};
  const ownKey = setting(env, `${prefix}_API_KEY`);
  const key = ownKey ?? setting(openai, 'OPENAI_API_KEY');
  const keyVariable = key && !ownKey ? 'OPENAI_API_KEY' : `${prefix}_API_KEY`;
  if (key && /[^ -~]/.test(key)) {
    return {
      failure: 'error',
      message: `${keyVariable} holds a line break or a character that no key has. Copy the key again.`,
    };
  }

  const custom = [...parseHeaders(openai.OPENAI_CUSTOM_HEADERS), ...parseHeaders(env[`${prefix}_HEADERS`])];
  const headers = [
    ['authorization', key && `Bearer ${key}`],
    ['openai-organization', setting(openai, 'OPENAI_ORG_ID')],
    ['openai-project', setting(openai, 'OPENAI_PROJECT_ID')],
    ...custom,
  ].filter((header): header is [string, string] => Boolean(header[1]));
  const query = Object.fromEntries(url.searchParams);
  const querySecrets = Object.entries(query).flatMap(([name, value]) => (name === 'api-version' ? [] : value));
  const httpsProxy = url.protocol === 'https:' && (setting(env, 'https_proxy') ?? setting(env, 'HTTPS_PROXY'));
  return {
    url: url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, ''),
    query,
    host: url.host,
    headers: Object.fromEntries(headers),
    key,
    secrets: [key ?? '', ...custom.map(([, value]) => value.replace(/^\w+ /, '')), ...querySecrets].filter(Boolean),
    urlVariable,
    keyVariable,
    lacksKey: !key && custom.length === 0 && url.origin === new URL(OPENAI_URL).origin,
    proxy: httpsProxy ? { httpsProxy, noProxy: env.no_proxy ?? env.NO_PROXY ?? '' } : undefined,
  };
}

export function noKey(role: Role, advice: string | undefined): Failure {
  const prefix = role.toUpperCase();
  const remedy =
    advice ?? `Set ${prefix}_API_KEY or OPENAI_API_KEY, or set ${prefix}_BASE_URL to a local server that needs none.`;
  return { failure: 'no_key', message: `The ${role} has to be called, and there is no API key. ${remedy}` };
}
