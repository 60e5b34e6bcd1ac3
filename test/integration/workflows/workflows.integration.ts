import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { invoke } from '../../support/cli.js';
import { git, repo, scratch, write } from '../../support/repo.js';

const read = (file) => fs.readFileSync(file, 'utf8');

/** Lints beside a copy of action.yml, so that actionlint checks the Action's inputs and outputs too. */
function actionlint(workflow) {
  const folder = write(scratch(), {
    'action.yml': read('action.yml'),
    'dist/action/index.js': '',
    '.github/workflows/workflow.yml': workflow.replaceAll('OWNER/rubric-gate@v0', './'),
  });
  git(folder, 'init');
  const { status, stdout, stderr, error } = spawnSync('actionlint', { cwd: folder, encoding: 'utf8' });
  return { status, problems: error?.message ?? stdout + stderr };
}

/** A page may show a whole workflow, or only some steps of one. */
function workflowsIn(page) {
  return [...read(page).matchAll(/^( *)```ya?ml\n(.*?)^\1```/gms)].flatMap(([, , block], index) => {
    if (!/^[ -]*uses: /m.test(block)) return [];
    const steps = parse(block);
    const job = { 'runs-on': 'ubuntu-latest', steps };
    return [[`${page}, YAML block ${index + 1}`, steps.jobs ? block : stringify({ on: 'push', jobs: { job } })]];
  });
}

const own = fs.readdirSync('.github/workflows').map((name) => [name, read(path.join('.github/workflows', name))]);
const pages = git('.', 'ls-files', '-co', '--exclude-standard', '*.md').split('\n');

it.each([...own, ...pages.flatMap(workflowsIn)])('%s passes actionlint', (_, workflow) => {
  expect(actionlint(workflow)).toEqual({ status: 0, problems: '' });
});

it.each(['support', 'rag', 'summaries', 'extraction', 'agent'])(
  'the workflow of init %s passes actionlint',
  async (template) => {
    const folder = repo({});
    expect(await invoke(folder, ['init', '--template', template])).toMatchObject({ code: 0 });
    const workflows = path.join(folder, '.github/workflows');
    const results = fs.readdirSync(workflows).map((name) => actionlint(read(path.join(workflows, name))));
    expect(results).toEqual(Array(2).fill({ status: 0, problems: '' }));
  },
);

it('would notice a misspelt input', () => {
  const [[, workflow]] = workflowsIn('docs/github.md');
  expect(actionlint(workflow.replace('judge-api-key', 'judge-key')).problems).toContain('"judge-key" is not defined');
});

it('the release workflow moves the major tag forwards only', () => {
  const { run } = parse(read('.github/workflows/release.yml')).jobs.publish.steps.at(-1);
  const origin = repo({ version: '1' }, { version: '2' });
  for (const [tag, ref] of [
    ['v0.9.0', 'main'],
    ['v0.10.0', 'change'],
    ['v0.11.0-beta', 'main'],
  ])
    git(origin, 'tag', tag, ref);
  for (const tag of ['v0.10.0', 'v0.9.0']) {
    const clone = scratch();
    git(clone, 'clone', '--branch', tag, origin, '.');
    expect(
      spawnSync('bash', ['-e', '-c', run], { cwd: clone, env: { ...process.env, GITHUB_REF_NAME: tag } }).status,
    ).toBe(0);
    expect(git(origin, 'rev-parse', 'v0')).toBe(git(origin, 'rev-parse', 'change'));
  }
});
