export const id = 823;
export const ids = [823];
export const modules = {

/***/ 3823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Switchboard: () => (/* binding */ Switchboard)
});

// EXTERNAL MODULE: ./src/hash.ts
var hash = __webpack_require__(6495);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
;// CONCATENATED MODULE: ./src/llm/completion.ts

const tokens = schemas/* number */.aig().min(0);
const tokenChoice = { token: schemas/* string */.YjP(), logprob: schemas/* number */.aig().catch(Number.NEGATIVE_INFINITY) };
const textParts = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), text: schemas/* string */.YjP().optional() }))
    .transform((parts) => parts.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join(''));
const usageSchema = schemas/* object */.Ikc({
    prompt_tokens: tokens,
    completion_tokens: tokens.catch(0),
    total_tokens: tokens.catch(0),
    prompt_tokens_details: schemas/* object */.Ikc({ cached_tokens: tokens.catch(0), cache_write_tokens: tokens.catch(0) })
        .catch({ cached_tokens: 0, cache_write_tokens: 0 }),
    cost: schemas/* number */.aig().min(0).optional().catch(undefined),
});
const logprobsSchema = schemas/* object */.Ikc({
    content: schemas/* array */.YOg(schemas/* object */.Ikc({
        ...tokenChoice,
        bytes: schemas/* custom */.IeY(Array.isArray).nullish(),
        top_logprobs: schemas/* array */.YOg(schemas/* object */.Ikc(tokenChoice)).nullish(),
    })),
});
const choiceSchema = schemas/* object */.Ikc({
    message: schemas/* object */.Ikc({
        content: schemas/* union */.KCZ([schemas/* string */.YjP(), textParts]).nullish(),
        refusal: schemas/* string */.YjP().nullish(),
        tool_calls: schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).nullish(),
    }),
    finish_reason: schemas/* string */.YjP()
        .nullish()
        .refine((reason) => reason !== 'error'),
    logprobs: logprobsSchema.optional().catch(undefined),
    // OpenRouter reports a failed generation inside a 200.
    error: schemas/* null */.chJ().optional(),
});
const completionSchema = schemas/* object */.Ikc({
    model: schemas/* string */.YjP().catch(''),
    system_fingerprint: schemas/* string */.YjP().catch(''),
    choices: schemas/* tuple */.PVZ([choiceSchema], schemas/* unknown */.L5J()),
    usage: usageSchema.optional().catch(undefined),
    error: schemas/* null */.chJ().optional(),
});
function countOf(usage) {
    const { cached_tokens: cacheRead, cache_write_tokens: cacheWrite } = usage.prompt_tokens_details;
    const cached = cacheRead + cacheWrite;
    return {
        // Some gateways leave cached tokens out of the prompt's count.
        input: usage.prompt_tokens + (cached > usage.prompt_tokens ? cached : 0),
        // Gemini counts its thinking in the total alone.
        output: Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
        cacheRead,
        cacheWrite,
        chargedUsd: usage.cost,
    };
}
/** Undefined for a body that is not a finished chat completion. */
function parseCompletion(body, requestedModel) {
    const { data } = completionSchema.safeParse(body);
    if (!data)
        return undefined;
    const [{ message, finish_reason, logprobs }] = data.choices;
    return {
        content: message.content ?? '',
        toolCalls: message.tool_calls ?? [],
        refusal: message.refusal || undefined,
        finishReason: finish_reason ?? undefined,
        logprobs: logprobs?.content,
        model: data.model || requestedModel,
        tokens: data.usage && countOf(data.usage),
        fromOllama: data.system_fingerprint === 'fp_ollama',
    };
}

// EXTERNAL MODULE: ./src/llm/endpoint.ts
var endpoint = __webpack_require__(9490);
// EXTERNAL MODULE: ./src/llm/prices.ts
var prices = __webpack_require__(7853);
// EXTERNAL MODULE: ./src/llm/request.ts
var request = __webpack_require__(1394);
;// CONCATENATED MODULE: ./src/llm/scout.ts

const STEP_MS = 10;
/**
 * Sends a model's first request a moment ahead of the rest. Refusals come back quickly, so a bad key or a refused
 * parameter costs one call rather than one for every place in the queue.
 */
