import { maskEchoes } from '../core/secrets.js';
import { asText, clip } from '../core/text.js';
import { causeOf, LARGEST_REPLY_MB, ReplyTooLarge } from '../http/fetch.js';
import { isTransient, retryAfterMs } from '../http/retry.js';
import type { Endpoint } from './endpoint.js';
import { readError } from './protocols/protocol.js';
import type { ModelRequest } from './request.js';
import type { Exchange } from './transport.js';

/**
 * - `fatal`, `no_key`: no request to this model can succeed.
 * - `invalid`, `too_long`, `filtered`, `unfit`: this request never will. `unfit` is not the request's own doing.
 * - `capped`, `unusable`, `withheld`: the model was asked and gave nothing of use. Another sample may do.
 * - `throttled`, `overloaded`, `transient`, `unreachable`, `timeout`: it may succeed later.
 */
type Kind =
  | 'fatal'
  | 'no_key'
  | 'invalid'
  | 'too_long'
  | 'filtered'
  | 'unfit'
  | 'capped'
  | 'unusable'
  | 'withheld'
  | 'throttled'
  | 'overloaded'
  | 'transient'
  | 'unreachable'
  | 'timeout';

/** Why an attempt brought nothing. */
export interface CallError {
  kind: Kind;
  /** What went wrong and what to do about it, free of anything that differs from one request to the next. */
  problem: string;
  remedy: string;
  /** The provider's own words, with no secret in them. */
  said?: string;
  /** What to search for the name of a refused parameter. */
  complaint?: string;
  retryAfterMs?: number;
}

export const SPENT =
  /insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_(exceeded|reached)|billing_(hard_limit|not_active|error)|credit balance is too low|insufficient (credits|balance)|spend(ing)? (cap|limit)|api usage limits|PerDay/i;
const TOO_LONG =
  /context_length_exceeded|exceed_context_size|(maximum|available) context|context (length|window|size)|(prompt|input) is too long|input token count.*exceeds|request too large|string_above_max_length/i;
const FILTERED = /content.filter|ResponsibleAIPolicyViolation|content_policy|moderation|flagged|safety reasons/i;
export const BAD_KEY = /invalid_api_key|API_KEY_INVALID|api key (not valid|expired)|valid api key|incorrect api key/i;
const NO_MODEL =
  /model_not_found|DeploymentNotFound|model_decommissioned|not a valid model|(invalid|unknown) model|model\b.{0,100}\b(does not exist|not found|deprecated|retired|decommissioned|shut down|no longer (available|supported))/i;
/** Groq checks a reply against its schema afterwards, and answers 400 when the model strayed. */
const STRAYED = /json_validate_failed|tool_use_failed|output_parse_failed/;
/** An error may be a whole page. This much of it is searched, and a message quotes less. */
const LONGEST_SEARCHED = 10_000;
const LONGEST_QUOTED = 300;

export function tooLong({ role, model }: ModelRequest, how: string, kind: Kind): CallError {
  return {
    kind,
    problem: `The prompt is too long for the ${role} ${model}: ${how}`,
    remedy:
      'Shorten the context or the case, or give the model a larger context window (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size).',
  };
}

function quoted(words: string, endpoint: Endpoint): string {
  return clip(maskEchoes(words.trim(), endpoint.sent), LONGEST_QUOTED);
}

