export const id = 66;
export const ids = [66];
export const modules = {

/***/ 50576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iR: () => (/* binding */ proxiedFetch),
/* harmony export */   mV: () => (/* binding */ ReplyTooLarge),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   u9: () => (/* binding */ LARGEST_REPLY_MB),
/* harmony export */   v: () => (/* binding */ openFetch)
/* harmony export */ });
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_web__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37830);
/* harmony import */ var node_stream_web__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_web__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45704);




/** Far above any model's reply, logprobs included, and small enough for many at once to fit in memory. */
const LARGEST_REPLY_MB = 32;
const LARGEST_REPLY = LARGEST_REPLY_MB * 2 ** 20;
/** Node's own fetch waits no longer than this for an answer. */
const BUILT_IN_TIMEOUT_MS = 300_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
class ReplyTooLarge extends Error {
    constructor() {
        super(`the reply is over ${LARGEST_REPLY_MB} MB`);
    }
}
/** The first cause of a failed request: its code, such as ECONNREFUSED, or else its message. */
function causeOf(error) {
    if (error instanceof Error && error.cause)
        return causeOf(error.cause);
    const { code } = (error ?? {});
    // A proxy's refusal has this code, and only its message says so.
    return typeof code === 'string' && code !== 'UND_ERR_ABORTED' ? code : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
}
function proxyFor({ protocol, hostname }, env) {
    if (protocol === 'http:' && LOOPBACK.test(hostname))
        return '';
    const variable = protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const proxy = env[variable]?.trim() || env[variable.toUpperCase()]?.trim() || '';
    return proxy && !proxy.includes('://') ? `http://${proxy}` : proxy;
}
async function undiciFetch(proxy, env) {
    // Once bundled, a CommonJS package has only a default export.
    const undici = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19))).default;
    const options = { headersTimeout: 0, bodyTimeout: 0 };
    const noProxy = env.no_proxy ?? env.NO_PROXY ?? '';
    const dispatcher = proxy
        ? new undici.EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, noProxy })
        : new undici.Agent(options);
    return ((url, init) => undici.fetch(url, { ...init, dispatcher }));
}
async function* counted(body) {
    let size = 0;
    for await (const chunk of body) {
        size += chunk.length;
        if (size > LARGEST_REPLY)
            throw new ReplyTooLarge();
        yield chunk;
    }
}
async function limited(response) {
    const { body, headers } = response;
    const declared = Number(headers.get('content-length') ?? Number.NaN);
    if (declared > LARGEST_REPLY) {
        await body?.cancel();
        throw new ReplyTooLarge();
    }
    if (!body || (declared >= 0 && !headers.has('content-encoding')))
        return response;
    // A second Response around a second stream would slow every model call, so only the readers are replaced.
    let stream;
    return Object.defineProperties(response, {
        body: { get: () => (stream ??= node_stream_web__WEBPACK_IMPORTED_MODULE_1__.ReadableStream.from(counted(body))) },
        text: { value: () => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.text)(counted(body)) },
        json: { value: () => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.json)(counted(body)) },
        arrayBuffer: { value: () => (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_0__.arrayBuffer)(counted(body)) },
    });
}
/** A `fetch` that goes through the proxy that `env` names. The caller's signal ends a request, as late as `timeoutMs`. */
function proxiedFetch(env, timeoutMs) {
    const fetches = new Map();
    return async (url, init) => {
        const proxy = proxyFor(new URL(url instanceof Request ? url.url : url), env);
        const builtIn = !proxy && timeoutMs < BUILT_IN_TIMEOUT_MS;
        const send = builtIn ? fetch : await (0,_core_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(fetches, proxy, () => undiciFetch(proxy, env));
        return send(url, init);
    };
}
/** A `proxiedFetch` that throws `ReplyTooLarge`, from the call or from reading the body, rather than take in too much. */
function openFetch(env, timeoutMs = 0) {
    const send = proxiedFetch(env, timeoutMs);
    return async (url, init) => limited(await send(url, init));
}


/***/ }),

/***/ 71066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Clients: () => (/* binding */ Clients)
});

// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/llm/protocols/protocol.ts
var protocol = __webpack_require__(78349);
// EXTERNAL MODULE: ./src/llm/protocols/protocols.ts
var protocols = __webpack_require__(34980);
;// CONCATENATED MODULE: ./src/llm/call.ts



const WHITESPACE = ' \t\n';
/** A request as it is first sent, before anything is added for caching or taken out for the endpoint. */
function callFor({ api, model, messages, params = {}, preferences, serviceTier }) {
    const tags = Object.entries((0,protocols/* protocolOf */.A)(api).tags).flatMap(([tag, field]) => (field in params ? [] : tag));
    return { ...preferences, model, messages, params, tags, flex: serviceTier === 'flex' };
}
/** 28 bits, which every server takes as a seed. */
function nonceOf(...parts) {
    return Number.parseInt((0,hash/* digest */.b)(...parts).slice(0, 7), 16);
}
/** Adds to the end of the question, where a cached prefix is not disturbed. */
function withSuffix(call, suffix) {
    const index = call.messages.findLastIndex(({ role }) => role !== 'assistant');
    const { content, ...message } = call.messages[index] ?? {};
    const parts = (0,protocol/* partsOf */.CI)(content);
    const last = parts.findLastIndex(({ text }) => typeof text === 'string');
    if (last < 0)
        return call;
    const longer = typeof content === 'string'
        ? content + suffix
        : parts.with(last, { ...parts[last], text: parts[last]?.text + suffix });
    return { ...call, messages: call.messages.with(index, { ...message, content: longer }) };
}
/** The body to send. Where no tag can carry the nonce, it is spelt in trailing whitespace. */
function bodyOf(call, { api }) {
    const digits = call.tags.length === 0 ? call.nonce?.toString(WHITESPACE.length) : undefined;
    const padding = digits?.replace(/\d/g, (digit) => WHITESPACE.charAt(Number(digit)));
    return (0,protocols/* protocolOf */.A)(api).encode(padding ? withSuffix(call, padding) : call);
}

// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(58198);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(72020);
// EXTERNAL MODULE: ./src/http/fetch.ts
var http_fetch = __webpack_require__(50576);
// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(28902);
;// CONCATENATED MODULE: ./src/llm/call-error.ts




const SPENT = /insufficient_quota|credit_balance_exhausted|(usage|spend)_limit_(exceeded|reached)|billing_(hard_limit|not_active|error)|credit balance is too low|insufficient (credits|balance)|spend(ing)? (cap|limit)|api usage limits|PerDay/i;
const TOO_LONG = /context_length_exceeded|exceed_context_size|(maximum|available) context|context (length|window|size)|(prompt|input) is too long|input token count.*exceeds|request too large|string_above_max_length/i;
const FILTERED = /content.filter|ResponsibleAIPolicyViolation|content_policy|moderation|flagged|safety reasons/i;
const BAD_KEY = /invalid_api_key|API_KEY_INVALID|api key (not valid|expired)|valid api key|incorrect api key/i;
const NO_MODEL = /model_not_found|DeploymentNotFound|model_decommissioned|not a valid model|(invalid|unknown) model|model\b.{0,100}\b(does not exist|not found|deprecated|retired|decommissioned|shut down|no longer (available|supported))/i;
/** Groq checks a reply against its schema afterwards, and answers 400 when the model strayed. */
const STRAYED = /json_validate_failed|tool_use_failed|output_parse_failed/;
/** An error may be a whole page. This much of it is searched, and a message quotes less. */
const LONGEST_SEARCHED = 10_000;
const LONGEST_QUOTED = 300;
function tooLong({ role, model }, how, kind) {
    return {
        kind,
        problem: `The prompt is too long for the ${role} ${model}: ${how}`,
        remedy: 'Shorten the context or the case, or give the model a larger context window (Ollama: OLLAMA_CONTEXT_LENGTH; llama.cpp: --ctx-size).',
    };
}
function quoted(words, endpoint) {
    return (0,core_text/* clip */.$Q)((0,secrets/* maskEchoes */.wT)(words.trim(), endpoint.sent), LONGEST_QUOTED);
}
function fromResponse(response, request, endpoint) {
    const { role, model } = request;
    const { host, urlVariable, keyVariable } = endpoint;
    const error = endpoint.protocol.readError(response.body);
    const status = response.status === 200 && /^[45]\d\d$/.test(error.code) ? Number(error.code) : response.status;
    const words = `${error.message} ${error.metadata.raw}`.replace(/\s+/g, ' ').slice(0, LONGEST_SEARCHED);
    const signs = `${error.code} ${error.type} ${words}`;
    const whole = (0,core_text/* asText */.e1)(response.body).slice(0, LONGEST_SEARCHED);
    const page = /^\s*</.test(words);
    // A gateway may put its error under a name of its own, so a body with no known message is quoted whole.
    const said = page ? '' : quoted(words.trim() || whole.replace(/\s+/g, ' '), endpoint);
    const complaint = error.param && !/^(messages|input|model)/.test(error.param) ? error.param : words;
    const denied = endpoint.hasCredentials ? 'fatal' : 'no_key';
    const as = (kind, what, remedy, more) => ({
        kind,
        problem: `The ${role} endpoint ${host} ${what} (HTTP ${status})`,
        remedy,
        said,
        ...more,
    });
    const later = { retryAfterMs: (0,retry/* retryAfterMs */.Vs)(response.headers, whole) };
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
    if (status < 400)
        return as('fatal', 'redirects elsewhere', `Set ${urlVariable} to the final address.`);
    if (status === 409 || (0,retry/* isTransient */.dg)(status)) {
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
function classify(exchange, request, endpoint, timeoutMs) {
    const subject = `The ${request.role} endpoint ${endpoint.host}`;
    switch (exchange.kind) {
        case 'response':
            return fromResponse(exchange, request, endpoint);
        case 'timeout':
            return {
                kind: 'timeout',
                problem: `${subject} timed out: no answer in ${timeoutMs / 1000} s`,
                remedy: `If it is only slow, raise the ${request.role}'s \`timeout\` or lower the concurrency.`,
            };
        case 'too_large':
            return {
                kind: 'unfit',
                problem: `${subject} sent a reply of over ${http_fetch/* LARGEST_REPLY_MB */.u9} MB`,
                remedy: `Check ${endpoint.urlVariable}, or set max_tokens.`,
            };
        case 'unreachable':
            return {
                kind: 'unreachable',
                problem: `${subject} could not be reached`,
                said: quoted(exchange.cause, endpoint),
                remedy: `Check ${endpoint.urlVariable}, and that the server is running.`,
            };
    }
}

// EXTERNAL MODULE: ./src/core/thinking.ts
var thinking = __webpack_require__(17607);
// EXTERNAL MODULE: ./src/llm/prices.ts
var prices = __webpack_require__(57853);
// EXTERNAL MODULE: ./src/llm/tokens.ts
var tokens = __webpack_require__(26881);
// EXTERNAL MODULE: ./src/core/duration.ts
var duration = __webpack_require__(98571);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
// EXTERNAL MODULE: ./src/llm/protocols/vendors.ts
var vendors = __webpack_require__(53614);
;// CONCATENATED MODULE: ./src/llm/transport.ts






function isTooLarge(error) {
    return error instanceof http_fetch/* ReplyTooLarge */.mV || (error instanceof Error && isTooLarge(error.cause));
}
/** Gives the way to make one attempt that may last this long. An attempt never throws and never retries. */
function openTransport(endpoint, env) {
    const { protocol, url: baseURL, query: defaultQuery } = endpoint;
    const mask = (0,secrets/* secretMasker */.c8)(endpoint.sent, 'output');
    // These replace the SDK's headers whole, since it adds the process's own variables for any server.
    const headers = {
        accept: 'application/json',
        'content-type': 'application/json',
        'user-agent': 'rubric-gate',
        // The store already reuses what may be reused, so a request that is sent wants a fresh reply from a gateway.
        'cache-control': 'no-cache',
        ...endpoint.headers,
    };
    async function send(sdk, body, signal) {
        try {
            const response = await sdk.post(protocol.path, { body, signal }).asResponse();
            const text = mask(await response.text());
            return { kind: 'response', status: response.status, headers: response.headers, body: (0,json/* parseJson */.qF)(text) ?? text };
        }
        catch (error) {
            if (signal.aborted)
                return { kind: 'timeout' };
            if (!(error instanceof vendors/* StatusError */.Xs)) {
                return isTooLarge(error) ? { kind: 'too_large' } : { kind: 'unreachable', cause: (0,http_fetch/* causeOf */.rl)(error) };
            }
            return { kind: 'response', status: error.status, headers: error.headers, body: error.body };
        }
    }
    const senders = new Map();
    return (timeoutMs) => (0,remember/* remember */.kY)(senders, timeoutMs, async () => {
        const fetch = (0,http_fetch/* openFetch */.v)(env, timeoutMs);
        const sdk = await protocol.vendor.openSdk({
            baseURL,
            defaultQuery,
            apiKey: 'replaced',
            maxRetries: 0,
            // The throttle decides when a request has waited too long, so the SDK's own timer must never fire.
            timeout: duration/* LONGEST_TIMER_MS */.Mv,
            logLevel: 'off',
            fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'manual' }),
        });
        return (body, signal) => send(sdk, body, signal);
    });
}

