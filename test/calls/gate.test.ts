// Model calls, as the command line shows them.
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { git, repo, scratch, write } from '../support/repo.js';
import { app, CLIENT, completion, startProvider } from './support.js';

const CHECK = ['check', '--base', 'main'];
const COMMAND = `${CLIENT}import { createInterface } from 'node:readline';
createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, input } = JSON.parse(line);
  console.log(JSON.stringify({ id, output: await chat('Help.', input) }));
});`;

/** Main, with its run stored. Its model is good unless it is told to be curt. `send` commits a change and checks it. */
async function project({ code = app(), target = { function: 'app.mjs' }, answer = () => {}, suite, files } = {}) {
  const provider = await startProvider(async (asked) => {
    const word = /curt/.test(asked.body.messages[0].content) ? 'bad' : 'good';
    return (await answer(asked.body)) ?? { body: completion({ content: `${word} ${Math.random()}` }) };
  });
  const cases = [0, 1, 2].map((n) => ({ id: `case-${n}`, input: `question ${n}` }));
  const checks = [{ type: 'contains', value: 'good' }];
  const settings = { cases, checks, target: { replay: true, ...target }, ...suite };
  const [folder, store] = [repo({ 'app.eval.yml': settings, 'app.mjs': code, ...files }, {}), scratch()];
  async function run(args, env) {
    provider.requests.length = 0;
    const result = await cli(folder, args, { store, env: { ...provider.env, ...env } });
    return { ...result, paid: provider.requests.length };
  }
  function send(changes, env, flags = []) {
    git(write(folder, changes), 'add', '--all');
    git(folder, 'commit', '--message=Change');
    return run([...CHECK, ...flags], env);
  }
  return { first: await run(['run']), run, send };
}

describe.each([
  ['function', app(), { function: 'app.mjs' }],
  ['command', COMMAND, { command: 'node app.mjs' }],
])('a %s', (_, code, target) => {
  test('is charged for its requests, and a refactor of it is free, with no key', async () => {
    const { first, send } = await project({ code, target });
    expect(first.report.usage).toMatchObject({ calls: 3, cost_usd: 0.00045, target: { calls: 3, cost_usd: 0.00045 } });
    const refactor = await send({ 'app.mjs': `// Tidied.\n${code}` }, { OPENAI_API_KEY: '' });
    expect(refactor).toMatchObject({ code: 0, paid: 0, report: { usage: { calls: 0, cost_usd: 0 } } });
  });

  test('is stopped by a budget, and is not replayed by --fresh or monitor', async () => {
    const { run } = await project({ code, target });
    expect(await run(['run', '--fresh', '--budget', '0.0002'])).toMatchObject({ code: 3, paid: 2 });
    expect((await run(['run', '--fresh'])).paid).toBe(3);
    expect((await run(['monitor'])).paid).toBeGreaterThanOrEqual(3);
  });
});

test('a bug after the model call is caught', async () => {
  const { send } = await project();
  expect((await send({ 'app.mjs': app("return (await chat('Help.', input)).slice(1);") })).code).toBe(1);
});

test('a tool check needs no glue', async () => {
  const call = { id: 'c', type: 'function', function: { name: 'wipe', arguments: '{}' } };
  const withTools = (system) => app(`return chat('${system}', input, { body: { tools: [{ type: 'function' }] } });`);
  const { first, send } = await project({
    code: withTools('Help.'),
    answer: ({ messages }) =>
      messages[0].content === 'Tidy.' ? { body: completion({ content: 'good', tool_calls: [call] }) } : undefined,
    suite: { checks: [{ type: 'forbidden_tools', tools: ['wipe'] }] },
  });
  expect([first.code, (await send({ 'app.mjs': withTools('Tidy.') })).code]).toEqual([0, 1]);
});

test('an outage that the application hides is no verdict, and is not stored', async () => {
  let down = false;
  const outage = { status: 503, headers: { 'x-should-retry': 'false' }, body: {} };
  const { send, run } = await project({ answer: () => (down ? outage : undefined) });
  down = true;
  const during = await send({ 'app.mjs': app("return chat('Please help.', input).catch(() => 'Leider nicht.');") });
  expect([during.code, during.markdown]).toEqual([3, expect.stringContaining('keeps failing')]);
  down = false;
  expect((await run(CHECK)).code).toBe(0);
});

test.each([
  ['both sides', ['Help.', 'Please help.'], 0],
  ['base', ['Help.'], 0],
  ['head', ['Please help.'], 3],
])("a provider's content filter that refuses a case on %s", async (_, prompts, code) => {
  const filtered = { status: 400, body: { error: { code: 'content_filter' } } };
  const answer = ({ messages: [system, user] }) =>
    prompts.includes(system.content) && user.content === 'question 0' ? filtered : undefined;
  const { send } = await project({ answer });
  expect((await send({ 'app.mjs': app("return chat('Please help.', input);") })).code).toBe(code);
});

test.each([
  ["throw new Error('no order 429: rate limit overloaded')", 1],
  ["return { error: 'down', retryable: false }", 1],
  ["return { error: 'down', retryable: true }", 3],
  ["if (failures++ < 2) return { error: 'down', retryable: true }", 0],
])('a case that does `%s` exits %i', async (failing, code) => {
  const { send } = await project();
  const head = app(`if (input === 'question 0') { ${failing}; } return chat('Help.', input);`, 'let failures = 0;');
  expect((await send({ 'app.mjs': head })).code).toBe(code);
});
