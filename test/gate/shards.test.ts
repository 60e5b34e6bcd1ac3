import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { commit, repo, scratch, write } from '../support/repo.js';
import { files, judgedSuite, markedJudge, rows } from '../support/suites.js';

async function shardsOf(folder, count, judge) {
  const paths = [];
  for (let index = 1; index <= count; index++) {
    const { report } = await cli(folder, ['check', '--base', 'main', '--shard', `${index}/${count}`], { judge });
    paths.push(path.join(write(scratch(), { 'shard.json': report }), 'shard.json'));
  }
  return paths;
}

test.each([{}, { 2: 1, 9: 2 }, { all: '5,4' }])('sharded and unsharded results of %j are identical', async (scores) => {
  const untouched = { 'same.eval.yml': { ...judgedSuite, cases: rows(2) } };
  const folder = repo({ ...files(rows(20)), ...untouched }, files(rows(21, scores, 'second')));
  const whole = await cli(folder, ['check', '--base', 'main'], { judge: await markedJudge() });
  const judge = await markedJudge();
  const merged = await cli(folder, ['merge', ...(await shardsOf(folder, 3, judge))], { judge });
  expect(merged.report.suites).toEqual(whole.report.suites);
  expect([merged.code, judge.requests.length]).toEqual([whole.code, whole.report.usage.calls]);
  expect(merged.report.usage.calls).toBe(whole.report.usage.calls);
});

test('merge refuses missing, duplicate and foreign shards', async () => {
  const [folder, judge] = [repo(files(rows(6)), files(rows(6, {}, 'second'))), await markedJudge()];
  const [first, second] = await shardsOf(folder, 2, judge);
  commit(folder, files(rows(6, {}, 'third')));
  const [, later] = await shardsOf(folder, 2, judge);
  for (const [shards, message] of [
    [[first], /Missing shard 2\/2/],
    [[first, second, second], /duplicate/],
    [[first, later], /foreign/],
    [[first, second], /foreign/],
  ]) {
    const { code, report } = await cli(folder, ['merge', ...shards], { judge });
    expect([code, report.errors[0]]).toEqual([2, expect.stringMatching(message)]);
  }
});

test('merge shows the problems of an invalid suite', async () => {
  const folder = repo(files(rows(2)), files(rows(2), { treshold: 1 }));
  const { code, report } = await cli(folder, ['merge', ...(await shardsOf(folder, 2))]);
  expect([code, report.problems[0].rule]).toEqual([2, 'unknown-key']);
});
