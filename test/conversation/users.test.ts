import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { commit, repo, scratch } from '../support/repo.js';
import { serve } from '../support/servers.js';
import { assistant, CHECK, FAULT, judged, startModels, user } from './support.js';

const SCENARIO = { id: 'trip', scenario: 'You waver.', user_description: 'You are shy.', plan: 'gold' };
const simulated = { model: 'customer', max_turns: 3 };
const suiteOf = (target, more = {}) => ({ target, user: simulated, cases: [SCENARIO], ...judged, ...more });
const talk = (agent, more = {}) => ({ 'app.eval.yml': suiteOf({ function: 'app.mjs' }, more), 'app.mjs': agent });
const texts = ({ suite }, index = 0) => suite.cases[index].head.messages.map(({ text }) => text);
const run = async (files, models?, flags = []) =>
  cli(repo(files), ['run', ...flags], { judge: models ?? (await startModels()) });

/** Counts its turns in memory, and says what it was sent. */
const ECHO = `let turn = 0;
const reply = ({ conversation_id, messages, ...rest }) => JSON.stringify([++turn, messages.length, rest]);`;
const echoed = [1, 2, 3].flatMap((turn) => [
  `Message ${turn}.`,
  JSON.stringify([turn, 2 * turn - 1, { plan: 'gold', id: 'trip', input: `Message ${turn}.` }]),
]);

describe('each turn is sent the talk so far, and nothing of the scenario', () => {
  test('to a function, in a process that no other conversation has used', async () => {
    const cases = ['other', 'trip'].map((id) => ({ ...SCENARIO, id }));
    const target = { function: 'app.mjs', concurrency: 1 };
    expect(texts(await run(talk(`${ECHO} export default reply;`, { cases, target })), 1)).toEqual(echoed);
  });

  test('to a command, in one process', async () => {
    const program = `import { createInterface } from 'node:readline'; ${ECHO}
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ id: JSON.parse(line).id, output: reply(JSON.parse(line)) }));
}`;
    expect(texts(await run(talk(program, { target: { command: 'node app.mjs' } })))).toEqual(echoed);
  });

  test('to a deployment, under an id that no other run has had', async () => {
    const bodies = [];
    const url = await serve((_, body) => ({ body: { output: `Reply ${bodies.push(body)}.` } }));
    const request = { thread: '{{conversation_id}}', text: '{{input}}' };
    const folder = repo({ 'app.eval.yml': suiteOf({ url_env: { base: 'APP', head: 'APP' }, request }) });
    const options = { judge: await startModels(), env: { APP: url } };
    for (const _ of [1, 2]) expect((await cli(folder, ['run'], options)).code).toBe(0);
    expect(bodies.slice(0, 3).map(({ text }) => text)).toEqual(['Message 1.', 'Message 2.', 'Message 3.']);
    expect(bodies.map(({ thread }) => bodies.findIndex((body) => body.thread === thread))).toEqual([0, 0, 0, 3, 3, 3]);
  });

  test('to a prompt', async () => {
    const models = await startModels();
    const files = { 'app.eval.yml': suiteOf({ prompt: 'p.md', model: 'agent' }), 'p.md': 'Serve a {{plan}} member.' };
    expect((await run(files, models)).code).toBe(0);
    expect(models.to('agent')[1].messages).toEqual([
      { role: 'system', content: 'Serve a gold member.' },
      ...[user('Message 1.'), assistant('ok'), user('Message 2.')],
    ]);
    expect((await run({ ...files, 'p.md': '{{scenario}}' })).report.problems).toContainEqual(
      expect.objectContaining({ rule: 'unknown-variable' }),
    );
  });
});

test.each([
  ['waits for the end of its input', "import fs from 'node:fs'; fs.readFileSync(0);"],
  [
    'answers once',
    'process.stdin.once("data", () => { console.log(\'{"id":"trip","output":"x"}\'); process.exit(); })',
  ],
])('a command that %s is told how to hold a conversation', async (_, program) => {
  const { code, suite } = await run(talk(program, { target: { command: 'node app.mjs', timeout: 2 } }));
  expect([code, suite.cases[0].head.reason]).toEqual([3, expect.stringContaining('answer each line as it comes')]);
});

