import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli, invoke } from '../support/cli.js';
import { commit, git, repo } from '../support/repo.js';
import { imported, startTarget, verdicts } from './support.js';

const saying = (value, vars = { topic: 'pears' }) => [
  { description: 'only', vars, assert: [{ type: 'equals', value }] },
];

test('a prompt file is used where it is, so that an edit to it is gated', async () => {
  const provider = { id: 'openai:chat:small', config: { temperature: 0, max_tokens: 9, tools: 'file://tools.yaml' } };
  const { folder, suite } = await imported(
    { prompts: 'file://ask.txt', providers: [provider], tests: saying('On pears.') },
    { 'ask.txt': 'On {{ topic }}.\n', 'tools.yaml': '- { name: look, input_schema: { type: object } }' },
  );
  expect(suite.target.prompt).toBe('../ask.txt');
  const { env, requests } = await startTarget();
  expect(await verdicts(folder, { env })).toEqual({ only: 'pass' });
  expect(requests[0]).toMatchObject({ model: 'small', temperature: 0, tools: [{ function: { name: 'look' } }] });

  const base = commit(folder, {});
  commit(folder, { 'ask.txt': 'Off {{ topic }}.' });
  expect((await cli(folder, ['check', '--base', base], { env })).report.status).toBe('regression');
});

test.each([
  [
    'inline chat',
    '[{"role": "system", "content": "{{rules}}"}, {"role": "user", "content": "{{topic}}"}]',
    'Be brief.\n"pears"',
  ],
  ['Markdown that is not YAML', '# Task\n*Name {{topic}}', '# Task\n*Name "pears"'],
  ['a variable named input', '{{input}} and {{topic}}', 'apples and "pears"'],
  ['a variable named id', '{{id}}', 'seven'],
  ['a variable that is not set', '{{topic}}{{missing}}', '"pears"'],
  ['no variables', 'Tell a joke', 'Tell a joke'],
  ['a prompt function', 'file://make.cjs:chat', 'System\n"pears"'],
])('with %s, the model is sent what promptfoo sent', async (_, prompt, sent) => {
  const defaultTest = { vars: { rules: 'file://rules.txt' } };
  const vars = { topic: '"pears"', input: 'apples', id: 'seven' };
  const { folder } = await imported(
    { prompts: [prompt], providers: ['openai:small'], defaultTest, tests: saying(sent, vars) },
    {
      'rules.txt': 'Be brief.\n',
      'make.cjs':
        'exports.chat = ({ vars }) => [{ role: "system", content: "System" }, { role: "user", content: vars.topic }];',
    },
  );
  expect(await verdicts(folder, await startTarget())).toEqual({ only: 'pass' });
});

test.each([
  ['a class', { id: 'file://app/provider.mjs', config: { word: 'class' } }, 'class: On pears'],
  ['a command', 'exec: node app/say.mjs', 'exec: On pears'],
  ['a transform', { id: 'echo', transform: 'output.toUpperCase()' }, 'ON PEARS'],
])('a provider that is %s runs through the adapter', async (_, provider, output) => {
  const { folder } = await imported(
    { prompts: ['On {{topic}}'], providers: [provider], tests: saying(output) },
    {
      'app/say.mjs': 'console.log("exec: " + process.argv[2]);',
      'app/provider.mjs': `export default class {
        constructor({ config }) { this.word = config.word; }
        callApi(prompt) { console.log('noise'); return { output: this.word + ': ' + prompt }; }
      }`,
    },
  );
  expect(await verdicts(folder)).toEqual({ only: 'pass' });
});

test('each prompt and provider gets a suite, with only the tests that are meant for it', async () => {
  const [everywhere] = saying('a');
  const { names, read } = await imported(
    {
      description: 'Tweets',
      prompts: [{ id: 'file://long.md', label: 'long' }, 'file://two.txt'],
      providers: ['openai:big', { 'ollama:chat:qwen3:1.7b': { label: 'local', prompts: ['long'] } }],
      tests: [
        everywhere,
        { ...everywhere, description: 'picky', prompts: ['lo*'] },
        { ...everywhere, description: 'kept', providerOutput: 'a' },
      ],
    },
    { 'long.md': 'Long\n---\n{{topic}}', 'two.txt': 'One {{topic}}\n---\nTwo {{topic}}' },
  );
  const suites = names.filter((name) => name.endsWith('.eval.yml')).map((name) => name.replace('.eval.yml', ''));
  expect(suites.sort()).toEqual([
    'tweets-long-big',
    'tweets-long-local',
    'tweets-saved',
    'tweets-two-big',
    'tweets-two-big-2',
  ]);
  expect(read('tweets-long-local.eval.yml')).toContain('model: qwen3:1.7b');
  expect(names.filter((name) => name.endsWith('.cases.yml') && read(name).includes('picky'))).toEqual([
    'tweets-long.cases.yml',
  ]);
});

test('no key or endpoint is copied or printed', async () => {
  const connection = { apiKey: 'SECRET', apiBaseUrl: 'https://SECRET.example', headers: { 'X-Team': 'SECRET' } };
  const { names, read, log, report } = await imported({
    env: { OPENAI_API_KEY: 'SECRET' },
    prompts: ['{{topic}}'],
    providers: [
      { id: 'openai:small', config: connection },
      { id: 'https://SECRET.example/chat', label: 'https://SECRET.example', config: connection },
      {
        id: 'file://provider.js',
        config: { ...connection, nested: [{ server: 'wss://SECRET.example', token: 'SECRET' }] },
      },
      'exec: curl https://SECRET.example',
      'webhook:http://SECRET.example',
    ],
    defaultTest: { vars: { api_key: 'SECRET' }, options: { provider: { id: 'openai:grader', config: connection } } },
    tests: [
      {
        vars: { topic: 'a' },
        assert: [
          { type: 'llm-rubric', value: 'Is kind.' },
          { type: 'webhook', value: 'https://SECRET.example' },
        ],
      },
    ],
  });
  expect(
    [log, JSON.stringify(report), ...names, ...names.map(read)].filter(
      (text) => /SECRET/.test(text) || /secret.example/.test(text),
    ),
  ).toEqual([]);
  expect(log).toMatch(/"apiKey" was not copied/);
});

test('no imported code is run, by the import or by validate', async () => {
  const touch = 'require("fs").writeFileSync(__dirname + "/ran", "");';
  const { folder } = await imported(
    {
      prompts: ['file://code.cjs', '{{ range.constructor("return 1")() }}'],
      providers: ['file://code.cjs'],
      tests: [
        'file://code.cjs',
        { vars: { a: 'file://code.cjs' }, assert: [{ type: 'javascript', value: 'file://code.cjs' }] },
      ],
    },
    { 'code.cjs': touch },
  );
  expect(fs.existsSync(path.join(folder, 'ran'))).toBe(false);

  const other = repo({ 'promptfooconfig.cjs': touch });
  expect(await invoke(other, ['import', 'promptfooconfig.cjs'])).toMatchObject({
    code: 2,
    log: expect.stringMatching(/never runs/),
  });
  expect(git(other, 'status', '--porcelain')).toBe('');
});
