export const id = 654;
export const ids = [654];
export const modules = {

/***/ 39630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ Observer)
});

// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(90299);
// EXTERNAL MODULE: ./src/core/remember.ts
var remember = __webpack_require__(45704);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/core/values.ts
var values = __webpack_require__(14101);
// EXTERNAL MODULE: ./src/stats/numbers.ts
var numbers = __webpack_require__(57901);
// EXTERNAL MODULE: ./src/calls/reading.ts
var reading = __webpack_require__(31173);
;// CONCATENATED MODULE: ./src/calls/call-log.ts





/** A client that has read a stream's last event may answer its case before the provider has ended the reply. */
const ENDING_MS = 250;
function declaresTools({ request }) {
    return (0,values/* asList */.DD)(request.identity.body.tools ?? undefined).length > 0;
}
/** The calls of one trial, or those of a program that are tied to no trial. */
class CallLog {
    /** How much longer its calls took at the provider than they did here. Waiting out a failure makes it negative. */
    lagMs = 0;
    /** Whether its replies are replayed at the pace at which they were made. */
    paced = false;
    byRequest = new Map();
    standing = new Set();
    providerTime = 0;
    /** In order. A request that failed and was sent again is there once. */
    get calls() {
        return [...this.standing];
    }
    get size() {
        return this.standing.size;
    }
    add(request, family, answer) {
        const equal = (0,remember/* remember */.kY)(this.byRequest, request.hash, () => new Set());
        const failed = [...equal].find(({ reply }) => reply.ending === 'broken' || (reply.outage && reply.ending));
        for (const calls of failed ? [equal, this.standing] : [])
            calls.delete(failed);
        const taken = new Set([...equal].filter((call) => call.family === family).map((call) => call.occurrence));
        let occurrence = 0;
        while (taken.has(occurrence))
            occurrence++;
        const call = { request, family, occurrence, at: performance.now(), ...answer(occurrence) };
        for (const calls of [equal, this.standing])
            calls.add(call);
        return call;
    }
    /** Keeps the time that the calls would have taken, where those that overlap here would have overlapped there. */
    async time(reply, playing) {
        const started = performance.now() + this.lagMs;
        await playing;
        if (reply.ending !== 'whole')
            return;
        this.providerTime = Math.max(this.providerTime, started + reply.ms);
        this.lagMs = this.providerTime - performance.now();
    }
    /** Waits until the replies that have ended are charged and stored, and says what the calls come to. */
    async settle() {
        const { calls } = this;
        const ended = ({ reply }) => reply.ending !== undefined;
        const settled = (some) => Promise.all(some.map(({ reply }) => reply.settled));
        if (!calls.every(ended))
            await Promise.race([settled(calls), (0,promises_.setTimeout)(ENDING_MS)]);
        await settled(calls.filter(ended));
        const replayedAt = calls.find(({ reply }) => reply.epoch)?.at ?? Number.POSITIVE_INFINITY;
        return {
            failed: calls.find(({ reply }) => reply.outage),
            isReplayable: calls.every(({ key, reply }) => key && reply.ending === 'whole'),
            epochs: [...new Set(calls.map(({ reply }) => reply.epoch))],
            limit: calls.find(({ limit }) => limit)?.limit,
            declaresTools: calls.some(declaresTools),
            rejectedAfterReplay: calls.filter(({ reply, at }) => reply.isRejection && !reply.epoch && at > replayedAt),
        };
    }
    /** The figures that its replies show. A total is left out if any part of it is unknown. */
    shown(mask) {
        const answered = this.calls.filter(({ reply }) => !reply.isRejection);
        const readings = answered.map((call) => ({ call, ...(0,reading/* readReply */.Xw)((0,reading/* eventsIn */.pd)(mask(call.reply.body.toString()))) }));
        const total = (parts) => parts.length === 0 || parts.includes(undefined) ? undefined : (0,numbers/* sum */.cz)(parts);
        const last = readings.findLast(({ toolCalls }) => toolCalls);
        const withTools = readings.filter(({ call }) => declaresTools(call));
        const knowsTools = withTools.length > 0 && withTools.every(({ toolCalls }) => toolCalls);
        return {
            cost_usd: total(answered.map(({ reply }) => reply.costUsd)),
            tokens: total(readings.map(({ tokens }) => tokens && tokens.input + tokens.output)),
            model: last && (last.model || last.call.request.model),
            tool_calls: knowsTools ? readings.flatMap(({ toolCalls = [] }) => toolCalls) : undefined,
        };
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(34398);
// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(58198);
;// CONCATENATED MODULE: ./src/calls/credentials.ts



/** Headers and query parameters that carry a credential, whatever its variable is called. */
const CARRIERS = /^(authorization|(x-(goog-)?)?api-key|key|openai-(organization|project))$/;
/** A credential counts as the name of the variable that holds it, so a new key, or none, leaves a request the same. */
class Credentials {
    store;
    application;
    /** For each variable that is empty now, and whose value the application has sent before: a value to send in its place. */
    placeholders = {};
    holders = new Map();
    secrets;
    noted = new Set();
    constructor(env, store, application) {
        this.store = store;
        this.application = application;
        this.secrets = (0,secrets/* secretsIn */.VY)(env, 'message');
        for (const name of Object.keys(env).sort()) {
            let value = env[name]?.trim();
            // Variables that held one key get one placeholder, since either may be the one that is read.
            const first = value === '' && store.get(this.keyOf(name), schemas/* string */.YjP())?.value;
            if (first)
                value = this.placeholders[name] = `rubric-gate-placeholder-${(0,hash/* digest */.b)(first)}`;
            if (value)
                this.holders.set(value, [...(this.holders.get(value) ?? []), name]);
        }
    }
    /** A header or parameter as it counts in a request, and the variable that it came from, if it is a credential. */
    describe(name, value) {
        const credential = value.replace(/^bearer /i, '');
        const names = this.holders.get(credential) ?? [];
        const isCredential = CARRIERS.test(name) || this.secrets.has(credential) || names.some((held) => held in this.placeholders);
        if (!isCredential)
            return { shown: value };
        const [variable] = names;
        const scheme = value.slice(0, value.length - credential.length);
        return { shown: scheme + (variable ? `$${variable}` : `[hidden ${(0,hash/* digest */.b)(credential).slice(0, 8)}]`), variable };
    }
    /** Has later runs give a placeholder to this variable, and to any other with its value, when they are empty. */
    note(variable) {
        if (this.noted.has(variable))
            return;
        this.noted.add(variable);
        for (const name of [...this.holders.values()].find(([first]) => first === variable) ?? []) {
            if (!this.store.get(this.keyOf(name), schemas/* string */.YjP()))
                this.store.put(this.keyOf(name), variable);
        }
    }
    keyOf(name) {
        return (0,hash/* digest */.b)('credential/1', this.application, name);
    }
}

// EXTERNAL MODULE: ./src/calls/outlines.ts
var outlines = __webpack_require__(62310);
// EXTERNAL MODULE: ./src/calls/providers.ts
var providers = __webpack_require__(88067);
// EXTERNAL MODULE: ./src/llm/prices.ts
var prices = __webpack_require__(57853);
// EXTERNAL MODULE: ./src/llm/tokens.ts
var llm_tokens = __webpack_require__(26881);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/calls/reply.ts


/** A provider's reply, while it arrives or as it was stored. Base and head may both be listening to one. */
class Reply {
    /** Undefined until the provider has answered. */
    head;
    /** Times run from the start of the attempt that was answered. */
    chunks = [];
    /** `declined`: the application has to make this call itself. `broken`: it was cut off, by either end. */
    ending;
    /** The provider's latest failure, for as long as no later attempt has got past it. */
    outage;
    /** The run that stored it, if it was read from the store. */
    epoch;
    /** What it cost when it was made, if the price is known. */
    costUsd;
    /** Resolves once it has ended, and has been charged and stored. */
    settled = Promise.resolve();
    /** Aborted when the last listener has gone. */
    abandoned = new AbortController();
    listeners = 0;
    changes = new external_node_events_.EventEmitter().setMaxListeners(0);
    get ms() {
        return this.chunks.at(-1)?.ms ?? this.head?.ms ?? 0;
    }
    /** The provider rejected the request, as it does a prompt that is too long. That is for the application to handle. */
    get isRejection() {
        return !this.outage && (this.head?.status ?? 0) >= 400;
    }
    get body() {
        return Buffer.concat(this.chunks.map(({ bytes }) => bytes));
    }
    /** Wakes the listeners. Call it after each change. */
    changed() {
        this.changes.emit('change');
    }
    /** The relay's own answer, where the call is not to be made. No SDK tries a 400 again. */
    refuse(outage) {
        this.head = { status: 400, headers: { 'content-type': 'application/json' }, ms: 0 };
        this.chunks.push({ bytes: Buffer.from(JSON.stringify({ error: { message: outage.message } })), ms: 0 });
        this.outage = outage;
        this.ending = 'whole';
        this.changed();
    }
    /** Passes it on as it arrives, and no faster than `speed` times the pace at which it first came. */
    async play(response, speed) {
        const started = performance.now();
        const reach = async (ms) => {
            const wait = started + ms / speed - performance.now();
            if (wait >= 1)
                await (0,promises_.setTimeout)(wait, undefined, { ref: false });
        };
        const until = async (isReady) => {
            while (!isReady() && !this.ending && !response.closed)
                await (0,external_node_events_.once)(this.changes, 'change');
        };
        this.listeners++;
        response.once('close', () => {
            if (--this.listeners === 0)
                this.abandoned.abort();
            this.changed();
        });
        await until(() => this.head);
        if (!this.head)
            return;
        await reach(this.head.ms);
        response.writeHead(this.head.status, this.head.headers);
        // Most bodies come with their head, and one write is quicker than three.
        await (0,promises_.setImmediate)();
        if (this.chunks.length === 0 || speed === 1)
            response.flushHeaders();
        for (let next = 0; !response.closed; next++) {
            await until(() => this.chunks[next]);
            const chunk = this.chunks[next];
            if (!chunk)
                break;
            await reach(chunk.ms);
            response.write(chunk.bytes);
        }
        if (this.ending === 'whole')
            response.end();
        else
            response.socket?.end();
    }
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/core/json.ts
var json = __webpack_require__(86153);
;// CONCATENATED MODULE: ./src/calls/stored-replies.ts





const storedSchema = schemas/* object */.Ikc({
    head: schemas/* object */.Ikc({ status: schemas/* number */.aig(), headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()), ms: schemas/* number */.aig() }),
    /** Deflated, in base64: a stream spends some 200 bytes on each token. */
    body: schemas/* base64 */.K39(),
    /** When each chunk came, and its size. */
    chunks: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* number */.aig(), schemas/* number */.aig()])),
    costUsd: schemas/* number */.aig().optional(),
});
const LARGEST_REPLY = 8 * 2 ** 20;
/** Others may name the account, or hold a cookie. */
const KEPT_HEADERS = /^(content-type|(x-)?request-id)$/;
const JSON_STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
/** No JSON text holds a raw NUL. */
const MARK = '\0';
/** Shorter strings are names and settings. */
const SHORTEST_PASSAGE = 16;
function passagesIn(value) {
    if (typeof value === 'string')
        return value.length >= SHORTEST_PASSAGE ? [value] : [];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(passagesIn) : [];
}
/** Some APIs repeat the instructions and tools in each reply. The store holds only their places in the request. */
function withoutEchoes(text, request) {
    const places = new Map(passagesIn(request.identity.body).map((passage, place) => [passage, place]));
    return text.replace(JSON_STRING, (written) => {
        const place = written.length > SHORTEST_PASSAGE ? places.get((0,json/* parseJson */.qF)(written)) : undefined;
        return place === undefined ? written : `${MARK}${place}${MARK}`;
    });
}
function withEchoes(text, request) {
    const passages = passagesIn(request.identity.body);
    return text
        .split(MARK)
        .map((piece, index) => (index % 2 ? JSON.stringify(passages[Number(piece)]) : piece))
        .join('');
}
/** A reply that is not text is left out, and so is one that would crowd the judgements out of the store. */
function storeReply(store, key, request, reply, mask) {
    const { head, body, costUsd } = reply;
    if (!head || body.length > LARGEST_REPLY || !(0,external_node_buffer_.isUtf8)(body) || body.includes(MARK))
        return;
    const headers = Object.fromEntries(Object.entries(head.headers).filter(([name]) => KEPT_HEADERS.test(name)));
    store.put(key, {
        head: { ...head, headers },
        body: (0,external_node_zlib_.deflateSync)(mask(withoutEchoes(body.toString(), request))).toString('base64'),
        chunks: reply.chunks.map(({ ms, bytes }) => [ms, bytes.length]),
        costUsd,
    });
}
function storedReply(store, key, request) {
    const stored = store.get(key, storedSchema);
    if (!stored)
        return undefined;
    const { head, body, chunks, costUsd } = stored.value;
    const bytes = Buffer.from(withEchoes((0,external_node_zlib_.inflateSync)(Buffer.from(body, 'base64')).toString(), request));
    const reply = new Reply();
    let start = 0;
    for (const [index, [ms, size]] of chunks.entries()) {
        // An echo may now be spelt with other escapes, so the last chunk takes whatever is left.
        reply.chunks.push({ ms, bytes: bytes.subarray(start, index < chunks.length - 1 ? start + size : undefined) });
        start += size;
    }
    return Object.assign(reply, { head, costUsd, ending: 'whole', epoch: stored.epoch });
}

