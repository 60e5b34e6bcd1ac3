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

test("a refactor is free, though a later night happened to do better than main's stored run", async () => {
  let isUnlucky = true;
  const answer = ({ messages }) =>
    isUnlucky && messages[1].content === 'question 0' ? { body: completion({ content: 'bad' }) } : undefined;
  const { run, send } = await project({ answer });
  isUnlucky = false;
  await run(['monitor']);
  const refactor = await send({ 'app.mjs': `// Tidied.\n${app()}` }, { OPENAI_API_KEY: '' });
  expect(refactor).toMatchObject({ code: 0, paid: 0 });
});

test('requests with no price leave the cost unknown, also beside replayed ones', async () => {
  const local = (system) => app(`return chat(${system}, input, { body: { model: 'local' } });`);
  const answer = () => ({ body: { ...completion({ content: 'good' }), model: 'local' } });
  const { first, send } = await project({ code: local("'Help.'"), answer });
  const edited = await send({ 'app.mjs': local("input === 'question 0' ? 'Assist.' : 'Help.'") });
  for (const { report } of [first, edited]) {
    expect(report.usage).toMatchObject({ cost_usd: null, target: { cost_usd: null } });
  }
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

describe('the comment', () => {
  const curt = app("return chat('Help.\\nBe curt with ann@example.com.', input);");

  test('says when the model was sent the same requests', async () => {
    const { markdown } = await (await project()).send({ 'app.mjs': `// Tidied.\n${app()}` });
    expect(markdown).toContain('The model was sent the same requests as on base, in 3 cases.');
    expect(markdown).toContain('3 runs of the target, no model calls');
  });

  test('shows the new line, masked as outputs are, and still does on a free re-run', async () => {
    const { send, run } = await project({ suite: { checks: [{ type: 'contains', value: 'good' }, 'no_pii'] } });
    const [first, again] = [await send({ 'app.mjs': curt }), await run(CHECK)];
    for (const { code, markdown, report } of [first, again]) {
      expect([code, markdown]).toEqual([1, expect.stringMatching(/@@ message 1 \(system\) @@\n\+ Be curt with/)]);
      expect(JSON.stringify(report) + markdown).not.toContain('ann@example.com');
    }
    expect(again.paid).toBe(0);
  });

  test('points at a line that changes from run to run', async () => {
    const { send } = await project({ code: app("return chat('Help.\\nIt is ' + Date.now(), input);") });
    const { code, markdown } = await send({ 'other.mjs': '' });
    expect([code, markdown]).toEqual([0, expect.stringMatching(/cannot be replayed.*\n- It is \d+\n\+ It is \d+/s)]);
  });

  test('names an address that was not replayed, and takes its other replies for no difference', async () => {
    const code = app("return chat('Help.', await chat('Plan.', input));");
    const { send } = await project({ code, target: { function: 'app.mjs', replay: undefined } });
    const { markdown, suite } = await send({ 'other.mjs': '' });
    expect([markdown, suite.calls.difference]).toEqual([expect.stringContaining('`replay: true`'), undefined]);
  });

  test('says when no call was seen', async () => {
    const { send } = await project({ code: app("return 'good';") });
    expect((await send({ 'other.mjs': '' })).markdown).toContain('No model call was seen');
  });
});

test.each([
  ['function', app(), { function: 'app.mjs' }],
  ['command', COMMAND, { command: 'node app.mjs' }],
])('a %s that stops calling its model needs a waiver', async (_, code, target) => {
  const { send } = await project({ code, target });
  const mock = await send({ 'app.mjs': code.replace("chat('Help.', input)", "'good'") });
  expect([mock.code, mock.suite.waivers]).toEqual([1, [{ change: 'target' }]]);
});

test("a model call of `setup` is replayed, and its provider's failure is named", async () => {
  const index = `${CLIENT}(await import('node:fs')).writeFileSync('index', await chat('Index.', 'all'));`;
  const code = app("return chat(readFileSync('index', 'utf8'), input);", "import { readFileSync } from 'node:fs';");
  const { send } = await project({
    code,
    target: { function: 'app.mjs', setup: 'node index.mjs' },
    files: { 'index.mjs': index },
  });
  const noKey = { OPENAI_API_KEY: '' };
  expect(await send({ 'other.mjs': '' }, noKey)).toMatchObject({ code: 0, paid: 0 });
  const edited = await send({ 'index.mjs': index.replace('Index.', 'List.') }, noKey);
  expect([edited.code, edited.markdown]).toEqual([3, expect.stringContaining('OPENAI_API_KEY is empty')]);
});

test("a dry run's range holds the cost of the check, retries included", async () => {
  const { send, run } = await project();
  const dry = await send({ 'app.mjs': app("return chat('Be curt.', input);") }, {}, ['--dry-run']);
  expect([dry.paid, dry.stdout]).toEqual([0, expect.stringMatching(/it would cost \$0.000\d+ to \$0.01\d*, retries/)]);
  const { cost_usd } = (await run(CHECK)).report.usage;
  expect(cost_usd).toBeGreaterThan(dry.report.estimate.cost_usd);
  expect(cost_usd).toBeLessThanOrEqual(dry.report.estimate.most.cost_usd);
});
