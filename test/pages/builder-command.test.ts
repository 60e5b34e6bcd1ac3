import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readDraft } from '../../src/builder/draft.js';
import { validateDraft } from '../../src/builder/validate.js';
import { cli, invoke } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { readPage } from './read-page.js';

const rubric = { pass_threshold: 0.7, criteria: [{ id: 'tone', weight: 1, scale: 'pass_fail' }] };
const suite = { cases: [{ id: 'a', input: 'Hi', output: 'Write to ann@example.org' }], judge: { model: 'judge-1' } };
const read = (folder, name) => fs.readFileSync(path.join(folder, name), 'utf8');

async function start(folder, ...args) {
  const { code, log } = await invoke(folder, ['builder', ...args]);
  expect(code, log).toBe(0);
  return readPage(read(folder, 'rubric-builder.html')).data;
}

test('with no file it starts from an example that has no problems', async () => {
  expect(validateDraft(readDraft((await start(scratch())).text)).problems).toEqual([]);
});

test('a rubric file arrives as it is written, errors and all', async () => {
  const text = '# Mine\npass_threshold: 70\ncriteria: [\n';
  expect(await start(write(scratch(), { 'mine.yml': text }), 'mine.yml')).toMatchObject({ text, name: 'mine.yml' });
});

test('a suite brings its rubric, its context and its first case, masked', async () => {
  const folder = repo({
    'evals/a.eval.yml': { ...suite, rubric: '../shared.yml', context: ['policy.md'], checks: [{ type: 'no_pii' }] },
    'evals/policy.md': 'Thirty days.',
    'shared.yml': rubric,
  });
  const data = await start(folder, 'evals/a.eval.yml');
  expect(parse(data.text)).toEqual(rubric);
  expect(data).toMatchObject({
    name: 'shared.yml',
    suite: { context: [{ text: 'Thirty days.' }] },
    sample: { input: 'Hi' },
  });
  expect(read(folder, 'rubric-builder.html')).not.toContain('ann@example.org');
});

test('a suite is found by its name, as for a run, even when it is invalid', async () => {
  const folder = repo({
    'evals/support.eval.yml': { ...suite, rubric },
    'support/app.js': '',
    'evals/b.eval.yml': { name: 'billing', cases: 'gone.csv', rubric },
  });
  expect((await start(folder, 'support')).name).toBe('support.eval.yml');
  expect((await start(folder, 'billing')).name).toBe('b.eval.yml');
  expect((await invoke(folder, ['builder', 'evals'])).log).toContain('Give the path of one');
  expect((await invoke(folder, ['builder', 'suport'])).log).toContain('The suites here are evals/b.eval.yml and');
});

test.each([
  'cases: gone.jsonl\nrubric: { treshold: 1 }\n',
  'cases: x.jsonl\nrubric:\n  criteria: [\n',
  'cases: x.csv\n',
])('a suite that does not name a rubric file arrives whole, valid or not: %#', async (text) => {
  expect(await start(write(scratch(), { 'a.eval.yaml': text }), 'a.eval.yaml')).toEqual({ name: 'a.eval.yaml', text });
});

test.each([
  ['missing.yml', {}, 'There is no file'],
  ['a.eval.yml', { 'a.eval.yml': { ...suite, rubric: 'gone.yml' } }, 'there is no file "gone.yml"'],
  ['a.eval.yml', { 'a.eval.yml': { ...suite, rubric: '../outside.yml' } }, 'outside the repository'],
])('it refuses a start that it cannot read: %#', async (file, files, message) => {
  const folder = write(scratch(), files);
  const { code, log } = await invoke(folder, ['builder', file]);
  expect([code, log]).toEqual([2, expect.stringContaining(message)]);
  expect(fs.readdirSync(folder)).toEqual(Object.keys(files));
});

test('it replaces its own page, and no other file or link', async () => {
  const folder = write(scratch(), { 'index.html': '<p>Mine</p>', 'r.yml': rubric });
  fs.symlinkSync('nowhere.html', path.join(folder, 'link.html'));
  await start(folder);
  expect((await start(folder, 'r.yml')).name).toBe('r.yml');
  for (const out of ['index.html', 'r.yml', 'link.html']) {
    const { code, log } = await invoke(folder, ['builder', 'r.yml', '--out', out]);
    expect([code, log]).toEqual([2, expect.stringContaining('is not a builder page')]);
  }
  expect([read(folder, 'index.html'), parse(read(folder, 'r.yml'))]).toEqual(['<p>Mine</p>', rubric]);
  expect(fs.existsSync(path.join(folder, 'nowhere.html'))).toBe(false);
});

test.each([
  ['new/page.html', 'new/page.html'],
  ['new/', 'new/rubric-builder.html'],
  ['.', 'rubric-builder.html'],
])('--out %s writes %s, and the shared flags report it', async (out, file) => {
  const folder = scratch();
  const { report } = await cli(folder, ['builder', '--out', out]);
  expect(report).toMatchObject({ status: 'pass', files: [file] });
  expect(read(folder, file)).toMatch(/^<!doctype html>/);
});