// EXTERNAL MODULE: ./src/http/fetch.ts
var fetch = __webpack_require__(50576);
// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(28902);
// EXTERNAL MODULE: ./src/llm/protocols/protocol.ts
var protocol = __webpack_require__(78349);
// EXTERNAL MODULE: ./src/core/long-integers.ts
var long_integers = __webpack_require__(565);
;// CONCATENATED MODULE: ./src/calls/request.ts





/** These describe one connection, and are not passed on to the next. */
const HOP_HEADERS = /^(host|connection|keep-alive|expect|te|upgrade|transfer-encoding|content-(length|encoding)|accept-encoding|proxy-.*|x-rubric-gate-.*)$/;
/** What an SDK or a tracer changes by itself. Any other header counts, so an unknown one costs a call and hides nothing. */
const INCIDENTAL_HEADERS = /^(accept|accept-language|user-agent|sec-fetch-.*|x-stainless-.*|x-goog-api-client|idempotency-key|x-(client-)?request-id|traceparent|tracestate|baggage|sentry-trace)$/;
/** The model reads these objects as text, so the order of their keys counts. */
const READ_IN_ORDER = ['properties', 'input', 'args', 'response'];
function withSortedKeys(value) {
    if (Array.isArray(value))
        return value.map(withSortedKeys);
    if (!(0,values/* isFields */.Ce)(value))
        return value;
    const inner = (key) => READ_IN_ORDER.includes(key) && (0,values/* isFields */.Ce)(value[key]) ? value[key] : withSortedKeys(value[key]);
    return Object.fromEntries(Object.keys(value)
        .sort()
        .map((key) => [key, inner(key)]));
}
/** Undefined for a request that names no model: other services have paths such as /messages too. */
function readRequest(url, received, bytes, known) {
    const text = bytes.toString();
    const parsed = (0,json/* parseJson */.qF)(text);
    if (!(0,values/* isFields */.Ce)(parsed) || (0,values/* nestsTooDeep */.qK)(parsed))
        return undefined;
    const model = typeof parsed.model === 'string' ? parsed.model : (0,providers/* modelInPath */.c4)(url);
    if (!model)
        return undefined;
    const credentials = [];
    const counted = ([name, value]) => {
        const { shown, variable } = known.describe(name, value);
        if (variable)
            credentials.push(variable);
        return [name, name === 'content-type' ? value.replace(/; ?charset=utf-8$/i, '') : shown];
    };
    const passed = Object.entries(received).flatMap(([name, value]) => HOP_HEADERS.test(name) ? [] : [[name, String(value)]]);
    const query = [...url.searchParams].map((pair) => counted(pair).join('=')).join('&');
    const exact = (0,long_integers/* exactJson */.ip)(text, parsed);
    const identity = {
        address: `${url.origin}${url.pathname}${query && `?${query}`}`,
        headers: Object.fromEntries(passed
            .filter(([name]) => !INCIDENTAL_HEADERS.test(name))
            .map(counted)
            .sort()),
        body: withSortedKeys(exact ? (0,long_integers/* withDigits */.hN)(exact) : parsed),
    };
    return { url, headers: Object.fromEntries(passed), bytes, model, identity, hash: (0,hash/* digest */.b)(identity), credentials };
}

