import * as z from 'zod';
import { asText, clip } from '../core/text.js';
import type { Endpoint } from './endpoint.js';
import { redactEchoes } from './redact.js';
import type { ChatRequest } from './request.js';
import type { Exchange } from './transport.js';

/**
 * What to do about an attempt that brought no completion.
 * - `fatal`, `no_key`: no request to this model can succeed.
 * - `rejected`: this request never will.
 * - `capped`: the token cap ran out before the answer began.
 * - `throttled`, `overloaded`, `transient`, `unreachable`, `timeout`: it may succeed later.
 */
export interface Trouble {
  kind:
    | 'fatal'
    | 'no_key'
    | 'rejected'
    | 'capped'
    | 'throttled'
    | 'overloaded'
    | 'transient'
    | 'unreachable'
    | 'timeout';
  /** What went wrong and what to do about it, free of anything that differs from one request to the next. */
  problem: string;
  remedy: string;
  /** The provider's own words, with no secret in them. */
  said?: string;
  /** What to search for the name of a refused parameter. */
  complaint?: string;
  retryAfterMs?: number;
}

const text = z.union([z.string(), z.number().transform(String)]).catch('');
const errorSchema = z.object({
  message: text,
  code: text,
  type: text,
  param: text,
  metadata: z.object({ raw: text }).catch({ raw: '' }),
});
type ProviderError = z.infer<typeof errorSchema>;

const SPENT =
  /insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_(exceeded|reached)|billing_(hard_limit|not_active|error)|credit balance is too low|insufficient (credits|balance)|spend(ing)? (cap|limit)|api usage limits|PerDay/i;
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|(maximum|available) context|context (length|window|size)|(prompt|input) is too long|input token count.*exceeds|request too large|string_above_max_length/i;
const FILTERED = /content_filter|ResponsibleAIPolicyViolation|content_policy|moderation|flagged|invalid_prompt/i;
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|api key (not valid|expired)|valid api key|incorrect api key/i;
const NO_MODEL =
  /model_not_found|DeploymentNotFound|model_decommissioned|not a valid model|(invalid|unknown) model|model\b.{0,100}\b(does not exist|not found|deprecated|retired|decommissioned|shut down|no longer (available|supported))/i;

/** Providers wrap an error in `error`, in an array (Gemini), in a choice (OpenRouter) or in nothing (vLLM). */
function providerError(body: unknown): ProviderError {
  const outer = Array.isArray(body) ? body[0] : body;
  const inner = outer?.error ?? outer?.choices?.[0]?.error ?? outer?.detail ?? outer ?? '';
  return errorSchema.parse(typeof inner === 'object' && !Array.isArray(inner) ? inner : { message: asText(inner) });
}

/** A duration such as "1m30s", "12ms" or "2.5s". */
function durationMs(duration: string | null | undefined): number | undefined {
  const units: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
  const parts = [...(duration ?? '').matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
  return parts.length ? parts.reduce((sum, [, n, unit = '']) => sum + Number(n) * (units[unit] ?? 0), 0) : undefined;
}

function retryAfterMs(headers: Headers, whole: string): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const spentLimit = ['requests', 'tokens'].find((limit) => headers.get(`x-ratelimit-remaining-${limit}`) === '0');
  return [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    after ? Number(after) * 1000 : undefined,
    Date.parse(after) - Date.now(),
    durationMs(/(?:retryDelay":"|(?:try again|retry) in )([\d.hms]+)/i.exec(whole)?.[1]),
    durationMs(spentLimit && headers.get(`x-ratelimit-reset-${spentLimit}`)),
  ].find((wait) => Number.isFinite(wait));
}

export function tooLong({ role, model }: ChatRequest, how: string): Trouble {
  return {
    kind: 'rejected',
    problem: `The prompt is too long for the ${role} ${model}: ${how}`,
    remedy:
      'Shorten the context or the case, or give the model a larger context window (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size).',
  };
}

