import { expect, test } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { loadSuite } from '../../src/load/load.js';
import { isPlaceholder, placeholderReasons } from '../../src/load/waiver-reasons.js';
import { PLACEHOLDER_REASON } from '../../src/model/report.js';
import { DiskSource } from '../../src/repo/disk.js';
import { allSuiteFiles } from '../../src/repo/suite-files.js';
import { invoke } from '../support/cli.js';
import { git, repo } from '../support/repo.js';

test.each([
  PLACEHOLDER_REASON,
  'say why this change is intended',
  `TODO: ${PLACEHOLDER_REASON}`,
  ...['…', '...', '-', '???', 'TODO', 'todo: fill in', 'TBD.', 'FIXME', 'xxx', 'n/a', '<reason>', 'Your reason here'],
])('%s is a placeholder', (reason) => {
  expect(isPlaceholder(reason)).toBe(true);
});

test.each([
  'Intended.',
  '#412',
  'Todo el texto cambió',
  '仕様変更',
  'TODO lists are now shorter',
  `${PLACEHOLDER_REASON} New policy.`,
])('%s is a reason', (reason) => {
  expect(isPlaceholder(reason)).toBe(false);
});

const SUITE = 'cases: [{ id: a, input: q, output: x }]\nchecks: [is_json]\n';
const waiver = (id) => `- case: ${id}\n  reason: TODO\n`;
const inline = (...ids) => `${SUITE}accept:\n${ids.map(waiver).join('')}`;

test.each([
  ['a new file', {}, { 'a.accept.yml': waiver('a') }, ['a.accept.yml:2']],
  ['a new entry in a suite', {}, { 's.eval.yml': inline('a') }, ['s.eval.yml:5']],
  ['old ones', { 'a.accept.yml': waiver('a'), 's.eval.yml': inline('b') }, {}, []],
  ['a new one beside an old one', { 's.eval.yml': inline('b') }, { 's.eval.yml': inline('b', 'a') }, ['s.eval.yml:7']],
  ['a copy of an old one', { 'b.accept.yml': waiver('a') }, { 'a.accept.yml': waiver('a') }, ['a.accept.yml:2']],
  [
    'an old file that moved',
    { 'a.accept.yml': waiver('a') },
    { 'a.accept.yml': null, 'b.accept.yml': waiver('a') },
    [],
  ],
  ['an old suite that moved', { 's.eval.yml': inline('a') }, { 's.eval.yml': null, 't.eval.yml': inline('a') }, []],
])('only placeholders that the change adds are refused: %s', async (_, base, change, expected) => {
  const folder = repo({ 's.eval.yml': SUITE, ...base }, change);
  const head = new DiskSource(folder);
  const loaded = await Promise.all(allSuiteFiles(head).map((file) => loadSuite(head, file, SCHEMAS)));
  const suites = loaded.map(({ suite }) => suite);
  const problems = placeholderReasons(head, head.at(git(folder, 'rev-parse', 'main')), suites);
  expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual(expected);
});

test('accept refuses the reason that the comment shows in its command', async () => {
  const { code, log } = await invoke(repo({ 's.eval.yml': SUITE }), ['accept', '--base', 'main', '--reason', '…']);
  expect([code, log]).toEqual([2, expect.stringContaining('That is a placeholder. Write why')]);
});

test('check refuses a placeholder that the change adds, but not one that was merged', async () => {
  const files = { 's.eval.yml': SUITE.replace('x }', '"1" }'), 'a.accept.yml': waiver('a') };
  const check = (folder) => invoke(folder, ['check', '--base', 'main']);
  const added = await check(repo({ 's.eval.yml': files['s.eval.yml'] }, files));
  expect([added.code, added.log]).toEqual([2, expect.stringMatching(/a.accept.yml:2:11: .*placeholder.*Write why/s)]);
  expect((await check(repo(files))).code).toBe(0);
});
