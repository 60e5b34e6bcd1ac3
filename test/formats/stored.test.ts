// The files in v1/ were written by the first version. Never regenerate them: they stand for what users have stored.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readShards } from '../../src/engine/shard.js';
import { cli } from '../support/cli.js';
import { repo, scratch } from '../support/repo.js';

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