;// CONCATENATED MODULE: ./src/calls/upstream.ts
// Makes an application's call at its real address, and waits out the provider's failures.








/** Ten attempts outlast a limit that is counted by the minute. */
const ATTEMPTS = { throttled: 10, failing: 5 };
const LONGEST_RETRY_AFTER_MS = 300_000;
/** This many calls in a row that fail every attempt show that the provider is down. Later calls get one attempt. */
const FAILURES_TO_GIVE_UP = 5;
/** Node's codes for a TLS handshake that failed. The application may trust, or hold, a certificate that we do not. */
const TLS_FAILURE = /CERT|^ERR_(SSL|TLS)_|^UNABLE_TO_/;
/** The provider's own failures, as it names them inside a reply that began with 200. */
const FAILURE_TYPES = ['api_error', 'overloaded_error', 'rate_limit_error', 'rate_limit_exceeded', 'server_error'];
function outageAt({ url }, what, remedy) {
    return { failure: 'error', message: `The application's model provider, ${url.host}, ${what}. ${remedy}` };
}
function lostConnection(request, cause) {
    const remedy = 'Run again when it is back. If it is up, check the address, HTTPS_PROXY and NO_PROXY.';
    return outageAt(request, `could not be reached (${cause})`, remedy);
}
/** Undefined for a status that is the application's to handle. */
function failureIn(request, { status, headers }, text) {
    const [body] = (0,reading/* eventsIn */.pd)(text);
    const { code, type } = (0,protocol/* readError */.lS)(body);
    const failed = (what, remedy, attempts = 1) => {
        return { outage: outageAt(request, `${what} (HTTP ${status})`, remedy), attempts, status, headers, text };
    };
    if (status === 402 || [code, type].includes('insufficient_quota')) {
        return failed('says that the quota or credit is spent', 'Add credit, then run again.');
    }
    // Gemini refuses a key with 400, and OpenRouter's moderation refuses a prompt with 403.
    const refusesKey = status === 401 || (0,values/* valueAt */.fK)(body, ['error', 'details', 0, 'reason']) === 'API_KEY_INVALID';
    if (refusesKey || (status === 403 && !(0,values/* valueAt */.fK)(body, ['error', 'metadata', 'flagged_input']))) {
        const [variable] = request.credentials;
        const remedy = variable ? `Set ${variable} to a valid key.` : 'Check which variable the application reads it from.';
        return failed('refused its key', remedy);
    }
    if (status !== 408 && status !== 429 && status < 500)
        return undefined;
    const mayPass = (0,retry/* isTransient */.dg)(status) && headers.get('x-should-retry') !== 'false';
    const attempts = mayPass ? ATTEMPTS[status === 429 ? 'throttled' : 'failing'] : 1;
    return status === 429
        ? failed('keeps refusing calls over its rate limit', "Run again later, or lower the target's concurrency.", attempts)
        : failed('keeps failing', 'Run again when the service is back.', attempts);
}
function reportsFailure(event) {
    const error = event.error ?? (0,values/* valueAt */.fK)(event, ['response', 'error']) ?? (0,values/* valueAt */.fK)(event, ['choices', 0, 'error']);
    const { code, type } = (0,protocol/* readError */.lS)(error ?? (event.type === 'error' ? event : {}));
    return (0,retry/* isTransient */.dg)(Number(code)) || FAILURE_TYPES.includes(code) || FAILURE_TYPES.includes(type);
}
function passedHeaders(headers) {
    return Object.fromEntries([...headers].filter(([name]) => !HOP_HEADERS.test(name)));
}
class Upstream {
    fetch;
    providers = new Map();
    loaded;
    /** `env` names the proxy. How long a call may take is for the application to say. */
    constructor(env) {
        this.fetch = (0,fetch/* proxiedFetch */.iR)(env, Number.POSITIVE_INFINITY);
    }
    /** Fills `reply` in as it arrives, but for its ending, which is returned. Never rejects. */
    async send(request, reply) {
        const { signal } = reply.abandoned;
        const provider = (0,remember/* remember */.kY)(this.providers, request.url.origin + request.model, () => ({
            answers: 0,
            failuresInARow: 0,
            resumesAt: 0,
        }));
        // Loading the HTTP client must not count in the first reply's time.
        this.loaded ??= this.fetch('data:,').catch(() => { });
        await this.loaded;
        for (let attempts = 1; !signal.aborted; attempts++) {
            const { answers } = provider;
            const failed = await this.attempt(request, reply);
            if (typeof failed === 'string') {
                if (reply.head)
                    Object.assign(provider, { answers: provider.answers + 1, failuresInARow: 0 });
                return failed;
            }
            const asked = (0,retry/* retryAfterMs */.Vs)(failed.headers, failed.text) ?? 0;
            const isDown = provider.failuresInARow >= FAILURES_TO_GIVE_UP || asked > LONGEST_RETRY_AFTER_MS;
            if (attempts >= failed.attempts || isDown) {
                provider.failuresInARow++;
                reply.outage = failed.outage;
                const headers = { ...passedHeaders(failed.headers), 'x-should-retry': 'false' };
                reply.head = { status: failed.status, headers, ms: 0 };
                reply.chunks.push({ bytes: Buffer.from(failed.text), ms: 0 });
                return 'whole';
            }
            provider.resumesAt = Math.max(provider.resumesAt, Date.now() + asked);
            const wait = Math.max(provider.resumesAt - Date.now(), 0) + (0,retry/* backoffMs */.jo)(attempts);
            // If the application gives up during the wait, this is why.
            reply.outage = { ...failed.outage, retryAt: Date.now() + wait };
            await (0,promises_.setTimeout)(wait, undefined, { signal }).catch(() => { });
            // A rate limit that lets other calls through will let this one through in its turn.
            if (failed.status === 429 && provider.answers > answers)
                attempts = Math.min(attempts, ATTEMPTS.failing);
        }
        return 'broken';
    }
    async attempt(request, reply) {
        const { signal } = reply.abandoned;
        const started = performance.now();
        const elapsed = () => Math.round(performance.now() - started);
        const { url, headers, bytes: body } = request;
        try {
            const response = await this.fetch(url.href, { method: 'POST', headers, body, signal, redirect: 'manual' });
            const { status } = response;
            const text = status >= 300 ? await response.text() : undefined;
            // Clients differ in whether they follow a redirect, and in what they send on.
            if (status >= 300 && status < 400)
                return 'declined';
            const failed = text !== undefined && failureIn(request, response, text);
            if (failed)
                return failed;
            reply.outage = undefined;
            reply.head = { status, headers: passedHeaders(response.headers), ms: elapsed() };
            reply.changed();
            for await (const chunk of text === undefined ? (response.body ?? []) : [text]) {
                reply.chunks.push({ bytes: Buffer.from(chunk), ms: elapsed() });
                reply.changed();
            }
        }
        catch (error) {
            if (signal.aborted)
                return (0,reading/* hasClosed */.J7)(reply.body.toString()) ? 'whole' : 'broken';
            const outage = lostConnection(request, (0,fetch/* causeOf */.rl)(error));
            if (reply.head) {
                reply.outage = { ...outage, retryAt: Date.now() };
                return 'broken';
            }
            if (TLS_FAILURE.test((0,fetch/* causeOf */.rl)(error)))
                return 'declined';
            return { outage, attempts: ATTEMPTS.failing, status: 502, headers: new Headers(), text: outage.message };
        }
        if (reply.head.status < 300 && (0,reading/* eventsIn */.pd)(reply.body.toString()).some(reportsFailure)) {
            reply.outage = { ...outageAt(request, 'failed while it answered', 'Run again.'), retryAt: Date.now() };
        }
        return 'whole';
    }
}

