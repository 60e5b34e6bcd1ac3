import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Llm } from '../../src/llm/llm.js';
import { prepareCandidate } from '../../src/targets/target.js';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { open, suiteWith } from './support.js';

const [system, user, assistant] = ['system', 'user', 'assistant'].map((role) => (content) => ({ role, content }));

/** A model that answers with the messages that it was sent. */
async function echo(reply = ({ body }) => ({ content: JSON.stringify(body.messages) })) {
  const { url, requests } = await startJudge(reply);
  return { requests, env: { TARGET_BASE_URL: url, TARGET_API_KEY: 'target-key' } };
}

function project(files, cases, target = {}) {
  return { 'a.eval.yml': suiteWith({ prompt: Object.keys(files)[0], model: 'm', ...target }, cases), ...files };
}

const talk = [user('hi'), assistant('hello'), user('bye')];

test.each([
  [{ 'p.txt': 'Q: {{ input }} {{{plan}}} \\{{raw}}\r\n' }, { plan: 'pro' }, [user('Q: x pro {{raw}}')]],
  [
    { 'p.txt': '{{name}} {{input.a[0]}} {{context}}' },
    { input: { name: 'N', a: [{ b: 1 }] }, context: ['c', 'd'] },
    [user('N {"b":1} c\n\nd')],
  ],
  [{ 'p.txt': 'Reply as {"a":{"b":1}}' }, {}, [system('Reply as {"a":{"b":1}}'), user('x')]],
  [{ 'p.yml': [system('For {{plan}}')] }, { plan: '"pro"' }, [system('For "pro"'), user('x')]],
  [
    { 'p.yml': [system('S'), user('Example'), assistant('Answer')] },
    {},
    [system('S'), user('Example'), assistant('Answer'), user('x')],
  ],
  [
    { 'p.yml': [system('{{plan}}'), user('Example'), assistant('Answer')] },
    { plan: 'pro', messages: talk },
    [system('pro'), user('Example'), assistant('Answer'), ...talk],
  ],
  [
    { 'p.json': { messages: [user([{ type: 'text', text: '{{input}}' }])] } },
    {},
    [user([{ type: 'text', text: 'x' }])],
  ],
  [{ 'p.txt': 'For {{plan}}' }, { plan: 'pro', messages: [...talk, assistant('old')] }, [system('For pro'), ...talk]],
  [
    { 'p.yml': [system('S'), user('{{input}}')] },
    { messages: talk.slice(0, 2) },
    [system('S'), ...talk.slice(0, 2), user('x')],
  ],
  [
    { 'p.yml': [system('S'), user('Q: {{input}}')] },
    { input: 'bye', messages: talk },
    [system('S'), ...talk.slice(0, 2), user('Q: bye')],
  ],
  [
    { 'p/p.txt': '{{> a.md}} {{> plans/{{plan}}.md}}', 'p/a.md': '{{input}}\n', 'p/plans/pro.md': '{{id}}\n' },
    { plan: 'pro' },
    [user('x {{id}}')],
  ],
])('%j with %j', async (files, fields, messages) => {
  const folder = write(scratch(), project(files, [{ id: 'a', input: 'x', ...fields }]));
  const [{ output }] = await (await open(folder, 'head', await echo())).run();
  expect(JSON.parse(output)).toEqual(messages);
});

test("a case's text reaches the model unchanged", async () => {
  const pieces = fc.constantFrom('{{', '}}', '{{> p.txt}}', '{{id}}', '{{7*7}}', '$&', '\\', '"', '{% if %}');
  const inputs = fc.sample(fc.string({ unit: pieces, minLength: 1 }), { seed: 1, numRuns: 20 });
  const folder = write(
    scratch(),
    project(
      { 'p.txt': '<{{input}}>' },
      inputs.map((input, i) => ({ id: `c${i}`, input })),
    ),
  );
  const answers = await (await open(folder, 'head', await echo())).run();
  expect(answers.map(({ output }) => JSON.parse(output)[0].content)).toEqual(inputs.map((input) => `<${input}>`));
});