class Scout {
    headStartMs;
    ahead;
    clear = false;
    constructor(headStartMs) {
        this.headStartMs = headStartMs;
    }
    /** `refused` says that the result taught something, and the next request should go ahead alone too. */
    async lead(attempt, refused) {
        while (this.ahead)
            await this.ahead;
        if (this.clear)
            return attempt();
        const result = attempt();
        const taught = result.then(refused, () => false);
        const headStart = new AbortController();
        this.ahead = Promise.race([taught, this.headStart(headStart.signal)]).then((wasRefused) => {
            headStart.abort();
            this.clear = !wasRefused;
            this.ahead = undefined;
        });
        return result;
    }
    /** Counted in short steps, so that the time which a first request spends loading code is left out. */
    async headStart(signal) {
        for (let waited = 0; waited < this.headStartMs && !signal.aborted; waited += STEP_MS)
            await (0,promises_.setTimeout)(STEP_MS);
        return false;
    }
}

// EXTERNAL MODULE: ./src/llm/tokens.ts
var llm_tokens = __webpack_require__(6881);
// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(3674);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/llm/redact.ts
const HIDDEN = '[hidden]';
/** This much of a key, anywhere in a word, gives the word away. */
const TELLING_LENGTH = 8;
/** Shorter keys are placeholders such as "ollama", which a reply may well use as a word. */
const SHORTEST_REAL_KEY = 12;
function echoes(word, secret) {
    // Providers shorten a key to its ends: "sk-ab***wxyz", "sk-ab...wxyz", "ending in wxyz".
    const pieces = word.split(/[^\w-]+/);
    if (pieces.some((piece) => piece === secret || (piece.length >= 4 && secret.endsWith(piece))))
        return true;
    if (/\*\*|\.\.\.|…/.test(word) && pieces.some((piece) => piece.length >= 3 && secret.startsWith(piece)))
        return true;
    for (let start = 0; start + TELLING_LENGTH <= secret.length; start++) {
        if (word.includes(secret.slice(start, start + TELLING_LENGTH)))
            return true;
    }
    return false;
}
/** For a provider's error: hides every word that holds even part of a secret. */
function redactEchoes(text, secrets) {
    return text.replace(/[^\s"'`]+/g, (word) => (secrets.some((secret) => echoes(word, secret)) ? HIDDEN : word));
}
/** For a model's reply, which must otherwise stay as it is: hides the whole key. */
function redactKey(text, key = '') {
    return key.length >= SHORTEST_REAL_KEY ? text.replaceAll(key, HIDDEN) : text;
}

;// CONCATENATED MODULE: ./src/llm/transport.ts



/** Node's own fetch waits no longer than this for an answer, and ignores proxies. */
const BUILT_IN_PATIENCE_SECONDS = 300;
/** The throttle decides when a request has waited too long, so the SDK's own timer must never fire. */
const NEVER_MS = 2 ** 31 - 1;
class Client extends openai/* default */.Ay {
    // The SDK keeps only `body.error`, which loses Gemini's arrays and vLLM's flat errors.
    makeStatusError(status, body, text, headers) {
        return new openai/* default.APIError */.Ay.APIError(status, { body: body ?? text }, undefined, headers);
    }
}
async function patientFetch({ proxy }) {
    const undici = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 4371, 19));
    const patience = { headersTimeout: 0, bodyTimeout: 0 };
    const dispatcher = proxy ? new undici.EnvHttpProxyAgent({ ...proxy, ...patience }) : new undici.Agent(patience);
    return ((url, init) => undici.fetch(url, { ...init, dispatcher }));
}
function rootCause(error) {
    if (error instanceof Error && error.cause)
        return rootCause(error.cause);
    return error.code ?? (0,errors/* messageOf */.bD)(error);
}
function parseBody(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return text;
    }
}
/** One attempt at a Chat Completions call. It never throws and never retries. */
function openTransport(endpoint) {
    // These replace the SDK's headers whole, since it adds the process's OPENAI_… variables for any server.
    const headers = {
        accept: 'application/json',
        'content-type': 'application/json',
        'user-agent': 'rubric-gate',
        ...endpoint.headers,
    };
    const clientOver = (send) => new Client({
        baseURL: endpoint.url,
        defaultQuery: endpoint.query,
        apiKey: 'replaced',
        maxRetries: 0,
        timeout: NEVER_MS,
        logLevel: 'off',
        fetch: (url, init) => send(url, { ...init, headers, redirect: 'manual' }),
    });
    const plain = clientOver(fetch);
    let patient;
    return async (body, timeoutSeconds, signal) => {
        const started = performance.now();
        try {
            const needsPatient = endpoint.proxy !== undefined || timeoutSeconds >= BUILT_IN_PATIENCE_SECONDS;
            if (needsPatient)
                patient ??= patientFetch(endpoint).then(clientOver);
            const client = (await patient) ?? plain;
            const response = await client.chat.completions
                .create(body, { signal })
                .asResponse();
            const text = redactKey(await response.text(), endpoint.key);
            return { kind: 'response', status: response.status, headers: response.headers, body: parseBody(text) };
        }
        catch (error) {
            if (signal.aborted)
                return { kind: 'timeout', connecting: false };
            if (error instanceof openai/* default.APIConnectionTimeoutError */.Ay.APIConnectionTimeoutError) {
                // The SDK does not say which of fetch's own timers fired.
                return { kind: 'timeout', connecting: performance.now() - started < (BUILT_IN_PATIENCE_SECONDS * 1000) / 2 };
            }
            if (!(error instanceof openai/* default.APIError */.Ay.APIError) || !error.status)
                return { kind: 'unreachable', cause: rootCause(error) };
            return { kind: 'response', status: error.status, headers: error.headers, body: error.error.body };
        }
    };
}

// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(8992);
;// CONCATENATED MODULE: ./src/llm/trouble.ts



const trouble_text = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig().transform(String)]).catch('');
const errorSchema = schemas/* object */.Ikc({
    message: trouble_text,
    code: trouble_text,
    type: trouble_text,
    param: trouble_text,
    metadata: schemas/* object */.Ikc({ raw: trouble_text }).catch({ raw: '' }),
});
const SPENT = /insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_(exceeded|reached)|billing_(hard_limit|not_active|error)|credit balance is too low|insufficient (credits|balance)|spend(ing)? (cap|limit)|api usage limits|PerDay/i;
const TOO_LONG = /context_length_exceeded|exceed_context_size|(maximum|available) context|context (length|window|size)|(prompt|input) is too long|input token count.*exceeds|request too large|string_above_max_length/i;
const FILTERED = /content_filter|ResponsibleAIPolicyViolation|content_policy|moderation|flagged|invalid_prompt/i;
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|api key (not valid|expired)|valid api key|incorrect api key/i;
const NO_MODEL = /model_not_found|DeploymentNotFound|model_decommissioned|not a valid model|(invalid|unknown) model|model\b.{0,100}\b(does not exist|not found|deprecated|retired|decommissioned|shut down|no longer (available|supported))/i;
/** Providers wrap an error in `error`, in an array (Gemini), in a choice (OpenRouter) or in nothing (vLLM). */
function providerError(body) {
    const outer = Array.isArray(body) ? body[0] : body;
    const inner = outer?.error ?? outer?.choices?.[0]?.error ?? outer?.detail ?? outer ?? '';
    return errorSchema.parse(typeof inner === 'object' && !Array.isArray(inner) ? inner : { message: (0,src_text/* asText */.e1)(inner) });
}
/** A duration such as "1m30s", "12ms" or "2.5s". */
function durationMs(duration) {
    const units = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
    const parts = [...(duration ?? '').matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
    return parts.length ? parts.reduce((sum, [, n, unit = '']) => sum + Number(n) * (units[unit] ?? 0), 0) : undefined;
}
function retryAfterMs(headers, whole) {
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
function tooLong({ role, model }, how) {
    return {
        kind: 'rejected',
        problem: `The prompt is too long for the ${role} ${model}: ${how}`,
        remedy: 'Shorten the context or the case, or give the model a larger context window (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size).',
    };
}
function fromResponse(response, request, endpoint) {
    const { role, model } = request;
    const { host, urlVariable, keyVariable, secrets } = endpoint;
    const error = providerError(response.body);
    const status = response.status === 200 && /^[45]\d\d$/.test(error.code) ? Number(error.code) : response.status;
    const words = `${error.message} ${error.metadata.raw}`.slice(0, 2000);
    const signs = `${error.code} ${error.type} ${words}`;
    const whole = (0,src_text/* asText */.e1)(response.body).slice(0, 10_000);
    const page = /^\s*</.test(words);
    const said = page ? '' : (0,src_text/* clip */.$Q)(redactEchoes(words.replace(/\s+/g, ' ').trim(), secrets), 300);
    const endpointDid = (what) => `The ${role} endpoint ${host} ${what} (HTTP ${status})`;
    const trouble = (kind, problem, remedy) => ({
        kind,
        problem,
        remedy,
        said,
    });
    const later = (kind, what, remedy) => ({
        ...trouble(kind, endpointDid(what), remedy),
        retryAfterMs: retryAfterMs(response.headers, whole),
    });
    const final = status === 429 && response.headers.get('x-should-retry') === 'false' && !TOO_LONG.test(signs);
    if (status === 402 || final || (status < 500 && SPENT.test(status === 429 ? whole : signs))) {
        return trouble('fatal', endpointDid('says that the quota or credit is spent'), 'Add credit or raise the limit with the provider, then run again.');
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
        return later('throttled', 'keeps refusing calls over its rate limit', 'Run again later, lower the concurrency, or raise the limit with the provider.');
    }
    if (status < 500 && FILTERED.test(signs)) {
        return trouble('rejected', endpointDid('blocked the prompt with its content filter'), `Reword the case, or relax the filter for the ${role}.`);
    }
    if (/output limit was reached/i.test(signs)) {
        return trouble('capped', `The ${role} ${model} used up its token cap before it answered`, 'Raise max_tokens, or lower reasoning_effort.');
    }
    if (status === 200) {
        return trouble(page ? 'fatal' : 'transient', endpointDid('sent something other than a chat completion'), `Check that ${urlVariable} names an OpenAI-compatible API; most end in /v1.`);
    }
    if (status < 400)
        return trouble('fatal', endpointDid('redirects elsewhere'), `Set ${urlVariable} to the final address.`);
    if (status === 408 || status === 409 || (status >= 500 && status !== 501)) {
        return later(status === 503 || status === 529 ? 'overloaded' : 'transient', 'keeps failing', 'Run again when the service is back.');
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
function diagnose(exchange, request, endpoint, timeout) {
    if (exchange.kind === 'response')
        return fromResponse(exchange, request, endpoint);
    const subject = `The ${request.role} endpoint ${endpoint.host}`;
    if (exchange.kind === 'timeout' && !exchange.connecting) {
        const remedy = `If it is only slow, raise the ${request.role}'s \`timeout\` or lower the concurrency.`;
        return { kind: 'timeout', problem: `${subject} timed out: no answer in ${timeout} s`, remedy };
    }
    const cause = exchange.kind === 'timeout' ? 'connection timed out' : exchange.cause;
    return {
        kind: exchange.kind,
        problem: `${subject} could not be reached`,
        said: (0,src_text/* clip */.$Q)(redactEchoes(cause, endpoint.secrets), 300),
        remedy: `Check ${endpoint.urlVariable}, and that the server is running.`,
    };
}

;// CONCATENATED MODULE: ./src/llm/channel.ts









const DEFAULT_TIMEOUT_SECONDS = 120;
const READ_ATTEMPTS = 3;
const LARGEST_TOKEN_CAP = 32_768;
/** The same text, five times running, up to the end. */
const LOOP = /([\s\S]{10,100})\1{4}[\s\S]{0,100}$/;
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many requests in a row that fail every attempt, with no answer between, show that the endpoint is down. */
const FAILURES_TO_HALT = 5;
/** Likewise for requests that are refused or answered with nonsense, when none at all has gone well. */
const HOPELESS_TO_HALT = 100;
function backoffMs(failures) {
    return Math.min(30_000, 250 * 2 ** (failures - 1)) * (1 + Math.random() / 4);
}
/** Calls one model at one endpoint: retries what may pass, and stops every request at what will not. */
class Channel {
    parts;
    transport;
    scout;
    messages = new Map();
    halted;
    answered = false;
    succeeded = false;
    failuresInARow = 0;
    throttledInARow = 0;
    hopeless = 0;
    /** What a reasoning model has turned out to need. */
    tokenFloor = 0;
    constructor(parts) {
        this.parts = parts;
        this.transport = openTransport(parts.endpoint);
        this.scout = new Scout(parts.endpoint.url.startsWith('https:') ? 1000 : 60);
        (0,prices/* preloadPrices */.g)();
    }
    call(ask) {
        return this.parts.throttle.request(async () => {
            const result = await this.untilRead(ask);
            if ('value' in result)
                this.succeeded = true;
            else if (!this.succeeded && ++this.hopeless >= HOPELESS_TO_HALT)
                this.halt(result);
            return result;
        });
    }
    async untilRead(ask) {
        let cap = ask.role === 'judge' ? Number(ask.params?.max_tokens) : Number.NaN;
        for (let tries = 1;; tries++) {
            cap = Math.max(cap, this.tokenFloor);
            const body = { ...ask.params, ...(cap > 0 && { max_tokens: cap }), model: ask.model, messages: ask.messages };
            const result = await this.untilAnswered(ask, body);
            if ('failure' in result)
                return result;
            if ('reply' in result && result.promptCut) {
                return this.failure(tooLong(ask, `${this.parts.endpoint.host} silently truncated it`));
            }
            const read = 'reply' in result ? readReply(ask, result.reply) : result;
            if ('value' in read) {
                if (tries > 1 && cap > this.tokenFloor)
                    this.tokenFloor = cap;
                return read;
            }
            if (tries === READ_ATTEMPTS)
                return this.failure(read.trouble);
            if (read.trouble.kind === 'capped')
                cap = Math.max(cap, Math.min(cap * 4, LARGEST_TOKEN_CAP));
        }
    }
    async untilAnswered(request, body) {
        const { throttle } = this.parts;
        const start = throttle.depart();
        for (let failures = 0;;) {
            if (this.halted)
                return this.halted;
            const result = await this.scout.lead(() => this.withinBudget(request, () => throttle.attempt(() => this.attempt(request, body))), (outcome) => outcome === 'again');
            if (result === 'again')
                continue;
            if (!('trouble' in result) || result.trouble.kind === 'capped')
                return result;
            const { trouble } = result;
            if (trouble.kind === 'rejected')
                return this.failure(trouble);
            // An endpoint that has answered in this run has earned more patience than one that may not exist.
            const allowed = trouble.kind === 'timeout' ? 2 : this.answered ? 5 : 4;
            if (++failures >= allowed)
                return this.giveUp(trouble, start);
            await (0,promises_.setTimeout)(backoffMs(failures));
        }
    }
    giveUp(trouble, start) {
        const failure = this.failure(trouble);
        if (this.parts.throttle.answeredSince(start))
            return failure;
        const absent = !this.answered && (trouble.kind === 'unreachable' || trouble.kind === 'timeout');
        return ++this.failuresInARow >= FAILURES_TO_HALT || absent ? this.halt(failure) : failure;
    }
    async withinBudget(request, attempt) {
        const { endpoint, budget } = this.parts;
        if (!budget || this.halted)
            return attempt();
        const likelyUsd = await (0,prices/* costOf */.h)((0,llm_tokens/* estimateTokens */.b)(request), [request.model], endpoint.url, request.price);
        const settle = await budget.reserve(request.model, likelyUsd);
        if ('failure' in settle)
            return this.halt(settle);
        let spent;
        try {
            const result = await attempt();
            if (typeof result === 'object' && 'reply' in result)
                spent = result.reply.costUsd ?? likelyUsd ?? 0;
            return result;
        }
        finally {
            settle(spent);
        }
    }
    async attempt(request, body) {
        const { endpoint, throttle, quirks } = this.parts;
        if (this.halted)
            return this.halted;
        const timeout = request.timeout ?? DEFAULT_TIMEOUT_SECONDS;
        const sent = quirks.apply(body);
        const departure = throttle.depart();
        const exchange = await throttle.watch(timeout * 1000, (signal) => this.transport(sent, timeout, signal));
        const completion = exchange.kind === 'response' && exchange.status < 300 && parseCompletion(exchange.body, request.model);
        if (!completion)
            return this.react(diagnose(exchange, request, endpoint, timeout), request, sent, departure);
        throttle.answered(departure, timeout * 1000);
        return { reply: await this.receive(request, completion, departure), promptCut: (0,llm_tokens/* wasCut */.E)(request, completion) };
    }
    async receive(request, completion, departure) {
        const { endpoint, quirks, meter } = this.parts;
        const latencyMs = Math.round(performance.now() - departure.at);
        this.answered = true;
        this.failuresInARow = 0;
        this.throttledInARow = 0;
        quirks.confirm();
        const { tokens, model } = completion;
        const costUsd = tokens ? await (0,prices/* costOf */.h)(tokens, [model, request.model], endpoint.url, request.price) : null;
        meter.add(tokens ?? { input: 0, output: 0 }, costUsd);
        return { ...completion, latencyMs, costUsd };
    }
    /** Acts on what a trouble means for every request, and leaves the rest to this one. */
    react(trouble, request, sent, departure) {
        const { throttle, quirks, noKeyAdvice } = this.parts;
        const { kind, complaint, retryAfterMs = 0 } = trouble;
        if (this.halted)
            return this.halted;
        if (complaint && quirks.learn(sent, complaint))
            return 'again';
        if (kind === 'no_key')
            return this.halt((0,endpoint/* noKey */.N)(request.role, noKeyAdvice));
        if (kind === 'fatal')
            return this.halt(this.failure(trouble));
        if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
            const remedy = `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes: run again after that.`;
            return this.halt(this.failure({ ...trouble, remedy }));
        }
        if (retryAfterMs > 0)
            throttle.pauseFor(retryAfterMs);
        if (kind === 'overloaded')
            throttle.slowDown(departure, 2);
        if (kind === 'timeout')
            throttle.slowDown(departure, 8);
        if (kind !== 'throttled')
            return { trouble };
        if (throttle.slowDown(departure, 2)) {
            // Ten pauses outlast a limit that is counted by the minute.
            if (++this.throttledInARow > (this.answered ? 10 : 6))
                return this.halt(this.failure(trouble));
            throttle.pauseFor(backoffMs(this.throttledInARow));
        }
        return 'again';
    }
    /** Providers put request ids and counts in their errors, so the first wording of a problem stands for all. */
    failure({ problem, said, remedy }) {
        const message = this.messages.get(problem) ?? `${problem}${said ? `: "${said.replace(/\.$/, '')}"` : ''}. ${remedy}`;
        this.messages.set(problem, message);
        return { failure: 'fault', message };
    }
    halt(failure) {
        this.halted ??= failure;
        this.parts.throttle.resume();
        return this.halted;
    }
}
function readReply(ask, reply) {
    try {
        return { value: ask.read(reply) };
    }
    catch (error) {
        if (!(error instanceof request/* UnusableReply */.M))
            throw error;
        // A small model can loop inside a reason. More room would only let it loop for longer.
        const looped = reply.content.trimStart().startsWith('{') && LOOP.test(reply.content.slice(-600));
        const capped = reply.finishReason === 'length' && !looped;
        const problem = `The reply of the ${ask.role} ${ask.model} ${error.message}, in ${READ_ATTEMPTS} tries`;
        const remedy = capped
            ? 'Raise max_tokens, lower reasoning_effort, or give the model a larger context window.'
            : 'Run again; if it persists, use another model.';
        return { trouble: { kind: capped ? 'capped' : 'transient', problem, remedy } };
    }
}

// EXTERNAL MODULE: ./src/llm/meter.ts
var llm_meter = __webpack_require__(2422);
;// CONCATENATED MODULE: ./src/llm/quirks.ts


function dropping(...names) {
    return (body) => names.some((name) => name in body)
        ? Object.fromEntries(Object.entries(body).filter(([name]) => !names.includes(name)))
        : undefined;
}
function renaming(from, to) {
    return ({ [from]: value, ...rest }) => (value === undefined ? undefined : { ...rest, [to]: value });
}
function unsupported(name) {
    return { sign: new RegExp(`\\b${name}\\b`), mend: dropping(name), effect: `${name}, so it is left out` };
}
const FORMAT = /response_format|json_schema|json_object|response_?schema|structured output|json mode/i;
/** In the order in which they are tried and applied. */
const QUIRKS = {
    // OpenRouter does not say which parameter it found no provider for, and this is the likeliest.
    logprobs: {
        sign: /log_?probs|log probabilities|handle the requested parameters/i,
        mend: dropping('logprobs', 'top_logprobs'),
        effect: 'logprobs, so scores are not weighted by probability',
    },
    max_completion_tokens: { sign: /\bmax_tokens\b/, mend: renaming('max_tokens', 'max_completion_tokens') },
    token_cap: {
        sign: /max_(completion_)?tokens/,
        mend: dropping('max_tokens', 'max_completion_tokens'),
        judgeOnly: true,
    },
    temperature: { ...unsupported('temperature'), sign: /\btemperature\b|handle the requested parameters/i },
    top_p: unsupported('top_p'),
    seed: unsupported('seed'),
    reasoning_effort: { ...unsupported('reasoning_effort'), judgeOnly: true },
    json_schema: {
        sign: FORMAT,
        mend: (body) => body.response_format?.type === 'json_schema'
            ? { ...body, response_format: { type: 'json_object' } }
            : undefined,
        judgeOnly: true,
        effect: 'a reply schema, so the prompt alone asks for the format',
    },
    response_format: { sign: FORMAT, mend: dropping('response_format'), judgeOnly: true },
};
/** What one model at one endpoint refuses, learned from its errors. */
class Quirks {
    store;
    role;
    known = new Set();
    unsaved = new Set();
    keys;
    /** The effects of those that this run learned. */
    effects = [];
    constructor(store, role, channel) {
        this.store = store;
        this.role = role;
        // Endpoints gain features, so each month starts afresh. A refused call is free.
        const month = new Date().toISOString().slice(0, 7);
        this.keys = new Map(Object.keys(QUIRKS).map((name) => [name, (0,hash/* digest */.b)('quirk', channel, month, name)]));
        for (const [name, key] of this.keys)
            if (store.get(key, schemas/* literal */.euz(true)))
                this.known.add(name);
    }
    apply(body) {
        return Object.entries(QUIRKS).reduce((mended, [name, quirk]) => (this.known.has(name) && quirk.mend(mended)) || mended, body);
    }
    /** Whether `sent` is worth another try after this complaint, now that it would be mended. */
    learn(sent, complaint) {
        const found = Object.entries(QUIRKS).find(([, quirk]) => (this.role === 'judge' || !quirk.judgeOnly) && quirk.sign.test(complaint) && quirk.mend(sent));
        if (!found)
            return false;
        if (!this.known.has(found[0]))
            this.unsaved.add(found[0]);
        this.known.add(found[0]);
        return true;
    }
    /** Remembers the quirks for later runs, once a reply has shown that mending them works. */
    confirm() {
        for (const [name, key] of this.keys) {
            if (!this.unsaved.delete(name))
                continue;
            this.store.put(key, true);
            const effect = QUIRKS[name]?.effect;
            if (effect)
                this.effects.push(effect);
        }
    }
}

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(9052);
;// CONCATENATED MODULE: ./src/llm/throttle.ts

/** How many requests one endpoint is sent at a time. It starts at the ceiling, and adapts to how the endpoint copes. */
class Throttle {
    ceiling;
    /** A request keeps its place here through its retries, so that a failing endpoint is not sent the whole queue. */
    requests;
    attempts;
    limit;
    answers = 0;
    slowdowns = 0;
    lastAnswerAt = 0;
    quickestMs = Number.POSITIVE_INFINITY;
    pause;
    constructor(ceiling) {
        this.ceiling = ceiling;
        this.limit = ceiling;
        this.requests = new dist/* default */.Ay({ concurrency: ceiling });
        this.attempts = new dist/* default */.Ay({ concurrency: ceiling });
    }
    request(work) {
        return this.requests.add(work);
    }
    attempt(work) {
        this.pause?.timer.ref();
        return this.attempts.add(work);
    }
    depart() {
        return { at: performance.now(), answers: this.answers, slowdowns: this.slowdowns };
    }
    answeredSince(departure) {
        return this.answers > departure.answers;
    }
    /** Aborts `send` once the endpoint has answered nothing for `timeoutMs`. Waiting in a queue that moves is no fault. */
    async watch(timeoutMs, send) {
        const controller = new AbortController();
        const check = () => {
            const left = this.lastAnswerAt + timeoutMs - performance.now();
            if (this.answers > 0 && left > 0)
                timer = setTimeout(check, left);
            else
                controller.abort();
        };
        let timer = setTimeout(check, timeoutMs);
        try {
            return await send(controller.signal);
        }
        finally {
            clearTimeout(timer);
        }
    }
    answered(departure, timeoutMs) {
        this.answers += 1;
        this.lastAnswerAt = performance.now();
        const tookMs = this.lastAnswerAt - departure.at;
        this.quickestMs = Math.min(this.quickestMs, tookMs);
        const fairWaitMs = Math.max(timeoutMs / 2, 4 * this.quickestMs);
        if (tookMs <= fairWaitMs)
            this.resize(this.limit + 1 / this.limit);
        // It sat in the server's own queue. Keep no more there than the server gets through in a fair wait.
        else
            this.resize(Math.min(this.limit, ((this.answers - departure.answers) * fairWaitMs) / tookMs));
    }
    /** Divides the limit, once for all the attempts that left together. Says whether this was the first of them. */
    slowDown(departure, divisor) {
        if (departure.slowdowns !== this.slowdowns)
            return false;
        this.slowdowns += 1;
        this.resize(this.limit / divisor);
        return true;
    }
    pauseFor(ms) {
        const until = performance.now() + ms;
        if (this.pause && this.pause.until >= until)
            return;
        clearTimeout(this.pause?.timer);
        this.attempts.pause();
        this.pause = { until, timer: setTimeout(() => this.resume(), Math.ceil(ms) + 1) };
        // A pause that nothing waits for must not keep the process alive.
        if (this.attempts.size === 0)
            this.pause.timer.unref();
    }
    resume() {
        clearTimeout(this.pause?.timer);
        this.pause = undefined;
        this.attempts.start();
    }
    resize(limit) {
        this.limit = Math.min(this.ceiling, Math.max(1, limit));
        this.requests.concurrency = Math.floor(this.limit);
        this.attempts.concurrency = Math.floor(this.limit);
    }
}

;// CONCATENATED MODULE: ./src/llm/switchboard.ts





const DEFAULT_CONCURRENCY = 64;
/** All that only a run which really calls a model needs: a channel for each model, and a throttle for each endpoint. */
class Switchboard {
    options;
    meter;
    lines = new Map();
    throttles = new Map();
    budget;
    constructor(options, meter) {
        this.options = options;
        this.meter = meter;
        this.budget = options.budget === undefined ? undefined : new llm_meter/* Budget */._(options.budget);
    }
    channelFor({ role, model, params }, endpoint) {
        // What a reasoning model refuses depends on its effort.
        const name = (0,hash/* digest */.b)(endpoint.url, role, model, params?.reasoning_effort);
        const line = this.lines.get(name);
        if (line)
            return line.channel;
        const { store, concurrency = DEFAULT_CONCURRENCY, noKeyAdvice } = this.options;
        const throttle = this.throttles.get(endpoint.url) ?? new Throttle(concurrency);
        this.throttles.set(endpoint.url, throttle);
        const quirks = new Quirks(store, role, name);
        const channel = new Channel({ endpoint, throttle, quirks, meter: this.meter, budget: this.budget, noKeyAdvice });
        this.lines.set(name, { channel, quirks, caller: `The ${role} ${model}` });
        return channel;
    }
    notes() {
        return [...this.lines.values()].flatMap(({ quirks, caller }) => quirks.effects.length ? `${caller} refuses ${quirks.effects.join('; and ')}.` : []);
    }
}


/***/ })

};
