// Sends what may be a model call to Rubric Gate's relay, with its real address and its case. The relay either answers
// it or hands it back, and the program then makes it as it meant to. src/calls/relay.ts describes the exchange.
const { AsyncLocalStorage } = require('node:async_hooks');
const http = require('node:http');
const https = require('node:https');
const { syncBuiltinESMExports } = require('node:module');
const { Readable } = require('node:stream');

const relay = JSON.parse(process.env.RUBRIC_GATE_RELAY);
const MODEL_PATH = new RegExp(relay.paths);
const CALL_HEADER = 'x-rubric-gate-call';
const DECLINED_HEADER = 'x-rubric-gate-declined';
/** Agents that do no more than pool connections. The relay cannot stand in for any other, unless it is a proxy's. */
const PLAIN_AGENTS = ['Agent', 'HttpsAgent', 'Dispatcher1Wrapper', 'EnvHttpProxyAgent'];
const OWN_CONNECTION = ['cert', 'pfx', 'secureContext', 'socketPath', 'lookup', 'createConnection', 'factory'];

const tags = new AsyncLocalStorage();
globalThis[Symbol.for('rubric-gate.calls')] = tags;
process.env.RUBRIC_GATE_FAMILY ??= String(process.pid);

const requestPlainly = http.request;

/** Undici keeps an agent's settings under symbols. */
function hidden(agent, description) {
  const symbol = Object.getOwnPropertySymbols(agent).find((key) => key.description === description);
  return symbol && agent[symbol];
}

/** How the program would have connected: through a `proxy`, or in a way of its `own`. */
function routeOf(agent, options = {}) {
  const settings = agent ? [options, agent.options, agent.connectOpts, hidden(agent, 'options')] : [options];
  const connects = (given) =>
    typeof given === 'function' || (given && (OWN_CONNECTION.some((key) => given[key]) || connects(given.connect)));
  const tunnel = agent?.proxy?.host && `${agent.proxy.hostname ?? agent.proxy.host}:${agent.proxy.port ?? ''}`;
  const proxy = tunnel || (agent && hidden(agent, 'proxy agent options')?.uri);
  const known = !agent || proxy || PLAIN_AGENTS.includes(agent.constructor.name);
  const certified = agent && connects(hidden(agent, 'request tls settings'));
  return { proxy, own: Boolean(!known || certified || settings.some(connects)) };
}

function toRelay(url, route, { headers, signal, timeout, auth }) {
  const request = requestPlainly(relay.url, { method: 'POST', agent: false, headers, signal, timeout, auth });
  const { RUBRIC_GATE_TAG: onlyTag, RUBRIC_GATE_FAMILY: family } = process.env;
  const call = { url: url.href, tag: tags.getStore() ?? onlyTag, family, ...route };
  return request.setHeader(CALL_HEADER, JSON.stringify(call));
}

function modelAddress(method, address) {
  if (String(method).toUpperCase() !== 'POST' || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  return url.protocol.startsWith('http') && MODEL_PATH.test(url.pathname) ? url : undefined;
}

async function fetchThroughRelay(fetchDirectly, url, input, init) {
  const request = new Request(input, init);
  const signal = init?.signal ?? input.signal;
  const body = Buffer.from(await request.arrayBuffer());
  // Google's client passes a bare object, which only lifts the timeouts of the global dispatcher.
  const given = init?.dispatcher?.constructor === Object ? undefined : init?.dispatcher;
  const dispatcher = given ?? globalThis[Symbol.for('undici.globalDispatcher.1')];
  signal?.throwIfAborted();
  const sent = toRelay(url, routeOf(dispatcher), { headers: Object.fromEntries(request.headers) });
  const reply = await new Promise((resolve, reject) => {
    const abort = () => (sent.res ?? sent).destroy(signal.reason);
    signal?.addEventListener('abort', abort);
    sent.on('close', () => signal?.removeEventListener('abort', abort));
    sent.on('error', (cause) => reject(signal?.aborted ? signal.reason : new TypeError('fetch failed', { cause })));
    sent.on('response', resolve).end(body);
  });
  if (reply.headers[DECLINED_HEADER]) {
    reply.destroy();
    return fetchDirectly(input, { ...init, headers: request.headers, body: new Blob([body]) });
  }
  const { statusCode: status, statusMessage: statusText, headers } = reply;
  const stream = status === 204 ? void reply.resume() : Readable.toWeb(reply);
  return Object.defineProperty(new Response(stream, { status, statusText, headers }), 'url', { value: url.href });
}

/** The relay hands a call back with its body, so `request` can go on standing for it. */
function resendIfDeclined(request, sendDirectly) {
  const emit = request.emit.bind(request);
  let direct;
  request.emit = (event, ...args) => {
    if (direct) return false;
    if (event !== 'response' || !args[0].headers[DECLINED_HEADER]) return emit(event, ...args);
    const { [CALL_HEADER]: _, host, ...headers } = request.getHeaders();
    direct = sendDirectly({ ...headers, ...(host !== new URL(relay.url).host && { host }) });
    for (const name of ['response', 'error', 'timeout', 'close']) direct.on(name, (value) => emit(name, value));
    request.destroy = (error) => direct.destroy(error);
    request.abort = () => direct.abort();
    args[0].pipe(direct);
    return true;
  };
  return request;
}

function requestThroughRelay(module, protocol) {
  const original = module.request;
  module.request = function request(...args) {
    const given = typeof args[0] === 'string' || args[0] instanceof URL ? [args[0]] : [];
    const rest = args.slice(given.length);
    const options = { ...rest.find((arg) => typeof arg === 'object') };
    if (String(options.method).toUpperCase() !== 'POST') return original.apply(this, args);
    const start = URL.canParse(given[0]) ? new URL(given[0]) : {};
    const host = String(options.hostname ?? start.hostname ?? options.host ?? 'localhost').replace(/:\d+$/, '');
    const origin = `${protocol}//${host}:${options.port ?? start.port ?? ''}`;
    const path = options.path ?? `${start.pathname ?? '/'}${start.search ?? ''}`;
    // A request to a plain proxy has the whole address as its path.
    const forwarded = /^https?:/.test(path);
    const url = modelAddress(options.method, forwarded ? path : origin + path);
    if (!url || url.username || start.username || Array.isArray(options.headers)) return original.apply(this, args);

    const route = { ...routeOf(options.agent ?? module.globalAgent, options), ...(forwarded && { proxy: origin }) };
    const sendDirectly = (headers) => original(...given, { ...options, headers });
    const sent = resendIfDeclined(toRelay(url, route, options), sendDirectly);
    const callback = rest.find((arg) => typeof arg === 'function');
    return callback ? sent.once('response', callback) : sent;
  };
}

const fetchDirectly = globalThis.fetch;
if (fetchDirectly) {
  globalThis.fetch = function fetch(input, init) {
    const url = modelAddress(init?.method ?? input?.method, input?.url ?? input);
    return url ? fetchThroughRelay(fetchDirectly, url, input, init) : fetchDirectly(input, init);
  };
}
requestThroughRelay(http, 'http:');
requestThroughRelay(https, 'https:');
syncBuiltinESMExports();
