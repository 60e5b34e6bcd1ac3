import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { imported } from '../import/support.js';
import { cli } from '../support/cli.js';
import { repo, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { assistant, startModels, user } from './support.js';

const config = (prompt, assertion = { type: 'not-icontains', value: 'sorry' }) => ({
  prompts: [prompt],
  providers: ['openai:chat:agent'],
  defaultTest: { provider: { id: 'promptfoo:simulated-user', config: { maxTurns: 2 } }, assert: [assertion] },
  tests: [{ vars: { instructions: 'You waver.', shop: 'Acme', initialMessages: [assistant('{{shop}} here.')] } }],
});

test.each([
  ['You work for {{shop}}.', 'You work for Acme.'],
  ['Be kind.', 'Be kind.'],
])("promptfoo's simulated user becomes ours, with %j as the system message", async (prompt, system) => {
  const { folder, suite } = await imported(config(prompt), {}, ['--judge-model', 'customer']);
  expect(suite.user).toEqual({ model: 'customer', max_turns: 2 });
  const judge = await startModels({ say: () => 'Cancel it.' });
  expect((await cli(folder, ['run'], { judge })).code).toBe(0);
  expect(judge.to('customer')[0].messages[0].content).toContain('You waver.');
  expect(judge.to('agent').at(-1).messages).toEqual([
    { role: 'system', content: system },
    ...[assistant('Acme here.'), user('Cancel it.'), assistant('ok'), user('Cancel it.')],
  ]);
});

test('an assertion that reads the transcript as code leaves the user to promptfoo, and says so', async () => {
  const { suite, log } = await imported(config('Be kind.', { type: 'javascript', value: 'output.includes("User:")' }));
  expect([suite.user, log]).toEqual([undefined, expect.stringContaining('promptfoo still plays')]);
});

const golden = (turns) => ({
  scenario: 'Buy a ticket.',
  turns: turns ? JSON.stringify(turns) : null,
  expected_outcome: 'A ticket is bought.',
  user_description: 'A student.',
  context: null,
});
const PROGRAM =
  "process.stdin.on('data', (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, output: 'Done.' })));";

test.each([
  ['simulated', undefined, ['Hello.', 'Done.']],
  ['simulated after their opening turns', [assistant('Welcome.')], ['Welcome.', 'Hello.', 'Done.']],
  ['graded as logged', [user('One, please.'), assistant('Sold.'), user('Bye.')], ['One, please.', 'Sold.', 'Bye.']],
])("DeepEval's conversational goldens are %s", async (_, turns, said) => {
  const folder = repo({ 'goldens.json': [golden(turns)] });
  expect((await cli(folder, ['import', 'goldens.json', '--out', 'evals'])).code).toBe(0);
  const file = path.join(folder, 'evals/goldens.eval.yml');
  write(folder, { 'evals/app.mjs': PROGRAM });
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('python3 app.py', 'node app.mjs'));
  const judge = await startJudge(({ criteria }) => (criteria.length > 0 ? 1 : { content: 'Hello. [END]' }));
  const { suite, log } = await cli(folder, ['run'], { judge });
  expect(
    suite?.cases[0]?.head.messages.map(({ text }) => text),
    log,
  ).toEqual(said);
  expect(JSON.stringify(judge.requests.at(-1))).toContain('A ticket is bought.');
});