;// CONCATENATED MODULE: ./src/calls/replies.ts
// The same request gets the same reply: from the store, from the other side's call, or else from the provider.










/** Fast, and yet slow enough that calls which overlapped still do, and end in the same order. */
const REPLAY_SPEED = 50;
/** Each reply that is paced has to be this much slower than the last, so that only a few are. */
const SLOWER = 1.1;
class Replies {
    sources;
    credentials;
    upstream;
    mask;
    slowest = { call: 0, trial: 0 };
    prices;
    constructor(sources, credentials) {
        this.sources = sources;
        this.credentials = credentials;
        this.upstream = new Upstream(sources.env);
        this.mask = (0,secrets/* secretMasker */.c8)(sources.env, 'output');
    }
    /** With no `key`, the reply is made for this call alone. */
    to(request, key) {
        const { relay, store } = this.sources;
        const arriving = key ? relay.arriving.get(key) : undefined;
        if (arriving && (arriving.ending === 'whole' || !arriving.abandoned.signal.aborted))
            return arriving;
        const stored = key && storedReply(store, key, request);
        if (stored)
            return stored;
        const reply = new Reply();
        if (key)
            relay.arriving.set(key, reply);
        reply.settled = this.make(request, reply, key).finally(() => {
            if (key && relay.arriving.get(key) === reply)
                relay.arriving.delete(key);
        });
        return reply;
    }
    /** The slowest call and the slowest trial are replayed at their own pace, so that a timeout that is too short shows. */
    speedOf({ reply, key }, log) {
        if (!reply.epoch || this.sources.rehearses)
            return Number.POSITIVE_INFINITY;
        const isSlowest = (kind, ms = 0) => {
            if (ms <= this.slowest[kind] * SLOWER)
                return false;
            this.slowest[kind] = ms;
            return true;
        };
        if (log.size === 1) {
            log.paced ||= isSlowest('trial', this.sources.store.get((0,hash/* digest */.b)('duration', key), schemas/* number */.aig())?.value);
        }
        return isSlowest('call', reply.ms) || log.paced ? 1 : REPLAY_SPEED;
    }
    /** For calls that led to an answer. A rejection is stored only now, so that one which caused a crash is not repeated. */
    keep({ calls }, isTrial) {
        const { store } = this.sources;
        const made = calls.filter(({ reply }) => !reply.epoch);
        for (const { key, request, reply } of made) {
            if (key && reply.isRejection && !store.get(key, schemas/* unknown */.L5J()))
                storeReply(store, key, request, reply, this.mask);
        }
        if (isTrial && calls[0]?.key && calls.length > 1 && made.length === calls.length) {
            const duration = calls.reduce((ms, { reply }) => ms + reply.ms, 0);
            store.put((0,hash/* digest */.b)('duration', calls[0].key), duration);
        }
    }
    async make(request, reply, key) {
        const { store, account, price, rehearses } = this.sources;
        if (rehearses)
            return reply.refuse({ failure: 'not_stored', message: 'This request has no stored reply.' });
        const empty = request.credentials.find((variable) => variable in this.credentials.placeholders);
        if (empty) {
            const message = `The application made a model request that has no stored reply, and ${empty} is empty. Run again with that key set.`;
            return reply.refuse({ failure: 'no_key', message });
        }
        const priced = (tokens, model) => (0,prices/* costOf */.ho)(tokens, { role: 'target', model: request.model, messages: [], price }, request.url.href, model)
            // The table rejects counts that do not add up.
            .catch(() => null);
        const input = Math.ceil((0,llm_tokens/* tokensIn */.gF)([{ content: request.bytes.toString() }]));
        const charge = await account.reserveRequest(request.model, () => priced({ input, output: 0 }));
        if ('failure' in charge)
            return reply.refuse(charge);
        // Loading the price table would otherwise hold up the first replies, and count in their time.
        this.prices ??= priced({ input, output: 0 });
        await this.prices;
        reply.ending = await this.upstream.send(request, reply);
        reply.changed();
        // The application gets the end of its reply before any of this work is done.
        await (0,promises_.setImmediate)();
        if (!reply.head || reply.head.status >= 300)
            return charge();
        const text = reply.body.toString();
        const events = (0,reading/* eventsIn */.pd)(text);
        const { tokens, model } = (0,reading/* readReply */.Xw)(events);
        // A stream that was not asked for its usage gives none, and has about a token an event. The budget needs a figure.
        const charged = tokens ?? { input, output: events.length };
        const costUsd = await priced(charged, model || undefined);
        charge(charged, costUsd);
        reply.costUsd = (tokens && costUsd) ?? undefined;
        for (const variable of request.credentials)
            this.credentials.note(variable);
        const isStream = reply.head.headers['content-type']?.includes('event-stream');
        const isWhole = reply.ending === 'whole' && !reply.outage && (isStream ? (0,reading/* hasClosed */.J7)(text) : events.length > 0);
        if (key && isWhole)
            storeReply(store, key, request, reply, this.mask);
    }
}

