import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { waiverFile } from '../../src/engine/accept.js';
import { cli } from '../support/cli.js';
import { commit, git, jsonl, repo, scratch, write } from '../support/repo.js';
import { changes, files, markedJudge, rows } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];
const gate = async (base, head) => cli(repo(base, head), CHECK, { judge: await markedJudge() });
/** Scores by position: the first `count` cases get `score`, from `start` on. */
const span = (start, count, score) => Object.fromEntries(Array.from({ length: count }, (_, at) => [start + at, score]));

describe('direction', () => {
  const base = (suite) => files(rows(30, span(10, 12, 1)), suite);
  const head = (broken, fixed, suite) =>
    files(rows(30, { ...span(10, 12, 1), ...span(0, broken, 1), ...span(10, fixed, 5) }), suite);

  test.each([
    [1, 12, 'better', 0],
    [0, 2, 'level', 0],
    [2, 2, 'trade', 1],
    [1, 1, 'trade', 1],
    [1, 0, 'worse', 1],
  ])('%i broken and %i fixed is %s', async (broken, fixed, direction, code) => {
    const result = await gate(base(), head(broken, fixed));
    expect([result.suite.direction, result.code]).toEqual([direction, code]);
  });

  test('an offset break stays in the open', async () => {
    const { suite, markdown } = await gate(base(), head(1, 12));
    expect(suite.cases[0]).toMatchObject({ change: 'regressed', offset: true });
    expect(markdown.split('<details')[0]).toContain('case-0');
  });

  test('flips: each offsets nothing', async () => {
    const each = { gate: { flips: 'each' } };
    expect((await gate(base(each), head(1, 12, each))).code).toBe(1);
  });

  test('a critical break is never offset', async () => {
    const critical = (side) => ({
      ...side,
      'cases.jsonl': side['cases.jsonl'].replace('"id":"case-0"', '$&,"tags":["legal"]'),
    });
    const suite = { gate: { critical_tags: ['legal'] } };
    const result = await gate(critical(base(suite)), critical(head(1, 12, suite)));
    expect([result.code, result.suite.direction]).toEqual([1, 'worse']);
  });

  test('a slip across the threshold is offset by one the other way', async () => {
    expect((await gate(files(rows(4, ['4,4', '4,3'])), files(rows(4, ['4,3', '4,4'])))).suite.direction).toBe('level');
  });
});

describe('metrics', () => {
  const priced = (factor, gate) =>
    files(
      rows(8).map((row, n) => ({ ...row, cost_usd: factor * (1 + n), latency_ms: 900 + n * factor })),
      { gate },
    );

  test('a real rise is shown, and blocks only past max_rise', async () => {
    const shown = await gate(priced(1), priced(3));
    expect([shown.code, shown.markdown]).toEqual([0, expect.stringContaining('+200%')]);
    expect(shown.suite.metrics.map(({ id, moved }) => [id, moved])).toEqual([
      ['latency_ms', undefined],
      ['cost_usd', 'up'],
    ]);
    const limit = { max_rise: { cost_usd: '20%' } };
    expect((await gate(priced(1, limit), priced(3, limit))).suite.findings).toMatchObject([{ rule: 'metric' }]);
    expect((await gate(priced(1, limit), priced(1.1, limit))).code).toBe(0);
  });

  test('a rise in a few cases blocks when it takes the mean past the limit', async () => {
    const side = (dear) =>
      files(
        rows(12).map((row, n) => ({ ...row, cost_usd: n < 2 ? dear : 1 })),
        { gate: { max_rise: { cost_usd: '20%' } } },
      );
    expect((await gate(side(1), side(30))).code).toBe(1);
  });

  test('a limit on something that is not measured gives no verdict', async () => {
    const limit = { max_rise: { cost: '20%' } };
    expect(await gate(priced(1, limit), priced(3, limit))).toMatchObject({
      code: 3,
      log: expect.stringContaining('cost_usd'),
    });
  });

  test("a stored base's times are taken again before they count", async () => {
    const app = (note) => `// ${note}
      require('node:readline').createInterface({ input: process.stdin }).on('line', (line) =>
        console.log(JSON.stringify({ id: JSON.parse(line).id, output: 'ok', latency_ms: Number(process.env.SLOW) })));`;
    const suite = {
      cases: rows(6),
      checks: [{ type: 'contains', value: 'ok' }],
      target: { command: 'node app.cjs' },
      gate: { max_rise: { latency_ms: 0.5 } },
    };
    const [folder, store] = [repo({ 'app.eval.yml': suite, 'app.cjs': app('base') }), scratch()];
    await cli(folder, ['run'], { store, env: { SLOW: '100' } });
    commit(folder, { 'app.cjs': app('head') });
    const { code, suite: report } = await cli(folder, CHECK, { store, env: { SLOW: '900' } });
    expect([code, report.metrics[0].base]).toEqual([0, 900]);
  });

  const scored = (score, gate) => ({
    'app.eval.yml': { cases: 'cases.jsonl', checks: [{ id: 'overlap', type: 'javascript', file: 'score.mjs' }], gate },
    'cases.jsonl': jsonl(rows(12).map((row) => ({ ...row, output: String(score) }))),
    'score.mjs': 'export default (output) => ({ score: Number(output) });',
  });

  test("a proven drop in a check's score blocks, and so does a missed min_mean", async () => {
    expect((await gate(scored(0.9), scored(0.7))).suite.findings).toMatchObject([
      { rule: 'drop', title: 'overlap dropped' },
    ]);
    const floor = { min_mean: { overlap: 0.895 } };
    expect((await gate(scored(0.9, floor), scored(0.89, floor))).suite.findings).toMatchObject([{ rule: 'floor' }]);
  });
});

