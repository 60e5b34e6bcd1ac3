import fs from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { recordedConversations } from '../../src/demo/recorded-conversations.js';
import { startRecordedModel } from '../../src/demo/recorded-model.js';
import { TEMPLATE_NAMES } from '../../src/init/template.js';
import { NEEDS_LINE } from '../../src/init/workflow.js';
import { cli, invoke } from '../support/cli.js';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const WORKFLOW = '.github/workflows/rubric-gate.yml';
const MONITOR = '.github/workflows/rubric-gate-monitor.yml';
const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');

/** Gives every criterion of the templates its top score. */
const PASS_FAIL = ['tone', 'stands_alone'];
const approve = ({ criteria }) => ({
  scores: Object.fromEntries(criteria.map((id) => [id, PASS_FAIL.includes(id) ? 1 : 5])),
});

/** The agent template needs models that can talk, so it meets the demo's. */
async function modelsFor(template) {
  if (template !== 'agent') return startJudge(approve);
  const models = await startRecordedModel();
  onTestFinished(models.stop);
  models.replay('recorded', recordedConversations('examples/demo/conversations.yml'));
  return { env: { JUDGE_BASE_URL: models.url, OPENAI_BASE_URL: models.url } };
}

test("the agent template's workflow gives the agent its key", async () => {
  const folder = scratch();
  await invoke(folder, ['init', '--template', 'agent']);
  expect(Object.keys(parse(read(folder, WORKFLOW)).jobs['rubric-gate'].steps.at(-1).env)).toEqual(['OPENAI_API_KEY']);
});

test.each(TEMPLATE_NAMES)('the %s template validates with no warnings, and its samples pass', async (template) => {
  const folder = scratch();
  expect((await cli(folder, ['init', '--template', template])).report.files).toContain(WORKFLOW);
  const { report, suite, log } = await cli(folder, ['run'], { judge: await modelsFor(template) });
  expect(report, log).toMatchObject({ status: 'pass', problems: [] });
  expect(suite.cases).toHaveLength(5);
  expect(report.usage.input_tokens === 0).toBe(template === 'extraction' || template === 'function');

  const text = read(folder, `evals/${template}.eval.yml`);
  const schema = JSON.parse(read(folder, path.join('evals', /\$schema=(.+)/.exec(text)[1])));
  const fits = new Ajv({ strict: false, validateSchema: false }).compile({ ...schema, $schema: undefined });
  expect([fits(parse(text)), fits({ ...parse(text), rubrik: 1 })]).toEqual([true, false]);
});

test('the workflow can be a required check, and goes to the root with the default branch', async () => {
  const folder = write(scratch(), { 'app/README': '' });
  git(folder, 'init', '-b', 'trunk');
  await invoke(path.join(folder, 'app'), ['init']);
  const { on, permissions } = parse(read(folder, WORKFLOW));
  expect(on).toEqual({
    pull_request: null,
    merge_group: null,
    push: { branches: ['trunk'] },
    workflow_dispatch: null,
  });
  expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' });
  expect(fs.existsSync(path.join(folder, 'app/evals/support.eval.yml'))).toBe(true);
});

test('nothing is overwritten or written through a link, and no second workflow is added', async () => {
  const folder = repo({ 'evals/support.cases.yml': 'mine', '.github/workflows/ci.yml': '- uses: acme/rubric-gate@v0' });
  fs.symlinkSync('../elsewhere', path.join(folder, 'evals/support.policy.md'));
  const { code, stdout } = await invoke(folder, ['init']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Kept +evals\/support.cases.yml/);
  expect(read(folder, 'evals/support.cases.yml')).toBe('mine');
  expect([WORKFLOW, MONITOR, 'elsewhere'].filter((name) => fs.existsSync(path.join(folder, name)))).toEqual([]);
});

test('the schedule has a workflow of its own, and works once its comment marks are taken away', async () => {
  const folder = scratch();
  await invoke(folder, ['init']);
  const { on, permissions, jobs } = parse(read(folder, MONITOR).replace(/# (?=schedule:| {2}- cron:)/g, ''));
  expect([Object.keys(on), Object.keys(jobs)]).toEqual([['schedule', 'workflow_dispatch'], ['monitor']]);
  expect([on.schedule, permissions.issues]).toEqual([[{ cron: '17 3 * * *' }], 'write']);
});

test.each(['evals', 'app/evals', '.'])('a function in %s is run for any change but one to the README', async (out) => {
  const folder = repo({ 'README.md': 'One.', 'lib/words.txt': 'a' });
  await invoke(folder, ['init', '--template', 'function', '--out', out]);
  const base = commit(folder, {});
  const kindAfter = async (files) => (await cli(write(folder, files), ['check', '--base', base])).suite.kind;
  expect(await kindAfter({ 'README.md': 'Two.' })).toBe('untouched');
  expect(await kindAfter({ 'lib/words.txt': 'b' })).toBe('compared');
});

test('the workflow takes in what imported suites need, and the steps name its settings', async () => {
  const expression = (name) => `$\{{ ${name} }}`;
  const suite = [
    NEEDS_LINE,
    '#   steps:',
    '#     - run: npm ci',
    '#   with:',
    `#     target-api-key: ${expression('secrets.ROUTER_KEY')}`,
    '#   env:',
    `#     HEAD_URL: ${expression('vars.HEAD_URL')}`,
    '',
  ].join('\n');
  const folder = repo({ 'a.eval.yml': suite, 'b.eval.yml': suite });
  const { stdout } = await invoke(folder, ['init', '--workflow-only']);
  expect(parse(read(folder, WORKFLOW)).jobs['rubric-gate'].steps).toMatchObject([
    { uses: expect.stringContaining('checkout') },
    { run: 'npm ci' },
    { with: { 'target-api-key': expression('secrets.ROUTER_KEY') }, env: { HEAD_URL: expression('vars.HEAD_URL') } },
  ]);
  expect(parse(read(folder, MONITOR)).jobs.monitor.steps).toMatchObject([{}, { run: 'npm ci' }, { env: {} }]);
  expect(stdout).toMatch(/secrets OPENAI_API_KEY and ROUTER_KEY[\s\S]*variable HEAD_URL/);
  const broken = await invoke(write(folder, { 'b.eval.yml': suite.replace('steps', 'stops') }), ['init']);
  expect(broken).toMatchObject({ code: 2, log: expect.stringContaining('b.eval.yml') });
});

test('--workflow-only writes no suite', async () => {
  expect((await cli(scratch(), ['init', '--workflow-only'])).report.files).toEqual([WORKFLOW, MONITOR]);
});

test('an unknown template is refused, with the choices', async () => {
  const { code, log } = await invoke(scratch(), ['init', '--template', 'poems']);
  expect(code).toBe(2);
  expect(log).toContain(TEMPLATE_NAMES.join(', '));
});

test('a second suite is run by its name, and a workflow that is set up is not asked for again', async () => {
  const folder = scratch();
  expect((await invoke(folder, ['init'])).stdout).toContain('replace OWNER');
  write(folder, { [WORKFLOW]: read(folder, WORKFLOW).replace('OWNER/', 'acme/') });
  const { stdout } = await invoke(folder, ['init', '--template', 'extraction']);
  expect(stdout).toContain('rubric-gate run extraction');
  expect(stdout).not.toContain('OWNER');
});
