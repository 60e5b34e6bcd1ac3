import fs from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { TEMPLATE_NAMES } from '../../src/init/template.js';
import { cli, invoke } from '../support/cli.js';
import { git, repo, scratch, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';

const WORKFLOW = '.github/workflows/rubric-gate.yml';
const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');

/** Gives every criterion the top score that the reply's schema allows. */
const approve = ({ body, criteria }) => {
  const { properties } = body.response_format.json_schema.schema;
  return { scores: Object.fromEntries(criteria.map((id) => [id, Math.max(...properties[id].properties.score.enum)])) };
};

test.each(TEMPLATE_NAMES)('the %s template validates with no warnings, and its samples pass', async (template) => {
  const folder = scratch();
  expect((await cli(folder, ['init', '--template', template])).report.files).toContain(WORKFLOW);
  const { report, suite, log } = await cli(folder, ['run'], { judge: await startJudge(approve) });
  expect(report, log).toMatchObject({ status: 'pass', problems: [] });
  expect(suite.cases).toHaveLength(5);
  expect(report.usage.calls === 0).toBe(template === 'extraction');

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
  expect(on).toEqual({ pull_request: null, merge_group: null, push: { branches: ['trunk'] }, workflow_dispatch: null });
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
  expect([WORKFLOW, 'elsewhere'].filter((name) => fs.existsSync(path.join(folder, name)))).toEqual([]);
});

test('--workflow-only writes no suite', async () => {
  expect((await cli(scratch(), ['init', '--workflow-only'])).report.files).toEqual([WORKFLOW]);
});

test('an unknown template is refused, with the choices', async () => {
  const { code, log } = await invoke(scratch(), ['init', '--template', 'poems']);
  expect(code).toBe(2);
  expect(log).toContain(TEMPLATE_NAMES.join(', '));
});