;// CONCATENATED MODULE: ./src/calls/observer.ts









function isProxyOf(env, proxy) {
    const hostOf = (address = '') => {
        const whole = address.includes('://') ? address : `http://${address}`;
        return URL.canParse(whole) && new URL(whole).host;
    };
    return Object.entries(env).some(([name, value]) => /^https?_proxy$/i.test(name) && hostOf(value) === hostOf(proxy));
}
class Observer {
    options;
    /** Calls from a command, from `setup`, from a child process, or while a function's file loads. */
    untied = new CallLog();
    open = new Map();
    credentials;
    replies;
    outlines;
    opened = 0;
    /** When an untied call was last replayed faster than it was made. */
    hurriedAt = Number.NEGATIVE_INFINITY;
    constructor(options) {
        this.options = options;
        this.credentials = new Credentials(options.jobEnv, options.store, options.application);
        this.replies = new Replies(options, this.credentials);
        this.outlines = new outlines/* Outlines */._(options.store, options.relay);
        this.untied.paced = options.timed ?? false;
    }
    /** What the program's environment needs, beside the preload. */
    async variables() {
        const { relay, replay } = this.options;
        const address = await relay.admit((call, response) => this.answer(call, response));
        return {
            ...(replay !== false && this.credentials.placeholders),
            RUBRIC_GATE_RELAY: address,
            RUBRIC_GATE_FAMILY: undefined,
        };
    }
    /** Gives the tag that the trial's calls are to carry. */
    begin(trial) {
        const tag = String(++this.opened);
        this.open.set(tag, { ...trial, logs: new Map() });
        return tag;
    }
    /** The tool calls that the replies to an open trial show so far, if they show any list of them. */
    async toolCallsSoFar(tag) {
        const log = this.open.get(tag)?.logs.get(tag);
        await log?.settle();
        return this.hasUntied && (await this.untied.settle()).declaresTools
            ? undefined
            : log?.shown(this.replies.mask).tool_calls;
    }
    /** The program has answered the trial, or failed to. */
    async end(tag) {
        const { logs, nearby } = this.open.get(tag);
        const log = [...logs.values()].at(-1) ?? new CallLog();
        const times = { endedAt: performance.now(), hurriedAt: this.hurriedAt };
        const settled = await log.settle();
        this.open.delete(tag);
        // A queue that cases share can give one's call another's tag, and a circuit breaker makes none at all.
        return { log, settled, outage: settled.failed?.reply.outage ?? (log.size === 0 ? nearby : undefined), ...times };
    }
    get hasUntied() {
        return this.untied.size > 0;
    }
    /** What the untied calls come to, so far. */
    async settleUntied(answered) {
        const settled = await this.untied.settle();
        if (answered)
            this.replies.keep(this.untied, false);
        return { ...settled, list: this.outlines.list(this.untied.calls) };
    }
    /** The answer with what its calls show. What the application says itself stands, but for the time that replay saved. */
    complete(answer, { log, settled, endedAt, hurriedAt }, untied) {
        if (log.size === 0 && !untied)
            return answer;
        this.replies.keep(log, true);
        const { tool_calls, ...figures } = log.shown(this.replies.mask);
        const lacksTools = !answer.messages && !answer.tool_calls && !untied?.declaresTools;
        const { latency_ms: measured } = answer;
        const isTimed = measured !== undefined && hurriedAt < endedAt - measured;
        const requests = log.calls.map(({ request }) => request.hash);
        const { epoch } = this.options.store;
        const epochs = [...settled.epochs, ...(untied?.epochs ?? [])].map((made = epoch) => made).sort();
        const calls = {
            requests,
            untied: untied?.list,
            // Calls that overlap may arrive in any order.
            sent: settled.isReplayable && (untied?.isReplayable ?? true) ? (0,hash/* digest */.b)(requests.toSorted(), untied?.list) : undefined,
            replayed: epochs.includes(epoch) ? undefined : epochs.at(-1),
            limit: settled.limit ?? untied?.limit,
        };
        const completed = {
            ...figures,
            ...answer,
            ...(lacksTools && tool_calls && { tool_calls }),
            latency_ms: isTimed ? Math.max(0, Math.round(measured + log.lagMs)) : undefined,
            calls,
        };
        return Object.fromEntries(Object.entries(completed).filter(([, value]) => value !== undefined));
    }
    async answer(call, response) {
        const { env, replay } = this.options;
        const url = new URL(call.url);
        const request = readRequest(url, call.headers, call.bytes, this.credentials);
        if (!request)
            return 'declined';
        const tag = call.tag ?? '';
        const trial = this.open.get(tag.replace(/#.*/, ''));
        const log = trial ? (0,remember/* remember */.kY)(trial.logs, tag, () => new CallLog()) : this.untied;
        // An untied call may be any open trial's, and a retry must be independent of every other trial.
        const possible = trial ? [trial] : [...this.open.values()];
        const isFirst = possible.every(({ sample }) => sample === '');
        const limit = replay === false ? undefined : (0,providers/* replayLimit */.VM)(url, request.identity.body, replay === true);
        const mayReplay = replay !== false && !limit && (trial || isFirst) && !possible.some(({ live }) => live);
        const logged = log.add(request, trial ? '' : call.family, (occurrence) => {
            if (call.own || (call.proxy && !isProxyOf(env, call.proxy))) {
                return { reply: Object.assign(new Reply(), { ending: 'declined' }) };
            }
            const key = mayReplay ? (0,hash/* digest */.b)('reply/1', trial?.caseId, trial?.sample, request.hash, occurrence) : undefined;
            return { key, limit, reply: this.replies.to(request, key) };
        });
        const { reply } = logged;
        const speed = this.replies.speedOf(logged, log);
        await log.time(reply, reply.play(response, speed));
        if (!trial && reply.epoch && speed > 1)
            this.hurriedAt = performance.now();
        if (reply.outage)
            for (const other of this.open.values())
                other.nearby = reply.outage;
        this.outlines.add(request, isFirst);
        if (reply.ending !== 'declined')
            return undefined;
        logged.limit = { cause: 'connection', host: url.host };
        return 'declined';
    }
}


/***/ }),