function fromResponse(response: Exchange & { kind: 'response' }, request: ChatRequest, endpoint: Endpoint): Trouble {
  const { role, model } = request;
  const { host, urlVariable, keyVariable, secrets } = endpoint;
  const error = providerError(response.body);
  const status = response.status === 200 && /^[45]\d\d$/.test(error.code) ? Number(error.code) : response.status;
  const words = `${error.message} ${error.metadata.raw}`.slice(0, 2000);
  const signs = `${error.code} ${error.type} ${words}`;
  const whole = asText(response.body).slice(0, 10_000);
  const page = /^\s*</.test(words);
  const said = page ? '' : clip(redactEchoes(words.replace(/\s+/g, ' ').trim(), secrets), 300);
  const endpointDid = (what: string): string => `The ${role} endpoint ${host} ${what} (HTTP ${status})`;
  const trouble = (kind: Trouble['kind'], problem: string, remedy: string): Trouble => ({
    kind,
    problem,
    remedy,
    said,
  });
  const later = (kind: Trouble['kind'], what: string, remedy: string): Trouble => ({
    ...trouble(kind, endpointDid(what), remedy),
    retryAfterMs: retryAfterMs(response.headers, whole),
  });

  const final = status === 429 && response.headers.get('x-should-retry') === 'false' && !TOO_LONG.test(signs);
  if (status === 402 || final || (status < 500 && SPENT.test(status === 429 ? whole : signs))) {
    return trouble(
      'fatal',
      endpointDid('says that the quota or credit is spent'),
      'Add credit or raise the limit with the provider, then run again.',
    );
  }
  if (status === 401 || (status < 500 && BAD_KEY.test(signs))) {
    const kind = secrets.length ? 'fatal' : 'no_key';
    return trouble(kind, endpointDid('refused the API key'), `Set ${keyVariable} to a valid key for that endpoint.`);
  }
  if (status === 413 || (status === 429 ? /request too large/i : TOO_LONG).test(signs)) {
    // vLLM counts the reply's cap against the window, so the prompt alone may still fit.
    const complaint = /max_tokens.{0,40}too large/.test(words) ? 'max_tokens' : undefined;
    return { ...tooLong(request, `${host} refused it`), said, complaint };
  }
  if (status === 429) {
    return later(
      'throttled',
      'keeps refusing calls over its rate limit',
      'Run again later, lower the concurrency, or raise the limit with the provider.',
    );
  }
  if (status < 500 && FILTERED.test(signs)) {
    return trouble(
      'rejected',
      endpointDid('blocked the prompt with its content filter'),
      `Reword the case, or relax the filter for the ${role}.`,
    );
  }
  if (/output limit was reached/i.test(signs)) {
    return trouble(
      'capped',
      `The ${role} ${model} used up its token cap before it answered`,
      'Raise max_tokens, or lower reasoning_effort.',
    );
  }
  if (status === 200) {
    return trouble(
      page ? 'fatal' : 'transient',
      endpointDid('sent something other than a chat completion'),
      `Check that ${urlVariable} names an OpenAI-compatible API; most end in /v1.`,
    );
  }
  if (status < 400)
    return trouble('fatal', endpointDid('redirects elsewhere'), `Set ${urlVariable} to the final address.`);
  if (status === 408 || status === 409 || (status >= 500 && status !== 501)) {
    return later(
      status === 503 || status === 529 ? 'overloaded' : 'transient',
      'keeps failing',
      'Run again when the service is back.',
    );
  }

  const complaint = error.param && !/^(messages|model)/.test(error.param) ? error.param : words;
  if (status === 404 || status === 405 || status === 410 || NO_MODEL.test(signs)) {
    const remedy = `The model may be retired or misspelt: name a current one in the suite, and check ${urlVariable} (most end in /v1).`;
    return { ...trouble('fatal', endpointDid(`does not serve the model ${model}`), remedy), complaint };
  }
  if (status === 403) {
    const kind = secrets.length ? 'fatal' : 'no_key';
    return {
      ...trouble(kind, endpointDid('denied access'), `Check that the key in ${keyVariable} may use ${model}.`),
      complaint,
    };
  }
  return {
    ...trouble('rejected', endpointDid('rejected the request'), `Check the ${role}'s settings in the suite.`),
    complaint,
  };
}

export function diagnose(exchange: Exchange, request: ChatRequest, endpoint: Endpoint, timeout: number): Trouble {
  if (exchange.kind === 'response') return fromResponse(exchange, request, endpoint);
  const subject = `The ${request.role} endpoint ${endpoint.host}`;
  if (exchange.kind === 'timeout' && !exchange.connecting) {
    const remedy = `If it is only slow, raise the ${request.role}'s \`timeout\` or lower the concurrency.`;
    return { kind: 'timeout', problem: `${subject} timed out: no answer in ${timeout} s`, remedy };
  }
  const cause = exchange.kind === 'timeout' ? 'connection timed out' : exchange.cause;
  return {
    kind: exchange.kind,
    problem: `${subject} could not be reached`,
    said: clip(redactEchoes(cause, endpoint.secrets), 300),
    remedy: `Check ${endpoint.urlVariable}, and that the server is running.`,
  };
}