test('params and tools are sent, and tool calls are kept', async () => {
  const tool_calls = [{ id: '1', type: 'function', function: { name: 'find', arguments: '{}' } }];
  const { env, requests } = await echo(() => ({ message: { role: 'assistant', content: null, tool_calls } }));
  const target = { params: { temperature: 0.3 }, tools: 'tools.yml', price: { input: 0, output: 1e6 } };
  const folder = write(scratch(), project({ 'p.txt': '{{input}}', 'tools.yml': '- name: find' }, undefined, target));
  expect((await (await open(folder, 'head', { env })).run())[0]).toMatchObject({ tool_calls, cost_usd: 50 });
  expect(requests[0]).toMatchObject({
    model: 'm',
    temperature: 0.3,
    tools: [{ type: 'function', function: { name: 'find' } }],
  });
});

test("base's prompt comes from git, and only the cases that a change reaches are made again", async () => {
  const files = project({ 'p.txt': '{{> {{id}}.md}}', 'a.md': 'A', 'b.md': 'old' });
  const { env, requests } = await echo();
  const folder = repo(files, { 'README.md': 'x' });
  const base = await open(folder, 'base', { env });
  expect((await open(folder)).target.fingerprint).toBe(base.target.fingerprint);
  const head = await open(write(folder, { 'b.md': 'new' }), 'head', { env, store: base.store });
  expect(head.target.fingerprint).not.toBe(base.target.fingerprint);
  await base.run();
  await head.run();
  expect(requests.map(({ messages }) => messages[0].content).sort()).toEqual(['A', 'new', 'old']);
});

test.each([
  [
    'Hi\n {{plam}}',
    'unknown-variable p.txt:2:2',
    'case "a" (like 1 other case) has no variable "plam"; did you mean "plan"?',
  ],
  ['{{only}}', 'unknown-variable p.txt:1:1', 'case "b" has no variable "only"'],
  ['{{expected}}', 'unknown-variable p.txt:1:1', '"expected"'],
  ['{{constructor}}', 'unknown-variable p.txt:1:1', '"constructor"'],
  ['{{ input | upper }}', 'invalid-value p.txt:1:1', 'neither a {{variable}}'],
  ['{% if plan %}', 'invalid-value p.txt:1:1', 'neither a {{variable}}'],
  ['{{> gone.md}}', 'missing-file p.txt:1:1', 'gone.md'],
  ['{{> p.txt}}', 'invalid-value p.txt:1:1', 'includes itself'],
  ['{{> ../up.md}}', 'outside-repository p.txt:1:1', 'up.md'],
  ['{{> {{plan}}}}', 'missing-file p.txt:1:1', '(like 1 other case) chooses ".env"'],
])('%j is a problem', async (text, place, message) => {
  const cases = [
    { id: 'a', input: 'x', plan: '.env', only: 1, expected: 'y' },
    { id: 'b', input: 'x', plan: '../up.md' },
  ];
  const folder = write(repo(project({ 'p.txt': text, '.gitignore': '.env' }, cases)), { '.env': 'KEY=1' });
  const { target, problems } = await open(folder);
  expect(target).toBeUndefined();
  expect(problems.map((p) => `${p.rule} ${p.file}:${p.line}:${p.column}`)).toEqual([place]);
  expect(problems[0]).toMatchObject({ severity: 'error', message: expect.stringContaining(message) });
});