/***/ 31173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ hasClosed),
/* harmony export */   Xw: () => (/* binding */ readReply),
/* harmony export */   pd: () => (/* binding */ eventsIn)
/* harmony export */ });
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2309);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34398);
/* harmony import */ var _core_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86153);
/* harmony import */ var _core_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14101);
/* harmony import */ var _llm_protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93367);
/* harmony import */ var _llm_protocols_messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51621);
/* harmony import */ var _llm_protocols_responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49421);
// What a reply shows, whether it came whole or as a stream: its tokens, its model and its tool calls.







const listAt = (value, ...path) => (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asList */ .DD)((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, path)).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
const textAt = (value, ...path) => String((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, path) ?? '');
/** The JSON objects in a reply: one, a list, a line each, or server-sent events. */
function eventsIn(text) {
    const whole = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text);
    if (whole !== undefined)
        return (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .asList */ .DD)(whole).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
    const data = [];
    (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_5__/* .createParser */ .C)({ onEvent: (event) => data.push(event.data) }).feed(`${text}\n\n`);
    return (data.length > 0 ? data : text.split('\n')).map(_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF).filter(_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce);
}
/** Whether a stream has had its closing event. A client may hang up on that, before the provider ends the reply. */
function hasClosed(text) {
    const data = /^data: ?(.*)\s*$/.exec(text.slice(text.lastIndexOf('\ndata:') + 1))?.[1];
    const last = (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(data);
    const closes = ['message_stop', 'response.completed', 'response.incomplete'].includes(textAt(last, 'type'));
    return closes || data === '[DONE]' || textAt(last, 'candidates', 0, 'finishReason') !== '';
}
function joinedChat(events) {
    const calls = new Map();
    const choices = events.flatMap((event) => listAt(event, 'choices')).filter(({ index }) => !index);
    for (const piece of choices.flatMap((choice) => listAt(choice, 'delta', 'tool_calls'))) {
        const key = piece.index ?? piece.id;
        const call = calls.get(key) ?? { id: piece.id, type: 'function', function: { name: '', arguments: '' } };
        call.function.name ||= textAt(piece, 'function', 'name');
        call.function.arguments += textAt(piece, 'function', 'arguments');
        calls.set(key, call);
    }
    const { usage } = events.findLast((event) => event.usage) ?? {};
    return { model: events.at(-1)?.model, usage, choices: [{ message: { tool_calls: [...calls.values()] } }] };
}
function joinedMessage(events) {
    const [message] = events.flatMap((event) => listAt(event, 'message'));
    const content = events.flatMap((start) => listAt(start, 'content_block').map((block) => {
        const json = events.map((event) => (event.index === start.index ? textAt(event, 'delta', 'partial_json') : ''));
        return { ...block, input: (0,_core_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(json.join('')) ?? block.input };
    }));
    const counts = [message, ...events].flatMap((event) => listAt(event, 'usage').flatMap(Object.entries));
    return { ...message, content, usage: Object.fromEntries(counts.filter(([, amount]) => amount !== null)) };
}
/** A stream as the body that the same call would have had without streaming. */
function joined(events) {
    if (events.some((event) => (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(event, ['choices', 0, 'delta'])))
        return joinedChat(events);
    if (events.some(({ type }) => type === 'message_start'))
        return joinedMessage(events);
    return events.flatMap((event) => listAt(event, 'response')).at(-1) ?? events.at(-1);
}
function toolCall(name, given = {}) {
    return { type: 'function', function: { name, arguments: JSON.stringify(given) } };
}
const amount = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().min(0).catch(0);
const geminiUsageSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    promptTokenCount: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    candidatesTokenCount: amount,
    thoughtsTokenCount: amount,
    cachedContentTokenCount: amount,
});
function fromGemini(events) {
    const usage = geminiUsageSchema.safeParse(events.findLast((event) => event.usageMetadata)?.usageMetadata).data;
    const parts = events.flatMap((event) => listAt(event, 'candidates', 0, 'content', 'parts'));
    return {
        model: textAt(events.at(-1), 'modelVersion'),
        tokens: usage && {
            input: usage.promptTokenCount,
            output: usage.candidatesTokenCount + usage.thoughtsTokenCount,
            cacheRead: usage.cachedContentTokenCount,
        },
        toolCalls: parts.flatMap((part) => listAt(part, 'functionCall')).map(({ name, args }) => toolCall(name, args)),
    };
}
function fromOllama(events) {
    const last = events.at(-1) ?? {};
    return {
        tokens: { input: amount.parse(last.prompt_eval_count), output: amount.parse(last.eval_count) },
        toolCalls: events
            .flatMap((event) => listAt(event, 'message', 'tool_calls'))
            .map((call) => toolCall((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(call, ['function', 'name']), (0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(call, ['function', 'arguments']))),
    };
}
function readReply(events) {
    if (events.some((event) => event.candidates || event.usageMetadata))
        return fromGemini(events);
    if (events.at(-1)?.done === true)
        return fromOllama(events);
    const body = joined(events);
    const completion = _llm_protocols_chat_js__WEBPACK_IMPORTED_MODULE_0__/* .chat */ .TE.decode(body) ?? _llm_protocols_responses_js__WEBPACK_IMPORTED_MODULE_2__/* .responses */ .n.decode(body) ?? _llm_protocols_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .messages */ .D.decode(body);
    if (completion)
        return completion;
    // Embeddings and plain completions.
    const input = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().safeParse((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, ['usage', 'prompt_tokens'])).data;
    const output = amount.parse((0,_core_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(body, ['usage', 'completion_tokens']));
    return { tokens: input === undefined ? undefined : { input, output } };
}


/***/ }),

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

/***/ 45654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RawTrace: () => (/* binding */ RawTrace),
/* harmony export */   Traces: () => (/* binding */ Traces),
/* harmony export */   TracingObserver: () => (/* binding */ TracingObserver)
/* harmony export */ });
/* harmony import */ var _calls_observer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39630);
/* harmony import */ var _core_remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45704);