;// CONCATENATED MODULE: ./src/llm/connection.ts








const DEFAULT_TIMEOUT_SECONDS = 120;
/** What OpenAI advises for its slower tier. */
const FLEX_TIMEOUT_SECONDS = 900;
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many requests in a row that fail every attempt, with no answer between, show that the endpoint is down. */
const FAILURES_TO_HALT = 5;
/** An endpoint that has answered in this run has earned more patience than one that may not exist. */
const PATIENCE = { unproven: { attempts: 4, pauses: 6 }, proven: { attempts: 5, pauses: 10 } };
const ATTEMPTS_AFTER_TIMEOUT = 2;
const PASSING = ['overloaded', 'transient', 'unreachable', 'timeout'];
/** What a provider does to a target's request because of the request itself, and so would do in production. */
const TARGETS_OWN = ['invalid', 'too_long', 'capped', 'unusable'];
/** Reaches one model at one endpoint: retries what may pass, and stops every request at what will not. */
class Connection {
    parts;
    transport;
    messages = new Map();
    halted;
    patience = PATIENCE.unproven;
    failuresInARow = 0;
    pausesInARow = 0;
    constructor(parts) {
        this.parts = parts;
        this.transport = openTransport(parts.endpoint, parts.env);
    }
    async send(outgoing) {
        const { throttle } = this.parts;
        const start = throttle.start();
        const mayPass = (sent) => 'kind' in sent && PASSING.includes(sent.kind);
        const sent = await (0,retry/* withRetries */.LH)(() => this.whenAllowed(outgoing), {
            attempts: (last) => ('kind' in last && last.kind === 'timeout' ? ATTEMPTS_AFTER_TIMEOUT : this.patience.attempts),
            retry: mayPass,
        });
        if (!mayPass(sent))
            return sent;
        const failure = this.failure(sent, outgoing.request);
        if (throttle.answeredSince(start))
            return failure;
        const absent = this.patience === PATIENCE.unproven && (sent.kind === 'unreachable' || sent.kind === 'timeout');
        return ++this.failuresInARow >= FAILURES_TO_HALT || absent ? this.halt(failure) : failure;
    }
    /** Providers put request ids and counts in their errors, so the first wording of a problem stands for all. */
    failure({ kind, problem, said, remedy }, { role }) {
        const cause = kind === 'invalid' ? problem + said?.replace(/\S*\d\S*/g, '') : problem;
        const quoted = said ? `: "${said.replace(/\.$/, '')}"` : '';
        const message = (0,remember/* remember */.kY)(this.messages, cause, () => `${problem}${quoted}. ${remedy}`);
        if (kind === 'filtered' || kind === 'withheld')
            return { failure: 'filtered', message };
        return { failure: role === 'target' && TARGETS_OWN.includes(kind) ? 'crashed' : 'error', message };
    }
    /** Fails every request that has yet to be sent. */
    halt(failure) {
        this.halted ??= failure;
        this.parts.throttle.resume();
        return this.halted;
    }
    async whenAllowed(outgoing) {
        const attempt = () => this.parts.throttle.attempt(() => this.attempt(outgoing));
        while (!this.halted) {
            const result = await outgoing.headStart.lead(() => this.withinBudget(outgoing.request, attempt), (outcome) => outcome === 'again');
            if (result !== 'again')
                return result;
        }
        return this.halted;
    }
    async withinBudget(request, attempt) {
        const { endpoint, budget } = this.parts;
        if (!budget || this.halted)
            return attempt();
        const likelyUsd = await (0,prices/* costOf */.ho)((0,tokens/* estimateTokens */.bP)(request), request, endpoint.url);
        if (likelyUsd === null) {
            const message = `The budget cannot be kept, because the price of ${request.model} is unknown. Add \`price: { input: …, output: … }\` beside the model, in dollars for a million tokens, or remove the budget.`;
            return this.halt({ failure: 'error', message });
        }
        const holds = await budget.reserve(request.model, likelyUsd, 1, !request.midAnswer);
        if ('failure' in holds)
            return this.halt(holds);
        let spent;
        try {
            const result = await attempt();
            if (result !== 'again' && 'reply' in result)
                spent = result.paidUsd ?? likelyUsd;
            return result;
        }
        finally {
            holds[0]?.(spent);
        }
    }
    async attempt({ request, call, quirks, suspected }) {
        const { endpoint, throttle } = this.parts;
        if (this.halted)
            return this.halted;
        const mended = quirks.apply(call, suspected);
        const body = bodyOf(mended, request);
        const usual = body.service_tier === 'flex' ? FLEX_TIMEOUT_SECONDS : DEFAULT_TIMEOUT_SECONDS;
        const timeoutMs = (request.timeout ?? usual) * 1000;
        const send = await this.transport(timeoutMs);
        const start = throttle.start();
        const exchange = await throttle.watch(timeoutMs, (signal) => send(body, signal));
        const completion = exchange.kind === 'response' && exchange.status < 300 && endpoint.protocol.decode(exchange.body);
        if (completion) {
            throttle.answered(start, timeoutMs);
            quirks.confirm();
            return this.receive(request, completion, start);
        }
        const error = classify(exchange, request, endpoint, timeoutMs);
        if (this.halted)
            return this.halted;
        // A tier that is full now will have room another day.
        if (error.complaint && quirks.learn(mended, error.complaint, error.kind !== 'throttled'))
            return 'again';
        return this.react(error, request, start);
    }
    async receive(request, completion, start) {
        const { endpoint, meter } = this.parts;
        const latencyMs = Math.round(performance.now() - start.at);
        this.patience = PATIENCE.proven;
        this.failuresInARow = 0;
        this.pausesInARow = 0;
        const { tokens } = completion;
        const flex = tokens?.tier === 'flex';
        const model = completion.model || request.model;
        const cost = tokens ? await (0,prices/* costOf */.ho)(tokens, request, endpoint.url, model) : null;
        // A provider's own figure has the discount in it, and so has a price that is written beside the tier in `params`.
        const inParams = request.params?.service_tier !== undefined;
        const discounted = request.price ? inParams : tokens?.chargedUsd !== undefined;
        const paidUsd = cost && flex && !discounted ? cost * prices/* FLEX_FACTOR */.WS : cost;
        const costUsd = paidUsd && flex && !inParams ? paidUsd / prices/* FLEX_FACTOR */.WS : paidUsd;
        meter.addCall(request.role, tokens ?? { input: 0, output: 0 }, paidUsd);
        return {
            reply: { ...completion, content: (0,thinking/* withoutThinking */.T)(completion.content), model, latencyMs, costUsd },
            paidUsd,
        };
    }
    /** Acts on what an error means for every request, and leaves the rest to this one. */
    react(error, request, start) {
        const { throttle, endpoint } = this.parts;
        const { kind, retryAfterMs = 0 } = error;
        if (kind === 'no_key')
            return this.halt(endpoint.noKey);
        if (kind === 'fatal')
            return this.halt(this.failure(error, request));
        if (retryAfterMs > LONGEST_RETRY_AFTER_MS) {
            const remedy = `It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes: run again after that.`;
            return this.halt(this.failure({ ...error, remedy }, request));
        }
        if (retryAfterMs > 0)
            throttle.pauseFor(retryAfterMs);
        if (kind === 'overloaded')
            throttle.slowDown(start, 2);
        // A server that answers nothing at all is far more swamped than one that can still say so.
        if (kind === 'timeout')
            throttle.slowDown(start, 8);
        if (kind !== 'throttled')
            return error;
        if (throttle.slowDown(start, 2)) {
            if (++this.pausesInARow > this.patience.pauses)
                return this.halt(this.failure(error, request));
            throttle.pauseFor((0,retry/* backoffMs */.jo)(this.pausesInARow));
        }
        return 'again';
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/llm/head-start.ts

const STEP_MS = 10;
/**
 * Sends a model's first request a moment ahead of the rest. Refusals come back quickly, so a bad key or a refused
 * parameter costs one call rather than one for every place in the queue.
 */
class HeadStart {
    headStartMs;
    ahead;
    clear;
    constructor(headStartMs) {
        this.headStartMs = headStartMs;
        this.clear = headStartMs === 0;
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
        this.ahead = Promise.race([taught, this.wait(headStart.signal)]).then((wasRefused) => {
            headStart.abort();
            this.clear = !wasRefused;
            this.ahead = undefined;
        });
        return result;
    }
    /** Counted in short steps, so that the time which a first request spends loading code is left out. */
    async wait(signal) {
        for (let waited = 0; waited < this.headStartMs && !signal.aborted; waited += STEP_MS)
            await (0,promises_.setTimeout)(STEP_MS);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/llm/prompt-cache.ts





/** Providers cache nothing under 1,024 tokens. Our count is a guess, and a mark on a shorter prefix costs nothing. */
const SHORTEST_CACHED = 900;
/** Warming adds a round trip, so it must save at least this many tokens from being paid for in full. */
const WORTH_A_ROUND_TRIP = 10_000;
/** A target is sent as it is written, so its first message is cached only if its author marked it. */
function markedPrefix({ messages: [first] }) {
    const marked = (0,protocol/* partsOf */.CI)(first?.content).some((part) => part.cache_control || part.prompt_cache_breakpoint);
    return marked ? (0,hash/* digest */.b)(first) : undefined;
}
/** Gets one model's provider to bill a long first message once, rather than for each request that opens with it. */
class PromptCache {
    prefixes = new Map();
    async send(request, send) {
        if ((0,tokens/* tokensIn */.gF)(request.messages) < SHORTEST_CACHED)
            return send({});
        const ours = request.prefix !== undefined;
        const key = request.prefix ?? markedPrefix(request);
        const size = (0,tokens/* tokensIn */.gF)(request.messages.slice(0, 1));
        // By default OpenAI charges extra to cache the whole prompt, which no other request shares.
        const unshared = { cache: ours ? 'none' : undefined, cacheKey: key ?? 'rubric-gate' };
        if (key === undefined || size < SHORTEST_CACHED)
            return send(unshared);
        const prefix = (0,remember/* remember */.kY)(this.prefixes, key, () => ({ requests: 0 }));
        prefix.requests++;
        // Lets the rest of this round arrive and be counted.
        await (0,promises_.setImmediate)();
        if (ours && prefix.requests === 1)
            return send(unshared);
        const fields = { cache: ours ? 'prefix' : undefined, cacheKey: key };
        if (!prefix.warming) {
            const first = send(fields);
            prefix.warming = first.catch(() => { });
            return first;
        }
        if ((prefix.requests - 1) * size >= WORTH_A_ROUND_TRIP)
            await prefix.warming;
        return send(fields);
    }
}

// EXTERNAL MODULE: ./src/llm/protocols/messages.ts
var messages = __webpack_require__(51621);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
;// CONCATENATED MODULE: ./src/llm/quirks.ts



function withoutParam(name) {
    return {
        sign: new RegExp(`\\b${name}\\b`),
        mend: ({ params: { [name]: _, ...params } }) => ({ params }),
        effect: `${name}, so it is left out`,
    };
}
function withoutTag(tag, sign) {
    return { sign, mend: ({ tags }) => ({ tags: tags.filter((other) => other !== tag) }), ours: true };
}
const FORMAT = /response_format|json_schema|json_object|response_?schema|structured output|json mode|(text|output_config)\.format|output_config(?!\.)/i;
/** In the order in which they are tried and applied. */
const QUIRKS = {
    prompt_cache: {
        sign: /prompt_cache|cache_control/,
        mend: () => ({ cache: undefined, cacheKey: undefined }),
        ours: true,
    },
    service_tier: { sign: /service.tier|\bflex\b/i, mend: () => ({ flex: false }), ours: true },
    seed_tag: withoutTag('seed', /\bseed\b/),
    user_tag: withoutTag('user', /^user$|["'`]user["'`]|user_id|\bmetadata\b/),
    short_schema: {
        sign: new RegExp(`\\$ref|\\$defs|${FORMAT.source}`, 'i'),
        mend: ({ format }) => ({ format: typeof format === 'object' ? { ...format, short: undefined } : format }),
        ours: true,
    },
    // OpenRouter does not say which parameter it found no provider for, and this is the likeliest.
    logprobs: {
        sign: /log_?probs|log probabilities|^include|handle the requested parameters/i,
        mend: () => ({ topLogprobs: undefined }),
        effect: 'logprobs, so scores are not weighted by probability',
    },
    max_completion_tokens: { sign: /\bmax_tokens\b/, mend: () => ({ newerCapName: true }) },
    token_cap: { sign: /max_(completion_|output_)?tokens/, mend: () => ({ maxTokens: undefined }) },
    // These come before `temperature`, so that it is the one that stays when a pair is refused.
    top_p: withoutParam('top_p'),
    top_k: withoutParam('top_k'),
    seed: withoutParam('seed'),
    temperature: {
        sign: /\btemperature\b|handle the requested parameters/i,
        mend: () => ({ temperature: undefined }),
        effect: 'temperature, so it is left out',
    },
    reasoning_effort: {
        sign: /(\b|_)effort\b|^reasoning$|\bthinking\b/,
        mend: () => ({ reasoningEffort: undefined }),
        effect: 'reasoning_effort, so it is left out',
    },
    json_schema: {
        sign: FORMAT,
        mend: ({ format }) => ({ format: format && 'json' }),
        effect: 'a reply schema, so the prompt alone asks for the format',
    },
    json_mode: { sign: FORMAT, mend: () => ({ format: undefined }) },
};
const ALL = Object.entries(QUIRKS);
/** What an endpoint refuses in requests of one kind, learned from its errors. */
class Quirks {
    store;
    protocol;
    known = new Set();
    unsaved = new Set();
    allowed;
    keyOf;
    /** The effects of those that this run learned. */
    effects = [];
    constructor(store, protocol, onlyOurs, kind) {
        this.store = store;
        this.protocol = protocol;
        // Endpoints gain features, so each month starts afresh. A refused call is free.
        const month = new Date().toISOString().slice(0, 7);
        this.keyOf = (name) => (0,hash/* digest */.b)('quirk', kind, month, name);
        this.allowed = ALL.filter(([, quirk]) => quirk.ours || !onlyOurs);
        for (const [name] of this.allowed)
            if (store.get(this.keyOf(name), schemas/* literal */.euz(true)))
                this.known.add(name);
    }
    /** The call, mended for all that is known and for the `suspected` too. */
    apply(call, suspected = []) {
        const mended = { ...call };
        for (const [name, { mend }] of this.allowed) {
            if (this.known.has(name) || suspected.includes(name))
                Object.assign(mended, mend(mended));
        }
        return mended;
    }
    /** Whether `sent` is worth another try after this complaint, now that it would be mended. */
    learn(sent, complaint, remember) {
        const [name] = this.allowed.find(([, quirk]) => quirk.sign.test(complaint) && this.alters(quirk, sent)) ?? [];
        if (!name)
            return false;
        if (remember && !this.known.has(name))
            this.unsaved.add(name);
        this.known.add(name);
        return true;
    }
    /** The first thing of our own in a call, which a refusal that names nothing may have been about. */
    suspect(sent) {
        return this.allowed.find(([, quirk]) => quirk.ours && this.alters(quirk, sent))?.[0];
    }
    /** For the rest of this run only, since it rests on a guess. */
    assume(...names) {
        for (const name of names)
            this.known.add(name);
    }
    /** Remembers the quirks for later runs, once a reply has shown that mending them works. */
    confirm() {
        for (const [name, { effect }] of this.allowed) {
            if (!this.unsaved.delete(name))
                continue;
            this.store.put(this.keyOf(name), true);
            if (effect)
                this.effects.push(effect);
        }
    }
    alters({ mend }, call) {
        return !(0,external_node_util_.isDeepStrictEqual)(this.protocol.encode(call), this.protocol.encode({ ...call, ...mend(call) }));
    }
}

// EXTERNAL MODULE: ./src/llm/request.ts
var request = __webpack_require__(11394);
;// CONCATENATED MODULE: ./src/llm/client.ts












const READ_ATTEMPTS = 3;
const MOST_CONTINUATIONS = 5;
const CAP_GROWTH = 4;
const LARGEST_TOKEN_CAP = 32_768;
/** The same text, five times running, up to the end. */
const LOOP = /([\s\S]{10,100})\1{4}[\s\S]{0,100}$/;
/** When this many requests have failed and none has gone well, the rest would fail too. */
const HOPELESS_TO_HALT = 100;
/** About the time in which a hosted endpoint, and a local one, can refuse a request. */
const HEAD_START_MS = { hosted: 1000, local: 30 };
/** The Responses API allows no lower cap. */
const SMALLEST_TOKEN_CAP = 16;
const WORTH_ANOTHER_SAMPLE = ['capped', 'unusable', 'withheld'];
/** Gets usable replies from one model. */
class ModelClient {
    parts;
    store;
    connection;
    promptCache = new PromptCache();
    kinds = new Map();
    replyIds = new Set();
    replies = new Set();
    succeeded = false;
    hopeless = 0;
    /** What a reasoning model has turned out to need. */
    tokenFloor = 0;
    constructor(parts, store) {
        this.parts = parts;
        this.store = store;
        this.connection = new Connection(parts);
    }
    async ask(ask, sample) {
        return this.promptCache.send(ask, (cacheFields) => this.parts.throttle.request(async () => {
            const call = { ...callFor(ask), ...cacheFields };
            const result = await this.untilRead(ask, { ...this.kindOf(ask, sample), request: ask, call }, sample);
            if ('value' in result)
                this.succeeded = true;
            // Any other failure is this request's own, and says nothing of the other side's.
            else if (result.failure === 'error' && !this.succeeded && ++this.hopeless >= HOPELESS_TO_HALT) {
                this.connection.halt(result);
            }
            return result;
        }));
    }
    /** What this run has learned that the model refuses, where that bears on the results. */
    refusals() {
        return [...new Set([...this.kinds.values()].flatMap(({ quirks }) => quirks.effects))];
    }
    /** An endpoint may refuse one setting only beside another, so a lesson holds only for the same combination. */
    kindOf(request, { proven }) {
        const { role, api, model, params = {}, preferences } = request;
        const { url, protocol } = this.parts.endpoint;
        const kind = JSON.stringify([preferences?.reasoningEffort, preferences?.temperature, Object.keys(params)]);
        return (0,remember/* remember */.kY)(this.kinds, kind, () => ({
            quirks: new Quirks(this.store, protocol, role === 'target', (0,hash/* digest */.b)(url, api, role, model, kind)),
            headStart: new HeadStart(proven || this.succeeded ? 0 : HEAD_START_MS[url.startsWith('https:') ? 'hosted' : 'local']),
        }));
    }
    async untilRead(ask, outgoing, sample) {
        let cap = outgoing.call.maxTokens;
        for (let tries = 1;; tries++) {
            cap &&= Math.max(cap, this.tokenFloor);
            const nonce = sample.repeat || tries > 1 ? nonceOf(sample.key, tries, tries > 1 && this.store.epoch) : undefined;
            const sent = await this.wholeReply({ ...outgoing, call: { ...outgoing.call, maxTokens: cap, nonce } });
            const read = 'reply' in sent ? ((await this.cutError(outgoing, sent.reply)) ?? readReply(ask, sent.reply)) : sent;
            if ('value' in read && tries > 1)
                this.tokenFloor = Math.max(this.tokenFloor, cap ?? 0);
            if (!('kind' in read))
                return read;
            if (tries === READ_ATTEMPTS || !WORTH_ANOTHER_SAMPLE.includes(read.kind))
                return this.connection.failure(read, ask);
            if (read.kind === 'unusable')
                outgoing.quirks.assume('short_schema');
            if (read.kind === 'capped')
                cap &&= Math.max(cap, Math.min(cap * CAP_GROWTH, LARGEST_TOKEN_CAP));
        }
    }
    /** Anthropic pauses a long run of its own tools, such as web search, and goes on when it is sent the reply so far. */
    async wholeReply(outgoing) {
        const { call } = outgoing;
        let sent = await this.freshReply(outgoing);
        for (let left = MOST_CONTINUATIONS; left > 0 && 'reply' in sent && sent.reply.finishReason === 'paused'; left--) {
            const { message, resume } = sent.reply;
            const longer = { ...call, messages: [...call.messages, message], params: { ...call.params, ...resume } };
            const next = await this.sendAcceptably({ ...outgoing, call: longer });
            sent = 'reply' in next ? { ...next, reply: joined(sent.reply, next.reply) } : next;
        }
        return sent;
    }
    /** A gateway that ignores our tags gives itself away by sending a reply twice. From then on the text differs too. */
    async freshReply(outgoing) {
        const tagged = outgoing.call.nonce !== undefined && outgoing.quirks.apply(outgoing.call).tags.length > 0;
        const sent = await this.sendAcceptably(outgoing);
        if (!('reply' in sent) || !this.wasSeen(outgoing, sent.reply) || !tagged)
            return sent;
        outgoing.quirks.assume('seed_tag', 'user_tag');
        return this.sendAcceptably(outgoing);
    }
    wasSeen({ request }, { id, message }) {
        // Some servers give every reply one id, and some draw it from a thousand.
        if (this.replyIds.size < 2)
            this.replyIds.add(id);
        const reply = (0,hash/* digest */.b)(id, message, request.identity ?? request.messages);
        const seen = this.replies.has(reply);
        this.replies.add(reply);
        return seen && this.replyIds.size > 1;
    }
    /** A request must not fail over something that we added, even where the endpoint does not say what it dislikes. */
    async sendAcceptably(outgoing) {
        const { call, quirks } = outgoing;
        for (const suspected = [];;) {
            // Taken now, since another request may teach more while this one is away.
            const mended = quirks.apply(call, suspected);
            const sent = await this.connection.send({ ...outgoing, suspected });
            if ('reply' in sent)
                quirks.assume(...suspected.slice(-1));
            const next = 'kind' in sent && sent.kind === 'invalid' && quirks.suspect(mended);
            if (!next)
                return sent;
            suspected.push(next);
        }
    }
    /** A count that may be the mark of a cut is one if a longer prompt gives the same count. */
    async cutError(outgoing, reply) {
        const { request, call } = outgoing;
        let cut = (0,tokens/* wasCut */.Eu)(request, reply);
        if (cut === 'perhaps') {
            const longer = { ...withSuffix(call, ' .'.repeat(SMALLEST_TOKEN_CAP)), maxTokens: SMALLEST_TOKEN_CAP };
            const probe = await this.connection.send({ ...outgoing, call: longer });
            cut = !('reply' in probe) || probe.reply.tokens?.input === reply.tokens?.input;
        }
        return cut ? tooLong(request, `${this.parts.endpoint.host} silently truncated it`, 'unfit') : undefined;
    }
}
function joined(first, next) {
    const [before, after] = [first.tokens, next.tokens];
    return {
        ...next,
        content: first.content + next.content,
        toolCalls: [...first.toolCalls, ...next.toolCalls],
        message: { ...next.message, content: [first, next].flatMap(({ message }) => (0,protocol/* partsOf */.CI)(message.content)) },
        resume: next.resume ?? first.resume,
        tokens: before && after && { input: before.input + after.input, output: before.output + after.output },
        latencyMs: first.latencyMs + next.latencyMs,
        costUsd: first.costUsd === null || next.costUsd === null ? null : first.costUsd + next.costUsd,
    };
}
/** Why a reply is not what the application would have got. A cut at the application's own cap is, so it is read. */
function unfinished({ role, model, api, params = {} }, { finishReason }) {
    const subject = `The reply of the ${role} ${model}`;
    if (finishReason === 'paused') {
        const problem = `${subject} was still paused after ${MOST_CONTINUATIONS} requests to continue it`;
        return { kind: 'unfit', problem, remedy: "Lower `max_uses` on the provider's own tools." };
    }
    if (finishReason !== 'length' || role !== 'target' || api !== 'anthropic' || params.max_tokens)
        return undefined;
    return {
        kind: 'unfit',
        problem: `${subject} was cut off. The API demands max_tokens, and the target sets none, so ${(0,messages/* addedCap */.J)(params)} was sent`,
        remedy: "Add your application's own cap to the target, as `params: { max_tokens: … }`.",
    };
}
function readReply(ask, reply) {
    const { content, finishReason, toolCalls } = reply;
    const filtered = finishReason === 'content_filter';
    const notWhole = unfinished(ask, reply);
    if (notWhole)
        return notWhole;
    try {
        if (finishReason === 'malformed')
            throw new request/* UnusableReply */.M('failed its schema, or stopped for an unknown reason');
        if (filtered && !content && toolCalls.length === 0 && !ask.readsWithheld)
            throw new request/* UnusableReply */.M();
        return { value: ask.read(reply) };
    }
    catch (error) {
        if (!(error instanceof request/* UnusableReply */.M))
            throw error;
        const how = filtered ? "was stopped by the provider's content filter" : error.message;
        const problem = `The reply of the ${ask.role} ${ask.model} ${how}, in ${READ_ATTEMPTS} tries`;
        if (filtered)
            return { kind: 'withheld', problem, remedy: `Reword the case, or relax the filter for the ${ask.role}.` };
        // A small model can loop inside a reason. More room would only let it loop for longer.
        const looped = content.trimStart().startsWith('{') && LOOP.test(content.slice(-600));
        if (finishReason !== 'length' || looped) {
            return { kind: 'unusable', problem, remedy: 'Run again; if it persists, use another model.' };
        }
        const remedy = 'Raise max_tokens, lower reasoning_effort, or give the model a larger context window.';
        return { kind: 'capped', problem, remedy };
    }
}

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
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
    start() {
        return { at: performance.now(), answers: this.answers, slowdowns: this.slowdowns };
    }
    answeredSince(start) {
        return this.answers > start.answers;
    }
    /** Aborts `send` once the endpoint has answered nothing for `timeoutMs`. Waiting in a queue that moves does not count. */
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
    answered(start, timeoutMs) {
        this.answers += 1;
        this.lastAnswerAt = performance.now();
        const tookMs = this.lastAnswerAt - start.at;
        this.quickestMs = Math.min(this.quickestMs, tookMs);
        const fairWaitMs = Math.max(timeoutMs / 2, 4 * this.quickestMs);
        if (tookMs <= fairWaitMs)
            this.resize(this.limit + 1 / this.limit);
        // It sat in the server's own queue. Keep no more there than the server gets through in a fair wait.
        else
            this.resize(Math.min(this.limit, ((this.answers - start.answers) * fairWaitMs) / tookMs));
    }
    /** Divides the limit, once for all the attempts that left together. Says whether this was the first of them. */
    slowDown(start, divisor) {
        if (start.slowdowns !== this.slowdowns)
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

;// CONCATENATED MODULE: ./src/llm/clients.ts




/** Enough for both sides of a usual suite to go out in one round. */
const DEFAULT_CONCURRENCY = 128;
/** A client for each model, and a throttle for each address. Only a run that really calls a model loads this. */
class Clients {
    parts;
    store;
    concurrency;
    clients = new Map();
    throttles = new Map();
    constructor(parts, store, concurrency = DEFAULT_CONCURRENCY) {
        this.parts = parts;
        this.store = store;
        this.concurrency = concurrency;
        (0,prices/* preloadPrices */.g1)();
    }
    for({ role, model }, endpoint) {
        const throttle = (0,remember/* remember */.kY)(this.throttles, endpoint.url, () => new Throttle(this.concurrency));
        const clients = (0,remember/* remember */.kY)(this.clients, endpoint, () => new Map());
        return (0,remember/* remember */.kY)(clients, `${role} ${model}`, () => new ModelClient({ ...this.parts, endpoint, throttle }, this.store));
    }
    notes() {
        return [...this.clients.values()]
            .flatMap((clients) => [...clients])
            .flatMap(([name, client]) => {
            const refusals = client.refusals();
            return refusals.length > 0 ? `The ${name} refuses ${refusals.join('; and ')}.` : [];
        });
    }
}


/***/ })

};
