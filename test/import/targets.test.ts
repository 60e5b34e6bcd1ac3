import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, invoke } from '../support/cli.js';
import { commit, git, repo } from '../support/repo.js';
import { serve } from '../support/servers.js';
import { imported, startTarget, verdicts } from './support.js';

const saying = (value, vars = { topic: 'pears' }) => [
  { description: 'only', vars, assert: [{ type: 'equals', value }] },
];

test('a prompt file is used where it is, so that an edit to it is gated', async () => {
  const provider = { id: 'openai:chat:small', config: { temperature: 0, max_tokens: 9, tools: 'file://tools.yaml' } };
  const { folder, suite } = await imported(
    { prompts: 'file://ask.txt', providers: [provider], tests: saying('On pears.') },
    { 'ask.txt': 'On {{ topic }}.\n', 'tools.yaml': '- { type: function, function: { name: look } }' },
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
  ['a variable that is not set', '{{topic}}{{missing}}', '"pears"'],
  [
    'variables named like the fields of a case',
    '{{input}} {{context}} {{expected}} {{output}} {{reference}}',
    'apples c e o r',
  ],
  ['no variables', 'Tell a joke', 'Tell a joke'],
  ['a file of text that has no variables', 'file://rules.txt', 'Be brief.'],
])('with %s, the model is sent what promptfoo sent', async (_, prompt, sent) => {
  const defaultTest = { vars: { rules: 'file://rules.txt' } };
  const vars = {
    topic: '"pears"',
    input: 'apples',
    id: 'seven',
    context: 'c',
    expected: 'e',
    output: 'o',
    reference: 'r',
  };
  const { folder } = await imported(
    { prompts: [prompt], providers: ['openai:small'], defaultTest, tests: saying(sent, vars) },
    {
      'rules.txt': 'Be brief.\n',
    },
  );
  expect(await verdicts(folder, await startTarget())).toEqual({ only: 'pass' });
});

test.each([
  ['a file that a chat prompt names', 'file://p/chat.json', 'p/system.txt'],
  ['the chat prompt that names it', 'file://p/chat.json', 'p/chat.json'],
  ['one of several prompts in a file', 'file://two.txt', 'two.txt'],
  ['a file that a variable names', 'file://ruled.md', 'rules.txt'],
  ['a file of context', '{{context}} {{topic}}', 'rules.txt'],
  ['a template that a variable names', 'Be so: {{nested}}', 'nested.txt'],
])('an edit to %s is gated', async (_, prompt, edited) => {
  const files = {
    'p/chat.json': JSON.stringify([
      { role: 'system', content: 'file://p/system.txt' },
      { role: 'user', content: 'Kindly {{topic}}' },
    ]),
    'p/system.txt': 'Kindly.',
    'two.txt': 'Kindly {{topic}}\n---\nOther {{topic}}',
    'ruled.md': '{{rules}} {{topic}}',
    'rules.txt': 'Kindly.',
    'nested.txt': 'Kindly {{topic}}',
  };
  const tests = [
    {
      vars: { topic: 'pears', rules: 'file://rules.txt', context: 'file://rules.txt', nested: 'file://nested.txt' },
      assert: [{ type: 'not-contains', value: 'Rudely' }],
    },
  ];
  const { folder } = await imported({ prompts: [prompt], providers: ['openai:small'], tests }, files);
  const base = commit(folder, {});
  commit(folder, { [edited]: files[edited].replace('Kindly', 'Rudely') });
  expect((await cli(folder, ['check', '--base', base], await startTarget())).report.status).toBe('regression');
});

test('variables that look like a conversation stay variables', async () => {
  const vars = {
    role: 'user',
    content: 'Hi',
    messages: [{ role: 'user', content: 'Old' }],
    query: 'q',
    ground_truth: 'g',
  };
  const tests = saying('user Hi q g', vars);
  const { folder } = await imported({
    prompts: ['{{role}} {{content}} {{query}} {{ground_truth}}'],
    providers: ['openai:m'],
    tests,
  });
  expect(await verdicts(folder, await startTarget())).toEqual({ only: 'pass' });
});

test('a target that runs code depends on the repository, but for what people read', async () => {
  const config = { prompts: ['{{topic}}'], providers: ['file://app.py'], tests: saying('a') };
  const { folder, suite } = await imported(config, { 'app.py': '', 'README.md': 'One' });
  expect(suite.target.command).toBe('node promptfoo-adapter.mjs promptfoo.target.json');
  const base = commit(folder, {});
  commit(folder, { 'README.md': 'Two' });
  expect((await cli(folder, ['check', '--base', base])).code).toBe(0);
  commit(folder, { 'lib/helper.py': '' });
  expect((await cli(folder, ['check', '--base', base])).log).toMatch(/This needs promptfoo/);
});

test("a prompt's config is kept for its function", async () => {
  const prompts = [{ id: 'file://ask.py:ask', config: { tone: 'dry' } }];
  const files = { 'ask.py': 'def ask(context):\n  return context["config"]["tone"]' };
  const { cases, read } = await imported({ prompts, providers: ['echo'], tests: saying('a') }, files);
  expect(cases[0].checks).toMatchObject([{ type: 'equals' }]);
  expect(JSON.parse(read('promptfoo.target.json')).options).toEqual({ tone: 'dry' });
});

test.each([
  ...['azure:chat:d', 'google:m', 'groq:m', 'mistral:m', 'ollama:chat:m', 'openrouter:a/b'].map((id) => [
    `replies of ${id}`,
    id,
  ]),
  ['models that do not chat', 'openai:gpt-3.5-turbo-instruct'],
  ['replies whose thinking is hidden', { id: 'openai:chat:m', config: { showThinking: false } }],
  ['lines that a variable makes into messages', 'anthropic:messages:m', 'Go on.\n{{topic}}', 'user: Hi'],
  ['blank lines in a text with no variables', 'anthropic:messages:m', 'One.\n\nTwo.'],
  ['lines that promptfoo makes into messages', 'anthropic:messages:m', 'system: Be brief.\nuser: {{topic}}'],
  ['a prompt that promptfoo takes for JSON', 'openai:chat:m', '[1 {{topic}}]'],
  [
    'an HTTP reply that is used whole',
    { id: 'http://127.0.0.1:1', config: { method: 'POST', body: { q: '{{prompt}}' } } },
  ],
])('%s are left to promptfoo', async (_, provider, prompt = '{{topic}}', topic = 'pears') => {
  const { suite } = await imported({ prompts: [prompt], providers: [provider], tests: saying('a', { topic }) });
  expect(suite.target.command).toMatch(/promptfoo-adapter/);
});

test.each([
  ['openai:gpt-6-luna', { max_tokens: 9 }, 'responses', undefined],
  ['openai:chat:gpt-6-luna', { max_tokens: 9, top_p: 0.5 }, undefined, { max_completion_tokens: 9 }],
  ['openai:responses:gpt-4o', { max_tokens: 9 }, 'responses', { temperature: 0, max_output_tokens: 1024 }],
  ['anthropic:claude-sonnet-5', {}, 'anthropic', { max_tokens: 2048 }],
])('%s with %j is asked as promptfoo asks it', async (id, config, api, params) => {
  const { suite } = await imported({ prompts: ['{{topic}}'], providers: [{ id, config }], tests: saying('a') });
  expect([suite.target.api, suite.target.params]).toEqual([api, params]);
});

test('an HTTP provider becomes a URL target that sends its body and reads its field', async () => {
  const url = await serve((_, body) => ({ body: { data: [{ text: `${body.query} (${body.top})` }] } }));
  const config = { url, method: 'POST', body: { query: '{{prompt}}', top: 3 }, transformResponse: 'json.data[0].text' };
  const { folder } = await imported(
    { prompts: ['file://ask.txt'], providers: [{ id: 'http', config }], tests: saying('On pears (3)') },
    { 'ask.txt': 'On {{topic}}' },
  );
  expect(await verdicts(folder, { env: { HEAD_TARGET_URL: url } })).toEqual({ only: 'pass' });
});

test("a model's name from the environment is filled in, or else left for promptfoo to fill in", async () => {
  const named = async (id, env?) =>
    (await imported({ env, prompts: ['{{topic}}'], providers: [id], tests: saying('a') })).suite.target;
  expect((await named('openai:chat:{{ env.MODEL }}', { MODEL: 'big' })).model).toBe('big');
  expect((await named('openai:chat:{{ env.MODEL | default("small") }}')).model).toBe('small');
  expect(await named('openai:chat:{{ env.MODEL }}')).toHaveProperty('command');
});

test("the advice and the workflow name the variables for a config's own endpoints", async () => {
  const { folder, log } = await imported({
    prompts: ['{{topic}}'],
    providers: [
      { id: 'openai:chat:m', config: { apiBaseUrl: 'https://gateway.example/v1', apiKeyEnvar: 'GATEWAY_KEY' } },
    ],
    defaultTest: { options: { provider: 'openrouter:a/b' }, assert: [{ type: 'llm-rubric', value: 'Is kind.' }] },
    tests: saying('a'),
  });
  expect(log).toMatch(
    /TARGET_BASE_URL to the address in the config's "apiBaseUrl" and TARGET_API_KEY to the value of GATEWAY_KEY/,
  );
  await invoke(folder, ['init', '--workflow-only']);
  const workflow = fs.readFileSync(path.join(folder, '.github/workflows/rubric-gate.yml'), 'utf8');
  expect(workflow).toMatch(/target-base-url: .*vars.TARGET_BASE_URL/);
  expect(workflow).toMatch(/target-api-key: .*secrets.GATEWAY_KEY/);
  expect(workflow).toMatch(/judge-base-url: https:\/\/openrouter.ai/);
  expect(workflow).toMatch(/judge-api-key: .*secrets.OPENROUTER_API_KEY/);
});

test('the variables that promptfoo reads for Azure include its address, unless the config has one', async () => {
  const logFor = async (config?) =>
    (await imported({ prompts: ['{{topic}}'], providers: [{ id: 'azure:chat:d', config }], tests: saying('a') })).log;
  expect(await logFor()).toMatch(/reads AZURE_API_KEY and AZURE_API_HOST itself/);
  expect(await logFor({ apiHost: 'team.example' })).toMatch(/reads AZURE_API_KEY itself/);
});

test('the example in the docs is what an import writes', async () => {
  const page = fs.readFileSync(path.join(import.meta.dirname, '../../docs/migrating.md'), 'utf8');
  const [config, written] = [...page.matchAll(/```yaml\n([\s\S]*?)```/g)].map(([, text]) => text);
  const { suite, log } = await imported(config, { 'ask.txt': 'What is the capital of {{country}}?' });
  expect(suite).toMatchObject(parse(written));
  expect(Object.keys(suite)).toEqual([...Object.keys(parse(written)), 'imported']);
  expect(log).toContain('evals/capitals.eval.yml');
});

test('the first prompt and provider are gated and the others are candidates, but no test is lost', async () => {
  const [everywhere] = saying('a');
  const { names, read } = await imported(
    {
      description: 'Tweets',
      prompts: [
        { id: 'file://long.md', label: 'long' },
        { id: 'file://short.txt', label: 'short' },
      ],
      providers: [
        { id: 'openai:big', config: { seed: 1 } },
        { 'litellm:qwen3:1.7b': { label: 'local', prompts: ['long'] } },
      ],
      tests: [
        everywhere,
        { ...everywhere, description: 'picky', prompts: ['sh*'] },
        { ...everywhere, description: 'kept', providerOutput: 'a' },
      ],
    },
    { 'long.md': 'Long\n---\n{{topic}}', 'short.txt': 'Short {{topic}}' },
  );
  expect(names.filter((name) => name.endsWith('.eval.yml')).sort()).toEqual([
    'tweets-saved.eval.yml',
    'tweets-short.eval.yml',
    'tweets.eval.yml',
  ]);
  const { target, candidates } = parse(read('tweets.eval.yml'));
  expect(target).toMatchObject({
    prompt: '../long.md',
    model: 'big',
    params: { temperature: 0, max_tokens: 1024, seed: 1 },
  });
  expect(candidates).toEqual({
    'long-local': { model: 'qwen3:1.7b', params: {}, endpoint: 'LITELLM' },
    'short-big': { prompt: '../short.txt' },
  });
  expect(read('tweets-short.cases.yml')).toContain('picky');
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
  expect(log).toMatch(/JUDGE_API_KEY to the config's key/);
});

test('no imported code is run, by the import or by validate', async () => {
  const touch = 'require("fs").writeFileSync(__dirname + "/ran", "");';
  const { folder } = await imported(
    {
      prompts: ['file://code.cjs', '{{ range.constructor("return 1")() }}'],
      providers: ['file://code.cjs'],
      tests: [{ vars: { a: 'file://code.cjs' }, assert: [{ type: 'javascript', value: 'file://code.cjs' }] }],
    },
    { 'code.cjs': touch },
  );
  expect(fs.existsSync(path.join(folder, 'ran'))).toBe(false);

  for (const name of ['promptfooconfig.cjs', 'generated.yaml']) {
    const other = repo({ 'promptfooconfig.cjs': touch, 'generated.yaml': { tests: 'file://promptfooconfig.cjs' } });
    expect(await invoke(other, ['import', name])).toMatchObject({
      code: 2,
      log: expect.stringMatching(/never runs unasked.*the same command with --run-code/),
    });
    expect(git(other, 'status', '--porcelain')).toBe('');
  }
});

test.each([
  ['anthropic:messages:m', { type: 'message', content: [{ type: 'text', text: 'Paris' }] }],
  ['openai:responses:m', { output: [{ type: 'message', content: [{ type: 'output_text', text: 'Paris' }] }] }],
])('assertions see the text of a reply from %s, and not its blocks', async (provider, reply) => {
  const url = await serve(() => ({ body: { id: 'r', model: 'm', ...reply } }));
  const { folder } = await imported({ prompts: ['{{topic}}'], providers: [provider], tests: saying('Paris') });
  expect(await verdicts(folder, { env: { TARGET_BASE_URL: url } })).toEqual({ only: 'pass' });
});

test.each([
  ['anthropic:messages:m', { type: 'message', content: [], stop_reason: 'refusal' }, ''],
  ['anthropic:messages:m', { content: [{ type: 'redacted_thinking', data: 'x' }] }, 'Redacted Thinking: x'],
  ['openai:chat:m', { choices: [{ message: {}, finish_reason: 'content_filter' }] }, 'Content filtered by provider'],
])('a reply that %s withholds is checked as promptfoo shows it', async (provider, reply, shown) => {
  const url = await serve(() => ({ body: { id: 'r', model: 'm', ...reply } }));
  const { folder } = await imported({ prompts: ['{{topic}}'], providers: [provider], tests: saying(shown) });
  expect(await verdicts(folder, { env: { TARGET_BASE_URL: url } })).toEqual({ only: 'pass' });
});

test.each([
  ['Name:\n\n  {{topic}} ', 'Name:\npears'],
  ['[{"role": "user", "content": "Name:\\n\\n  {{topic}}"}]', 'Name:\n\n  pears'],
])('Anthropic is sent %j as %j', async (prompt, sent) => {
  const url = await serve((_, { messages: [{ content }] }) => ({
    body: { content: [{ type: 'text', text: content[0].text ?? content }] },
  }));
  const { folder } = await imported({ prompts: [prompt], providers: ['anthropic:messages:m'], tests: saying(sent) });
  expect(await verdicts(folder, { env: { TARGET_BASE_URL: url } })).toEqual({ only: 'pass' });
});

test.each([
  ['openai:gpt-4o-mini', 'prompt', 'cost'],
  ['openai:chat:gpt-4.5-preview', 'command', 'javascript'],
  ['litellm:gpt-4o-mini', 'command', 'javascript'],
])('a cost of %s comes from our price list only if it is the same as in promptfoo', async (provider, kind, type) => {
  const tests = [{ vars: { topic: 'a' }, assert: [{ type: 'cost', threshold: 1 }] }];
  const { suite, cases } = await imported({ prompts: ['{{topic}}'], providers: [provider], tests });
  expect([kind in suite.target, cases[0].checks[0].type]).toEqual([true, type]);
});

test('a value that an HTTP provider picks is a whole response if it has an output', async () => {
  const url = await serve(() => ({ body: { data: { output: 'Paris', took: 3 } } }));
  const config = { url, method: 'POST', body: { query: '{{prompt}}' }, transformResponse: 'json.data' };
  const { folder } = await imported({
    prompts: ['{{topic}}'],
    providers: [{ id: 'http', config }],
    tests: saying('Paris'),
  });
  expect(await verdicts(folder, { env: { HEAD_TARGET_URL: url } })).toEqual({ only: 'pass' });
});