const LONGEST_LOG = 1_000_000;
/** Nothing in it is masked yet. */
class RawTrace {
    /** A list of calls for each attempt at the trial. */
    attempts = [];
    printed = '';
    print = (text = '') => {
        if (this.printed.length <= LONGEST_LOG)
            this.printed += text;
    };
    /** A long log is cut at the end of a line, since half of a key would not be masked. */
    get log() {
        const { printed } = this;
        if (printed.length <= LONGEST_LOG)
            return printed;
        return `${printed.slice(0, printed.lastIndexOf('\n', LONGEST_LOG) + 1)}[… the rest is left out …]`;
    }
}
class Traces {
    all = new Map();
    /** Without a trial, it is the trace of all that belongs to no one case. */
    of(suiteFile, trial) {
        return (0,_core_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.all, JSON.stringify([suiteFile, trial?.caseId, trial?.sample]), () => new RawTrace());
    }
}
/** Also hands each trial's calls to its trace. */
class TracingObserver extends _calls_observer_js__WEBPACK_IMPORTED_MODULE_0__/* .Observer */ .n {
    traceOf;
    traces = new Map();
    constructor(options, traceOf) {
        super(options);
        this.traceOf = traceOf;
        traceOf().attempts.push(this.untied);
    }
    begin(trial) {
        const tag = super.begin(trial);
        this.traces.set(tag, this.traceOf(trial));
        return tag;
    }
    async end(tag) {
        const ended = await super.end(tag);
        this.traces.get(tag)?.attempts.push(ended.log);
        return ended;
    }
}


