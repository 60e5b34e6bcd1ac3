import type { Failure } from '../core/outcome.js';
import { type Env, parseHeaders } from '../core/secrets.js';
import type { Protocol } from './protocols/protocol.js';
import { protocolOf } from './protocols/protocols.js';
import type { ModelRequest } from './request.js';

export interface Endpoint {
  protocol: Protocol;
  /** With no query and no final slash. */
  url: string;
  query: Record<string, string>;
  /** All of the address that a message may show. */
  host: string;
  /** Those from the environment, the key's among them. */
  headers: Record<string, string>;
  /** The variables whose secrets are sent to it. */
  sent: Env;
  hasCredentials: boolean;
  /** The variables to name in a remedy. */
  urlVariable: string;
  keyVariable: string;
  /** What a call comes to if the endpoint wants a key and none is set. */
  noKey: Failure;
  /** Known to refuse requests as it is set up, so that none need be sent. */
  lacksKey: boolean;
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

function baseOf({ origin, pathname }: URL, version = ''): string {
  const path = pathname.replace(/(\/chat\/completions|\/responses|\/messages)?\/*$/, '');
  return origin + (path.endsWith(version) ? path : path + version);
}

/**
 * Where a request goes. A vendor's variables, such as OPENAI_API_KEY, go only to the server that they are for. A suite
 * chooses the protocol and so the default address, which therefore gets no key of another vendor's.
 */
export function endpointFor(
  { role, api, endpoint: name }: Pick<ModelRequest, 'role' | 'api' | 'endpoint'>,
  env: Env,
  noKeyAdvice?: string,
): Endpoint | Failure {
  const protocol = protocolOf(api);
  const { vendor } = protocol;
  const own = (name ? `${role}_${name}` : role).toUpperCase().replace(/\W/g, '_');
  const [ownUrl, vendorUrl] = [own, vendor.prefix].map((prefix) => setting(env, `${prefix}_BASE_URL`));
  if (name && !ownUrl) {
    const message = `The endpoint "${name}" has no address. Set ${own}_BASE_URL, and ${own}_API_KEY if it needs a key.`;
    return { failure: 'error', message };
  }
  const urlVariable = `${!ownUrl && vendorUrl ? vendor.prefix : own}_BASE_URL`;
  const written = ownUrl ?? vendorUrl ?? vendor.url;
  const url = parseUrl(written);
  if (!url) return { failure: 'error', message: `${urlVariable} ${whyNoUrl(written)}` };

  const vendorEnv = !name && url.origin === parseUrl(vendorUrl ?? vendor.url)?.origin ? env : {};
  const ownEnv = ownUrl || vendorUrl || vendor.issued(setting(env, `${own}_API_KEY`) ?? '') ? env : {};
  const [ownKey, vendorKey] = [setting(ownEnv, `${own}_API_KEY`), setting(vendorEnv, `${vendor.prefix}_API_KEY`)];
  const key = ownKey ?? vendorKey;
  const keyVariable = `${key && !ownKey ? vendor.prefix : own}_API_KEY`;
  if (key && /[^ -~]/.test(key)) {
    const message = `${keyVariable} holds a line break or a character that no key has. Copy the key again.`;
    return { failure: 'error', message };
  }

  const custom = {
    [`${vendor.prefix}_CUSTOM_HEADERS`]: vendorEnv[`${vendor.prefix}_CUSTOM_HEADERS`],
    [`${own}_HEADERS`]: ownEnv[`${own}_HEADERS`],
  };
  const sent: Env = { ...custom, [keyVariable]: key, [urlVariable]: written };
  const standard = vendor.headers(key, (variable) => (sent[variable] = setting(vendorEnv, variable)));
  const customHeaders = Object.values(custom).flatMap((lines) => parseHeaders(lines));
  const headers = [...Object.entries(standard), ...customHeaders].filter((header): header is [string, string] =>
    Boolean(header[1]),
  );
  const hasCredentials = Boolean(key || standard.authorization || customHeaders.length > 0);
  const keys = name ? keyVariable : `${own}_API_KEY or ${vendor.prefix}_API_KEY`;
  const remedy =
    ownEnv !== env && setting(env, `${own}_API_KEY`)
      ? `${own}_API_KEY does not look like a key for ${url.host}, so it is not sent there. Check \`api\` in the suite, or set ${own}_BASE_URL.`
      : (noKeyAdvice ?? `Set ${keys}, or set ${own}_BASE_URL to a local server that needs none.`);
  return {
    protocol,
    url: baseOf(url, vendor.version),
    query: Object.fromEntries(url.searchParams),
    host: url.host,
    headers: Object.fromEntries(headers),
    sent,
    hasCredentials: hasCredentials || [...url.searchParams.keys()].some((name) => name !== 'api-version'),
    urlVariable,
    keyVariable,
    noKey: { failure: 'no_key', message: `The ${role} has to be called, and there is no API key. ${remedy}` },
    lacksKey: !hasCredentials && url.origin === new URL(vendor.url).origin,
  };
}
