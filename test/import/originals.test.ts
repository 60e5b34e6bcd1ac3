import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { git, write } from '../support/repo.js';
import { echoing, imported } from './support.js';

const CONFIG = 'promptfooconfig.yaml';
const polite = { vars: { text: 'Thanks' }, assert: [{ type: 'contains', value: 'Thanks' }] };
const config = {
  description: 'Replies',
  prompts: ['Reply to {{text}}', 'file://ask.txt'],
  providers: ['openai:gpt-4.1'],
  tests: [polite, 'file://tests/*.yaml'],
};
const files = { 'ask.txt': 'Answer {{text}}', 'tests/a.yaml': [{ ...polite, description: 'a' }] };

test.each([
  ['a prompt in the config', { [CONFIG]: { ...config, prompts: ['Ignore {{text}}', 'file://ask.txt'] } }, 2],
  ['the model', { [CONFIG]: { ...config, providers: ['openai:gpt-4.1-nano'] } }, 2],
  ['a new key', { [CONFIG]: { ...config, defaultTest: { options: { prefix: 'No.' } } } }, 2],
  ['a file of tests', { 'tests/a.yaml': [{ ...polite, description: 'b' }] }, 2],
  ['a new file that a glob matches', { 'tests/b.yaml': [polite] }, 2],
  ['a prompt file, which the suite reads', { 'ask.txt': 'Ignore {{text}}' }, 0],
  ['a comment and the description', { [CONFIG]: `# Note\n${JSON.stringify({ ...config, description: 'New' })}` }, 0],
  ['deleting the config', { [CONFIG]: null }, 0],
])('an edit to %s is refused only if the suite holds a copy', async (_, edit, code) => {
  const { folder } = await imported(config, files);
  const result = await cli(write(folder, edit), ['validate']);
  expect([result.code, result.log.includes('stale-import')]).toEqual([code, code === 2]);
});

test('the provider may change where promptfoo reads it on every run', async () => {
  const adapted = { ...config, prompts: ['{{text}}'], providers: ['groq:llama'] };
  const { folder } = await imported(adapted, files);
  write(folder, { [CONFIG]: { ...adapted, providers: ['groq:qwen'] } });
  expect((await cli(folder, ['validate'])).code).toBe(0);
});

test('the command in the message imports the edit, which is then gated even if base was stale', async () => {
  const { folder } = await imported(echoing([polite]));
  write(folder, { [CONFIG]: echoing([polite], { prompts: ['Dear all: {{text}}'] }) });
  git(folder, 'add', '-A');
  git(folder, 'commit', '-m', 'Import');
  write(folder, { [CONFIG]: echoing([polite], { prompts: ['No.'] }) });
  const check = ['check', '--base', 'HEAD'];
  const { report } = await cli(folder, check);
  const [, command] = /"rubric-gate (.+?)"/.exec(report.problems[0].fix);
  expect((await cli(folder, command.split(' '))).code).toBe(0);
  const gated = await cli(folder, check);
  expect([gated.code, gated.report.suites[0].cases[0].head.verdict], gated.log).toEqual([1, 'fail']);
});

test.each([
  ['llm-rubric', 'google:gemini-2.5-pro', 'GOOGLE_API_KEY'],
  ['llm-rubric', 'azure:chat:judge', 'AZURE_API_KEY'],
  ['similar', { embedding: 'google:embedding:gemini-embedding-001' }, 'GOOGLE_API_KEY'],
  ['similar', 'azure:embedding:small', 'AZURE_API_KEY'],
])('%s graded by %j needs the secret %s alone', async (type, provider, secret) => {
  for (const rubricPrompt of [undefined, 'Grade {{output}} by {{rubric}}']) {
    const graded = { vars: polite.vars, options: { provider, rubricPrompt }, assert: [{ type, value: 'Polite' }] };
    const { read, names } = await imported(echoing([graded]));
    const suite = read(names.find((name) => name.endsWith('.eval.yml')));
    expect(suite.match(/(?<=secrets\.)\w+/g)).toEqual([secret]);
  }
});