test.each([
  [
    { 'p.txt': 'Hi\n{plan}: {input} {order.id}' },
    ['p.txt:2:1 {{plan}}', 'p.txt:2:9 {{input}}', 'p.txt:2:17 {{order.id}}'],
  ],
  [{ 'p.yml': '- role: user\n  content: On {plan}\n' }, ['p.yml:2:12 {{plan}}']],
  [{ 'p.txt': '{{> q.txt}}', 'q.txt': '{plan}' }, ['q.txt:1:1 {{plan}}']],
  [{ 'p.txt': '{"plan": "x"} {plan: 1} {"input"} { id } {other} {} {{plan}} {{{plan}}} \\{{plan}}' }, []],
])('warns of a field in single braces in %j', async (files, warnings) => {
  const cases = [{ id: 'a', input: 'x', plan: 'pro', order: { id: 1 } }];
  const { target, problems } = await open(write(scratch(), project(files, cases)));
  expect(target).toBeDefined();
  expect(problems.map((p) => `${p.file}:${p.line}:${p.column} ${/\{\{.*\}\}/.exec(p.fix)}`)).toEqual(warnings);
});

test.each([
  [{ 'p.txt': 'one\n---\n\n two {{input}} \n---\n' }, { prompt: 'p.txt#2' }, [user('two x')]],
  [{ 'in/p.yml': [user('file://text/q.txt')], 'text/q.txt': 'Q {{input}}' }, {}, [user('Q x')]],
  [{ 'p.txt': '{{rules}}!', 'rules.md': ' Be {{kind}} \n' }, { files: ['rules'] }, [user('Be {{kind}}!')]],
])("promptfoo's forms of a prompt are read in place, and watched: %j", async (files, settings, sent) => {
  const folder = repo(project(files, [{ id: 'a', input: 'x', rules: 'rules.md' }], settings));
  const { run, target } = await open(folder, 'head', await echo());
  expect(JSON.parse((await run())[0].output)).toEqual(sent);
  expect([...target.inputFiles().keys()]).toEqual(Object.keys(files));
});

test.each([
  [undefined, 'Yes.'],
  ['promptfoo', '<think>Hm.</think>Yes.'],
])('with reply %s, the output is %s, fresh or stored', async (reply, output) => {
  const folder = repo(project({ 'p.txt': '{{input}}' }, [{ id: 'a', input: 'x' }], { reply }));
  const { run } = await open(folder, 'head', await echo(() => ({ content: '<think>Hm.</think>Yes.' })));
  expect([...(await run()), ...(await run())]).toMatchObject([{ output }, { output }]);
});

test("a candidate changes the target's keys, and may have an endpoint of its own", async () => {
  const [usual, other] = [await echo(), await echo()];
  const env = { ...usual.env, TARGET_OTHER_BASE_URL: other.env.TARGET_BASE_URL, TARGET_OTHER_API_KEY: 'other-key' };
  const { suite, store, runtime } = await open(repo(project({ 'p.txt': '{{input}}' }, [{ id: 'a', input: 'x' }])));
  const prepare = (candidate) =>
    prepareCandidate(suite, 'c', candidate, { env, store, runtime, llm: new Llm({ env, store }) });

  const { target } = await prepare({ model: 'cheap', endpoint: 'OTHER' });
  await Promise.all(target.generate([{ testCase: suite.cases[0], draw: { sample: '' } }]));
  expect([usual.requests, other.requests]).toMatchObject([[], [{ model: 'cheap', messages: [user('x')] }]]);
  expect((await prepare({ setup: 'npm ci' })).problems).toMatchObject([
    { message: expect.stringContaining('"prompt"') },
  ]);
  expect((await prepare({ command: 'node app.js' })).problems).toEqual([]);
});

test('the suite in the reference passes', async () => {
  const page = fs.readFileSync('docs/reference/prompt-targets.md', 'utf8');
  const files = [...page.matchAll(/```yaml\n# (\S+)\n(.*?)```/gs)].map(([, file, text]) => [file, text]);
  const { env, requests } = await echo();
  const { report } = await cli(repo({ ...Object.fromEntries(files), 'plans/basic.md': '30 days.' }), ['run'], { env });
  expect(report).toMatchObject({ status: 'pass', problems: [] });
  expect(requests[0].messages).toEqual([system('You answer customers. 30 days.'), user('Any refunds?')]);
});