/***/ }),

/***/ 2309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ createParser)
/* harmony export */ });
/* unused harmony export ParseError */
class ParseError extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
}
const LF = 10, CR = 13, SPACE = 32;
function noop(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = !0, id, data, eventType, terminated = !1;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = !1, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    return terminated ? !0 : maxBufferSize === void 0 || pendingFragmentsLength + (data === void 0 ? 0 : data.length - 1) <= maxBufferSize ? !1 : (terminated = !0, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = void 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    ), !0);
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          data !== void 0 && onEvent({
            id,
            event: eventType,
            data: maxBufferSize === void 0 ? data : data.slice(0, -1)
          }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (data === void 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = void 0, eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          appendData(value);
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        if (maxBufferSize !== void 0 && checkBufferSize()) return "";
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      if (parseLine(chunk, searchIndex, lineEnd), maxBufferSize !== void 0 && checkBufferSize()) return "";
      searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      appendData(value2);
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function appendData(value) {
    if (maxBufferSize === void 0) {
      data = data === void 0 ? value : data + `
` + value;
      return;
    }
    const prefix = data != null ? data : "";
    data = prefix + (prefix.length + value.length <= maxBufferSize ? [value, `
`].join("") : value + `
`);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        appendData(value);
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    data !== void 0 && onEvent({
      id,
      event: eventType,
      data: maxBufferSize === void 0 ? data : data.slice(0, -1)
    }), id = void 0, data = void 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = !0, id = void 0, data = void 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = !1;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

//# sourceMappingURL=index.js.map


/***/ })

};