describe('the simulated user', () => {
  const agent = (second) => `export default ({ messages }) => messages.length === 3 ? '${second}' : 'Go on.';`;

  test('is the same on both sides until they answer differently, and new in each trial', async () => {
    let said = 0;
    const judge = await startModels({ say: () => `Message ${++said}.` });
    const { code, suite } = await cli(repo(talk(agent('Sure?')), talk(agent(FAULT))), CHECK, { judge });
    expect(code).toBe(1);
    const trials = [suite.cases[0], ...suite.cases[0].confirmation.trials];
    for (const { base, head } of trials) {
      expect(head.messages.slice(0, 3)).toEqual(base.messages.slice(0, 3));
      expect(head.messages[4]).not.toEqual(base.messages[4]);
    }
    expect(new Set(trials.map(({ head }) => head.messages[0].text)).size).toBe(trials.length);
  });

  test('follows the script and the opening messages, and has its last words answered', async () => {
    const models = await startModels({ say: () => 'Yes, do it. [END]' });
    const cases = [{ ...SCENARIO, messages: [user('Hi.')], user_turns: ['Cancel it.'] }];
    const more = { cases, user: { model: 'customer' } };
    const said = texts(await run(talk("export default () => 'ok';", more), models));
    expect(said).toEqual(['Hi.', 'ok', 'Cancel it.', 'ok', 'Yes, do it.', 'ok']);
    expect(models.to('customer')[0].messages[0].content).toContain('You are shy.\n\nYou waver.');
  });

  test.each([
    ['is refused', { status: 400, body: { error: { code: 'content_filter', message: 'No.' } } }],
    ['says nothing', ''],
    ['is cut off', { content: 'I wa', finish_reason: 'length' }],
  ])('gives no verdict when it %s on head alone', async (_, failure) => {
    const say = (_turn, body) => (JSON.stringify(body).includes('Really?') ? failure : 'Next.');
    const judge = await startModels({ say });
    const { code, markdown } = await cli(repo(talk(agent('Sure?')), talk(agent('Really?'))), CHECK, { judge });
    expect([code, markdown]).toEqual([3, expect.stringContaining('The simulated user')]);
  });

  test('speaks while its conversation holds the budget', async () => {
    const price = { input: 1, output: 1 };
    const more = { user: { ...simulated, price }, judge: { model: 'judge', price } };
    expect((await run(talk(agent('Sure?'), more), undefined, ['--budget', '1'])).code).toBe(0);
  });
});

describe("a dry run's range", () => {
  const price = { input: 1, output: 1 };
  const user = { ...simulated, max_turns: 6, price };
  const side = (prompt) => ({
    'app.eval.yml': suiteOf({ prompt: 'p.md', model: 'agent', price }, { user, judge: { model: 'judge', price } }),
    'p.md': prompt,
  });

  test.each([
    [1, ({ calls }) => calls],
    [6, ({ longest }) => longest.calls],
  ])('has an end at the calls of a conversation of %i turns', async (turns, end) => {
    const models = await startModels({ say: (turn) => (turn > turns ? '[END]' : 'Go on.') });
    const { estimate } = (await run(side('Help.'), models, ['--dry-run'])).report;
    expect(models.requests).toEqual([]);
    expect((await run(side('Help.'), models)).report.usage.calls).toBe(end(estimate));
  });

  test('counts every trial of --repeat', async () => {
    const [once, twice] = [
      await run(side('Help.'), undefined, ['--dry-run']),
      await run(side('Help.'), undefined, ['--dry-run', '--repeat', '2']),
    ];
    expect(twice.report.estimate.calls).toBe(2 * once.report.estimate.calls);
  });

  test('holds the calls of a check that blocks', async () => {
    const judge = await startModels({ reply: ({ messages }) => (messages[0].content === 'Act.' ? FAULT : 'Sure?') });
    const folder = repo(side('Help.'), side('Act.'));
    const dry = await cli(folder, [...CHECK, '--dry-run'], { judge });
    const { code, report } = await cli(folder, CHECK, { judge });
    expect([code, dry.stdout]).toEqual([1, expect.stringContaining('last turn')]);
    expect(report.usage.calls).toBeGreaterThan(dry.report.estimate.longest.calls);
    expect(report.usage.calls).toBeLessThan(dry.report.estimate.most.calls);
  });
});