describe('accepting', () => {
  const base = files(rows(40, span(30, 4, 1)));
  const proposals = {
    'a trade': { ...span(30, 4, 1), ...span(0, 3, 1), ...span(30, 2, 5), 5: '2/5/5' },
    'a drop': { ...span(30, 4, 1), ...span(0, 25, 2) },
    'a drop with no break': { all: '5,4', ...span(30, 4, 1) },
  };

  test.each(Object.keys(proposals))(
    '%s takes one short entry and no more calls, and covers no further break',
    async (name) => {
      const scores = proposals[name];
      const [folder, store, judge] = [repo(base, files(rows(40, scores))), scratch(), await markedJudge()];
      const check = () => cli(folder, CHECK, { judge, store });
      const { code, report } = await check();
      expect([code, parse(report.accept.text).length, report.accept.text.length < 300]).toEqual([1, 1, true]);

      commit(folder, { [report.accept.file]: report.accept.text.replace(/reason: .*/, 'reason: Intended.') });
      expect((await check()).report).toMatchObject({
        status: 'pass',
        usage: { calls: 0 },
        suites: [{ accepted: [{}] }],
      });
      commit(folder, files(rows(40, scores).with(39, rows(40, scores, 'second')[39])));
      expect((await check()).code).toBe(0);
      commit(folder, files(rows(40, { ...scores, 28: 1 })));
      expect(changes((await check()).suite, 'regressed')).toContain('case-28');
      expect((await check()).code).toBe(1);
    },
  );

  test('accept writes the file, which expires on merge even if it is renamed', async () => {
    const [folder, judge] = [repo(files(rows(3)), files(rows(3, { 0: 1 }))), await markedJudge()];
    expect((await cli(folder, ['accept', '--base', 'main', '--reason', 'It is: "new".'], { judge })).code).toBe(0);
    const name = fs.readdirSync(folder).find((file) => file.endsWith('.accept.yml'));
    const text = fs.readFileSync(path.join(folder, name), 'utf8');
    expect(parse(text)).toMatchObject([{ case: 'case-0', reason: 'It is: "new".' }]);
    git(folder, 'branch', '-f', 'main', commit(folder, files(rows(3))));
    write(folder, { ...files(rows(3, { 0: 1 })), [name]: null, 'again.accept.yml': text });
    expect((await cli(folder, CHECK, { judge })).code).toBe(1);
  });

  test('a later push is red if an accepted case fails critically, or an accepted cost rises again', async () => {
    const suite = {
      checks: [
        { type: 'contains', value: 'yes' },
        { type: 'forbidden_phrases', phrases: 'idiot' },
      ],
      gate: { max_rise: { cost_usd: '20%' } },
    };
    const side = (output, cost_usd) => ({
      'app.eval.yml': { ...suite, cases: rows(6).map((row, n) => ({ ...row, output: n ? 'yes' : output, cost_usd })) },
    });
    const folder = repo(side('yes', 1), side('no', 1.5));
    await cli(folder, ['accept', '--base', 'main', '--reason', 'Intended.']);
    const codes = [];
    for (const push of [side('nope', 1.6), side('no, idiot', 1.5), side('no', 30)])
      codes.push((await cli(write(folder, push), CHECK)).code);
    expect(codes).toEqual([0, 1, 1]);
  });

  test('a waiver file that is written wrongly is an error with its line', async () => {
    const { code, report } = await gate(files(rows(1)), { 'a.accept.yml': '- reason: Intended.\n  csae: case-0\n' });
    expect([code, report.problems[0].line]).toEqual([2, 2]);
  });

  test('the file says exactly what was offered, whatever the ids and the reason', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.constantFrom('no', '1.0', 'a, b', 'a: b', '1e3'),
    );
    const property = fc.property(fc.array(text), text, (ids, reason) => {
      const { text } = waiverFile([{ file: 'a.eval.yml', waivers: [{ case: ids }] }], reason);
      expect(parse(text)).toEqual([{ suite: 'a.eval.yml', case: ids, reason }]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
