// The files in v1/ were written by the first version. Never regenerate them: they stand for what users have stored.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readShards } from '../../src/engine/shard.js';
import { cli } from '../support/cli.js';
import { repo, scratch, write } from '../support/repo.js';
import { files, markedJudge, rows } from '../support/suites.js';

test('a v1 suite is valid, and finds its v1 judgements', async () => {
  const store = scratch();
  fs.cpSync('test/formats/v1/store', store, { recursive: true });
  const folder = repo({ 'stored.eval.yml': fs.readFileSync('test/formats/v1/suite.yml') });
  // The address is part of a judgement's key. An untouched suite never calls it.
  const { suite } = await cli(folder, ['check'], { store, env: { JUDGE_BASE_URL: 'http://127.0.0.1:8499/v1' } });
  expect(suite.cases.map(({ id, head }) => [id, head.score, head.criteria.accuracy.reason])).toEqual([
    ['window', 1, 'States the window.'],
    ['case-17ea6491928a', 0.4, 'Gives no answer.'],
  ]);
});

test('a v1 shard report opens with its entries', () => {
  const { shards, usages } = readShards(['test/formats/v1/shard.json']);
  expect([Object.keys(shards[0].entries).length, usages[0].calls]).toEqual([2, 2]);
});

test("a shard report keeps its count of the target's model requests", () => {
  const report = JSON.parse(fs.readFileSync('test/formats/v1/shard.json', 'utf8'));
  report.usage.target = { calls: 2, requests: 5, cost_usd: null };
  expect(readShards([write(scratch(), { 'shard.json': report })]).usages).toEqual([report.usage]);
});

test('a waiver file as first written still covers the cases that it names or marks, and its drop', async () => {
  const waiver = { 'stored.accept.yml': fs.readFileSync('test/formats/waivers-v1/stored.accept.yml') };
  const folder = repo(files(rows(20)), { ...files(rows(20, { all: '5,4', 0: 1, 1: 1 })), ...waiver });
  const { code, suite } = await cli(folder, ['check'], { judge: await markedJudge() });
  expect([code, suite.cases.filter(({ waived }) => waived).map(({ id }) => id)]).toEqual([0, ['case-0', 'case-1']]);
});
