import { randomUUID } from 'node:crypto';
import http from 'node:http';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { observeTrials } from '../../src/calls/observed-trials.js';
import { Observer } from '../../src/calls/observer.js';
import { Outlines } from '../../src/calls/outlines.js';
import { Relay } from '../../src/calls/relay.js';
import { Llm } from '../../src/llm/llm.js';
import { programEnvironment } from '../../src/process/environment.js';
import { FunctionPool } from '../../src/process/function-pool.js';
import { withPreload } from '../../src/process/preload.js';
import { Processes } from '../../src/process/processes.js';
import { openStore } from '../../src/store/store.js';
import { scratch, write } from '../support/repo.js';

export const KEY = 'sk-test-Zx81kQw77LmNbV0099';

export async function listen(server) {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

export const completion = (message) => ({
  id: randomUUID(),
  model: 'gpt-6-luna',
  choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
});

/**
 * A loopback provider that never says the same thing twice. `answer({ body, request, response })` may return
 * `{ status?, headers?, body }`, or `true` once it has taken the response over.
 */
export async function startProvider(answer = () => {}, createServer = http.createServer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const body = text.startsWith('{') ? JSON.parse(text) : text;
    requests.push({ body, headers: request.headers, url: request.url });
    const reply = await answer({ body, request, response });
    if (reply === true) return;
    response.writeHead(reply?.status ?? 200, { 'content-type': 'application/json', ...reply?.headers });
    response.end(JSON.stringify(reply?.body ?? completion({ content: randomUUID() })));
  });
  const port = await listen(server);
  return { requests, port, env: { APP_URL: `http://127.0.0.1:${port}/v1`, OPENAI_API_KEY: KEY } };
}

export const CLIENT = `
const post = (body, { path = '/chat/completions', headers, ...init } = {}) => fetch(process.env.APP_URL + path, {
  method: 'POST',
  headers: { authorization: 'Bearer ' + process.env.OPENAI_API_KEY, 'content-type': 'application/json', ...headers },
  body: JSON.stringify(body),
  ...init,
});
async function chat(system, user, { body, ...init } = {}) {
  const messages = [{ role: 'system', content: system }, { role: 'user', content: user }];
  const response = await post({ model: 'gpt-6-luna', messages, ...body }, init);
  if (!response.ok) throw new Error('the model did not answer');
  return (await response.json()).choices[0].message.content;
}
`;

/** A function's file, whose body can use `input`, `chat` and `post`. */
export const app = (body = "return chat('Help.', input);", top = '') =>
  `${CLIENT}${top}\nexport default async ({ input }) => { ${body} };\n`;

/**
 * Runs a function's cases through the relay, as one run of the gate. A case is its input, or `{ input, sample }`.
 * Runs that are given the same `store` folder follow one another.
 */
export async function observe(code, cases, { file = 'app.mjs', root = scratch(), store: folder = scratch(), ...more }) {
  write(root, { [file]: code });
  const [store, relay, processes] = [openStore(folder, { fresh: more.fresh }), new Relay(), new Processes()];
  const env = programEnvironment({ PATH: process.env.PATH, ...more.env });
  const llm = new Llm({ env, store, budget: more.budget });
  const account = llm.account('app');
  const observer = new Observer({ relay, store, account, application: 'app', replay: true, ...more, env, jobEnv: env });
  const program = { name: 'The target', root, cwd: root, file: path.join(root, file), secrets: env, timeoutMs: 50_000 };
  const pool = new FunctionPool(
    { ...program, ...more.pool, env: withPreload({ ...env, ...(await observer.variables()) }) },
    processes,
  );
  const trials = cases.map((given) => ({ sample: '', ...(given.input ? given : { input: given }) }));
  const ask = (asked) =>
    asked.map(async ({ input, tag }) => {
      const called = await pool.call({ input }, tag);
      return 'failure' in called ? called : { output: called.value, latency_ms: called.ms };
    });
  try {
    const named = trials.map((trial) => ({ ...trial, caseId: trial.input }));
    const answers = await Promise.all(observeTrials(observer, named, ask));
    const outputs = answers.map((answer) => answer.output ?? answer);
    return { answers, outputs, answer: answers[0], usage: llm.usage(), outlines: new Outlines(store, relay) };
  } finally {
    await Promise.all([processes.close(), relay.close()]);
    store.close();
  }
}

/** A provider and a store, and `run(code, cases, options)`, which also says how many requests it `paid` for. */
export async function project(answer, defaults = {}) {
  const [provider, store] = [await startProvider(answer), scratch()];
  async function run(code = app(), cases = ['one'], options = {}) {
    const before = provider.requests.length;
    const result = await observe(code, cases, {
      store,
      ...defaults,
      ...options,
      env: { ...provider.env, ...options.env },
    });
    return { ...result, paid: provider.requests.length - before };
  }
  return { provider, store, run };
}