function fromResponse(
  response: Extract<Exchange, { status: number }>,
  request: ModelRequest,
  endpoint: Endpoint,
): CallError {
  const { role, model } = request;
  const { host, urlVariable, keyVariable } = endpoint;
  const error = readError(response.body);
  const status = response.status === 200 && /^[45]\d\d$/.test(error.code) ? Number(error.code) : response.status;
  const words = `${error.message} ${error.metadata.raw}`.replace(/\s+/g, ' ').slice(0, LONGEST_SEARCHED);
  const signs = `${error.code} ${error.type} ${words}`;
  const whole = asText(response.body).slice(0, LONGEST_SEARCHED);
  const page = /^\s*</.test(words);
  // A gateway may put its error under a name of its own, so a body with no known message is quoted whole.
  const said = page ? '' : quoted(words.trim() || whole.replace(/\s+/g, ' '), endpoint);
  const complaint = error.param && !/^(messages|input|model)/.test(error.param) ? error.param : words;
  const denied = endpoint.hasCredentials ? 'fatal' : 'no_key';
  const as = (kind: Kind, what: string, remedy: string, more?: Partial<CallError>): CallError => ({
    kind,
    problem: `The ${role} endpoint ${host} ${what} (HTTP ${status})`,
    remedy,
    said,
    ...more,
  });
  const later = { retryAfterMs: retryAfterMs(response.headers, whole) };

  const final = status === 429 && response.headers.get('x-should-retry') === 'false' && !TOO_LONG.test(signs);
  if (status === 402 || final || (status < 500 && SPENT.test(status === 429 ? whole : signs))) {
    const remedy = 'Add credit or raise the limit with the provider, then run again.';
    return as('fatal', 'says that the quota or credit is spent', remedy);
  }
  if (status === 401 || (status < 500 && BAD_KEY.test(signs))) {
    return as(denied, 'refused the API key', `Set ${keyVariable} to a valid key for that endpoint.`);
  }
  if (status === 413 || (status === 429 ? /request too large/i : TOO_LONG).test(signs)) {
    // vLLM counts the reply's cap against the window, so the prompt alone may still fit.
    const cap = /max_tokens.{0,40}too large/.test(words) ? 'max_tokens' : undefined;
    return { ...tooLong(request, `${host} refused it`, status === 429 ? 'unfit' : 'too_long'), said, complaint: cap };
  }
  if (status === 429) {
    const remedy = 'Run again later, lower the concurrency, or raise the limit with the provider.';
    const tier = /resource.unavailable/i.test(signs) ? 'service_tier' : undefined;
    return as('throttled', 'keeps refusing calls over its rate limit', remedy, { ...later, complaint: tier });
  }
  if (status < 500 && FILTERED.test(signs)) {
    const remedy = `Reword the case, or relax the filter for the ${role}.`;
    return as('filtered', 'blocked the prompt with its content filter', remedy);
  }
  if (/output limit was reached/i.test(signs)) {
    const problem = `The ${role} ${model} used up its token cap before it answered`;
    return { kind: 'capped', problem, said, remedy: 'Raise max_tokens, or lower reasoning_effort.' };
  }
  if (STRAYED.test(signs)) {
    return as('unusable', "found the model's reply malformed", 'Run again; if it persists, use another model.');
  }
  if (status === 200) {
    const remedy = `Check that ${urlVariable} names an API of the kind that \`api\` says; most end in /v1.`;
    return as(page ? 'fatal' : 'transient', "sent something other than a model's reply", remedy);
  }
  if (status < 400) return as('fatal', 'redirects elsewhere', `Set ${urlVariable} to the final address.`);
  if (status === 409 || isTransient(status)) {
    const kind = status === 503 || status === 529 ? 'overloaded' : 'transient';
    return as(kind, 'keeps failing', 'Run again when the service is back.', later);
  }
  if (status === 404 || status === 405 || status === 410 || NO_MODEL.test(signs)) {
    const remedy = `The model may be retired or misspelt: name a current one in the suite, and check \`api\` and ${urlVariable} (most end in /v1).`;
    return as('fatal', `does not serve the model ${model}`, remedy, { complaint });
  }
  if (status === 403) {
    return as(denied, 'denied access', `Check that the key in ${keyVariable} may use ${model}.`, { complaint });
  }
  const remedy = /responses/i.test(words)
    ? `Set \`api: responses\` on the ${role}.`
    : `Check the ${role}'s settings in the suite.`;
  return as(status === 400 || status === 422 ? 'invalid' : 'unfit', 'rejected the request', remedy, { complaint });
}

export function classify(exchange: Exchange, request: ModelRequest, endpoint: Endpoint, timeoutMs: number): CallError {
  if ('status' in exchange) return fromResponse(exchange, request, endpoint);
  const subject = `The ${request.role} endpoint ${endpoint.host}`;
  if (exchange.timedOut) {
    const remedy = `If it is only slow, raise the ${request.role}'s \`timeout\` or lower the concurrency.`;
    return { kind: 'timeout', problem: `${subject} timed out: no answer in ${timeoutMs / 1000} s`, remedy };
  }
  if (exchange.thrown instanceof ReplyTooLarge) {
    const remedy = `Check ${endpoint.urlVariable}, or set max_tokens.`;
    return { kind: 'unfit', problem: `${subject} sent a reply of over ${LARGEST_REPLY_MB} MB`, remedy };
  }
  const said = quoted(causeOf(exchange.thrown), endpoint);
  const remedy = `Check ${endpoint.urlVariable}, and that the server is running.`;
  return { kind: 'unreachable', problem: `${subject} could not be reached`, said, remedy };
}