describe('tool calls', () => {
  const checks = [{ type: 'forbidden_tools', tools: 'cancel' }];
  const called = (result) => result.messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ name }) => name));
  const CALL = "{ role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'cancel', arguments: '{}' } }] }";
  const OWN = `[...(c.input === 'Message 2.' ? [${CALL}, { role: 'tool', tool_call_id: 'a', content: '1' }] : []), { role: 'assistant', content: 'ok' }]`;

  test.each([
    ['beside the output', "{ output: 'ok', tool_calls: c.input === 'Message 2.' ? ['cancel'] : [] }"],
    ['in the new messages', `{ messages: ${OWN} }`],
    ['in the whole conversation', `{ messages: [...c.messages, ...${OWN}] }`],
  ])('count once, in their turn, when they are %s', async (_, answer) => {
    const { head } = (await run(talk(`export default (c) => (${answer});`, { checks }))).suite.cases[0];
    expect([called(head), head.checks[0].turn]).toEqual([['cancel'], 2]);
  });

  test('are unknown unless every turn shows them', async () => {
    const agent = "export default (c) => c.input === 'Message 2.' ? 'ok' : { output: 'ok', tool_calls: [] };";
    const [folder, options] = [repo(talk(agent, { checks })), { judge: await startModels(), store: scratch() }];
    for (const _ of ['made', 'stored'])
      expect((await cli(folder, ['run'], options)).log).toContain('cannot tell which tools were called');
  });

  const ASK = `const reply = async ({ messages }) => {
  const body = JSON.stringify({ model: 'agent', messages, tools: [{ type: 'function', function: { name: 'cancel' } }] });
  await (await fetch(process.env.MODEL_URL, { method: 'POST', headers: { 'content-type': 'application/json' }, body })).json();
  return 'ok';
};`;
  const LINES = `for await (const line of (await import('node:readline')).createInterface({ input: process.stdin }))
  console.log(JSON.stringify({ id: 'trip', output: await reply(JSON.parse(line)) }));`;

  test.each([
    [{ function: 'app.mjs' }, `${ASK} export default reply;`],
    [{ command: 'node app.mjs' }, `${ASK} ${LINES}`],
  ])('are seen in the model calls of %j, which a refactor does not pay for again', async (target, program) => {
    const reply = ({ messages }) => (messages.length === 3 ? { message: assistant(null, 'cancel') } : 'ok');
    const judge = await startModels({ reply });
    const folder = repo(talk(program, { checks, target: { ...target, replay: true } }));
    const options = { judge, store: scratch(), env: { MODEL_URL: `${judge.url}/chat/completions` } };
    await cli(folder, ['run'], options);
    const paid = judge.requests.length;
    commit(folder, { 'app.mjs': `// Tidied.\n${program}` });
    const { head } = (await cli(folder, ['run'], options)).suite.cases[0];
    expect([called(head), head.checks[0].turn, judge.requests.length]).toEqual([['cancel'], 2, paid]);
  });

  test("are seen with their figures in a command's single turn", async () => {
    const judge = await startModels({ reply: () => ({ message: assistant(null, 'cancel') }) });
    const target = { command: 'node app.mjs', price: { input: 1, output: 1 } };
    const more = { checks, target, user: 'scripted', cases: [{ id: 'trip', input: 'Hello.' }] };
    const env = { MODEL_URL: `${judge.url}/chat/completions` };
    const { head } = (await cli(repo(talk(`${ASK} ${LINES}`, more)), ['run'], { judge, env })).suite.cases[0];
    expect(called(head)).toEqual(['cancel']);
    expect(head.metrics).toMatchObject({ cost_usd: expect.any(Number), tokens: expect.any(Number) });
  });
});

test.each([
  [{ cases: [{ id: 'a' }] }, 'the user has nothing to say'],
  [{ cases: [{ id: 'a', user_turns: 'Hello.' }] }, 'must be a list'],
  [{ cases: [{ id: 'a', user_turns: [{ Note: 'hello' }] }] }, 'must be a list'],
  [{ user: 'scripted' }, 'no model plays the user'],
  [{ user: { model: 'customer', max_turn: 2 } }, 'max_turns'],
  [{ target: undefined }, 'no "target" to talk with'],
  [{ grade: 'answer' }, 'the whole conversation is graded'],
])('%j is refused', async (more, words) => {
  const { code, report } = await run(talk('', more));
  const errors = report.problems.filter(({ severity }) => severity === 'error');
  expect([code, errors.map(({ message }) => message)]).toEqual([2, [expect.stringContaining(words)]]);
});
