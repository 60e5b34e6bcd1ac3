import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { OutsideRepository } from '../../src/core/errors.js';
import { DiskSource } from '../../src/repo/disk.js';
import { RevisionSource } from '../../src/repo/revision.js';
import { cli, invoke } from '../support/cli.js';
import { commit, git, jsonl, repo, scratch, write } from '../support/repo.js';

const bothSources = (folder) => [new DiskSource(folder), new RevisionSource(folder, git(folder, 'rev-parse', 'HEAD'))];

test('links are followed inside the repository and refused outside it, on disk and in git', () => {
  const folder = repo({ 'data/é b.txt': 'inside' });
  fs.symlinkSync('data', path.join(folder, 'alias'));
  fs.symlinkSync(write(scratch(), { 'secret.txt': 'outside' }), path.join(folder, 'escape'));
  fs.symlinkSync('.git/config', path.join(folder, 'config'));
  commit(folder, {});
  for (const source of bothSources(folder)) {
    expect(source.read('alias/é b.txt').toString()).toBe('inside');
    expect([source.read('data'), source.read('missing.txt')]).toEqual([undefined, undefined]);
    for (const way of ['escape/secret.txt', '../x', '/x', 'config', '.git/config']) {
      expect(() => source.read(way)).toThrow(OutsideRepository);
    }
  }
});

test('fingerprints agree across sources, and see edited, new and deleted files that match', () => {
  const start = () => repo({ 'src/a.js': 'a', 'src/b.js': 'b', 'notes.txt': '', '.gitignore': '*.log' });
  const agree = (edits) => {
    const [disk, revision] = bothSources(write(start(), edits));
    return disk.fingerprint(['src/**']) === revision.fingerprint(['src/**']);
  };
  expect([{}, { 'notes.txt': 'edited' }, { 'src/run.log': '' }].map(agree)).toEqual([true, true, true]);
  expect([{ 'src/a.js': 'edited' }, { 'src/c.js': '' }, { 'src/b.js': null }].map(agree)).toEqual([
    false,
    false,
    false,
  ]);
});

const keyless = (output, checks = [{ type: 'contains', value: 'yes' }]) => ({
  name: 'answers',
  cases: [{ id: 'a', input: 'question', output }],
  checks,
});

test('a suite that a sparse checkout leaves out is not removed', async () => {
  const folder = repo({ 'one/one.eval.yml': keyless('yes'), 'two/two.eval.yml': { ...keyless('yes'), name: 'two' } });
  git(folder, 'sparse-checkout', 'set', 'one');
  expect((await cli(folder, ['check'])).report).toMatchObject({
    status: 'pass',
    suites: [{ name: 'answers' }, { name: 'two' }],
  });
});

test('suites are chosen by file, folder, glob or name, from any folder, with or without git', async () => {
  const tree = { 'evals/a.eval.yml': keyless('yes'), 'other/b.eval.yml': { ...keyless('no'), name: 'b' } };
  for (const folder of [repo(tree), write(scratch(), tree)]) {
    for (const wanted of ['evals/a.eval.yml', './evals/', 'evals/*.yml', 'a', 'answers']) {
      expect((await cli(folder, ['run', wanted])).code).toBe(0);
    }
    expect((await cli(path.join(folder, 'other'), ['run', 'b.eval.yml'])).code).toBe(1);
  }
});

test('what a policy check matches, and the key, are masked in every view', async () => {
  const side = (output) => ({
    'a.eval.yml': { cases: 'cases.jsonl', checks: [{ type: 'no_pii' }] },
    'cases.jsonl': jsonl([{ id: 'a', input: 'question', output }]),
  });
  const folder = repo(side('Hello'), side('Write to someone@mail.test with key-0123456789'));
  const { code, log, markdown, report } = await cli(folder, ['check'], { env: { JUDGE_API_KEY: 'key-0123456789' } });
  expect(code).toBe(1);
  expect(log + markdown + JSON.stringify(report)).not.toMatch(/someone@|key-0123456789/);
});

test('a report flag that was typed as a switch overwrites no suite', async () => {
  const folder = repo({ 'a.eval.yml': keyless('yes'), 'evals/cases.jsonl': '{}' });
  for (const args of [
    ['check', '--json', 'a.eval.yml'],
    ['run', '--html', 'evals'],
    ['init', '--json', 'evals/cases.jsonl'],
  ]) {
    expect((await invoke(folder, args)).code).toBe(2);
  }
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

test('no report replaces a file that a suite reads', async () => {
  const suite = { cases: 'cases.json', schema: 'schema.json' };
  const tree = {
    'a.eval.yml': suite,
    'b.eval.yml': keyless('yes'),
    'cases.json': [{ id: 'a', output: {} }],
    'schema.json': { type: 'object' },
  };
  const folder = repo(tree);
  for (const args of [
    ['validate', '--json', 'cases.json'],
    ['run', 'b', '--markdown', 'schema.json'],
  ]) {
    expect(await invoke(folder, args)).toMatchObject({ code: 2, log: expect.stringContaining('A suite reads') });
  }
  expect(git(folder, 'status', '--porcelain')).toBe('');
  for (const _ of [1, 2]) expect((await invoke(folder, ['validate', '--json', 'report.json'])).code).toBe(0);
});
