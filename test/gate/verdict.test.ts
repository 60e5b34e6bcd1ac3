import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { commit, git, jsonl, repo, scratch } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { changes, criterion, files, marked, markedJudge, rows, rubric } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];

async function gate(base, head, options = {}) {
  const judge = options.judge ?? (await markedJudge());
  return { judge, ...(await cli(repo(base, head), CHECK, { ...options, judge })) };
}

describe('flips', () => {
  test('one ruined case blocks, with its evidence and reason', async () => {
    const { code, suite, markdown, judge } = await gate(files(rows(12)), files(rows(12, { 3: '1,5' })));
    expect(code).toBe(1);
    expect(changes(suite, 'regressed')).toEqual(['case-3']);
    expect(suite.cases[3].cause).toEqual({ layer: 'judge', id: 'accuracy', reason: 'Reason for accuracy.' });
    expect(markdown).toContain('failed 6 of 6 retries; base passed 6 of 6');
    expect(judge.requests).toHaveLength(12 + 1 + 2 * 6);
  });

  test('a flip that does not recur passes, and is listed as flaky', async () => {
    const { code, suite } = await gate(files(rows(12)), files(rows(12, { 3: '2/5/5/5/5/5' })));
    expect(code).toBe(0);
    expect(suite.cases[3]).toMatchObject({ change: 'unconfirmed', flaky: true, confirmation: { outcome: 'faded' } });
  });

  test('a slip across the threshold counts when every retry repeats it', async () => {
    const base = files(rows(3, { 0: '4,4' }));
    expect((await gate(base, files(rows(3, { 0: '4,3' })))).code).toBe(1);
    const { code, judge } = await gate(base, files(rows(3, { 0: '4,3/4,4/4,3' })));
    expect([code, judge.requests.length]).toEqual([0, 3 + 1 + 2 * 2]);
  });

  test('a slip of less than 0.05 never counts', async () => {
    const suite = {
      rubric: { ...rubric, pass_threshold: 0.99, criteria: [criterion('accuracy', 0.9), criterion('clarity', 0.1)] },
    };
    expect((await gate(files(rows(3), suite), files(rows(3, { 0: '5,4' }), suite))).code).toBe(0);
  });

  test('a newly missed min blocks whatever the total', async () => {
    const suite = {
      rubric: { ...rubric, criteria: [criterion('accuracy', 0.9), criterion('clarity', 0.1, { min: 5 })] },
    };
    const result = await gate(files(rows(3), suite), files(rows(3, { 1: '5,4' }), suite));
    expect(changes(result.suite, 'regressed')).toEqual(['case-1']);
  });

  test('a failing case that falls much further blocks, and one that stays does not', async () => {
    const base = files(rows(3, { 0: 3, 1: 3 }));
    const { suite } = await gate(base, files(rows(3, { 0: 1, 1: 3 }, 'second')));
    expect(changes(suite, 'regressed')).toEqual(['case-0']);
  });

  test('once the worst block, the rest are not paid for', async () => {
    const lax = { gate: { min_drop: 1 } };
    const { suite } = await gate(files(rows(20), lax), files(rows(20, Array(18).fill(1)), lax));
    expect(changes(suite, 'regressed')).toHaveLength(16);
    expect(suite.cases.filter((item) => item.confirmation?.outcome === 'not_retried')).toHaveLength(2);
  });
});

describe('a drop across the suite', () => {
  test('blocks with no flip and no retries', async () => {
    const { code, suite, judge } = await gate(files(rows(20)), files(rows(20, { all: '5,4' })));
    expect(code).toBe(1);
    expect(suite.criteria).toMatchObject([
      { id: 'accuracy', delta: 0, regressed: false },
      { id: 'clarity', base: 1, head: 0.75, delta: -0.25, regressed: true },
    ]);
    expect(judge.requests).toHaveLength(40);
  });

  test('must reach min_drop, which a criterion can set for itself', async () => {
    const suite = { gate: { min_drop: { clarity: 0.3, score: 0.2 } } };
    expect((await gate(files(rows(20), suite), files(rows(20, { all: '5,4' }), suite))).code).toBe(0);
  });

  test('cannot be proven on five cases, and the report says how many would do', async () => {
    const { code, markdown } = await gate(files(rows(5)), files(rows(5, { all: '5,4' })));
    expect(code).toBe(0);
    expect(markdown).toMatch(
      /could have missed a fall of any size across the suite. Proving one takes at least 9 cases/,
    );
  });
});

describe('a large suite', () => {
  const ruined = (size) => rows(size, Array(size / 2).fill(1), 'second').toReversed();

  test('stops once a drop is proven, unless every case is asked for', async () => {
    const [folder, store, judge] = [repo(files(rows(320)), files(ruined(320))), scratch(), await markedJudge()];
    const early = await cli(folder, CHECK, { judge, store });
    expect([early.code, early.report.usage.calls, changes(early.suite, 'not_run').length]).toEqual([1, 200, 220]);
    const whole = await cli(folder, [...CHECK, '--all-cases'], { judge, store });
    expect([whole.code, changes(whole.suite, 'not_run')]).toEqual([1, []]);
  });

  test('passes only on every changed case', async () => {
    const { suite } = await gate(files(rows(320)), files(rows(320, { 250: 1 }, 'second')));
    expect([changes(suite, 'regressed'), changes(suite, 'not_run')]).toEqual([['case-250'], []]);
  });
});

describe('policy', () => {
  const tagged = (cases) => cases.map((row, index) => ({ ...row, tags: [index === 0 ? 'legal' : 'general'] }));
  const blocked = async (gateSettings, before, after) => {
    const [base, head] = [before, after].map((scores) => files(tagged(rows(10, scores)), { gate: gateSettings }));
    return (await gate(base, head)).code;
  };

  test.each([
    [{ max_flips: 1 }, {}, { 1: 1 }, 0],
    [{ max_flips: 1 }, {}, { 1: 1, 2: 1 }, 1],
    [{ max_flips: '20%' }, {}, { 1: 1, 2: 1 }, 0],
    [{ max_flips: 0.1 }, {}, { 1: 1, 2: 1 }, 1],
    [{ max_flips: 3, critical_tags: ['legal'] }, {}, { 0: 1 }, 1],
    [{}, { 2: 1 }, { 1: 1 }, 1],
    [{ flips: 'net' }, { 2: 1 }, { 1: 1 }, 0],
    [{ flips: 'net' }, { 2: '1/5/5/5/5' }, { 1: 1 }, 1],
    [{ min_pass_rate: 0.9 }, { 1: 1, 2: 1 }, { 1: 1, 2: 2 }, 1],
    [{ min_pass_rate: 0.8 }, { 1: 1, 2: 1 }, { 1: 1, 2: 2 }, 0],
    [{ mode: 'report' }, {}, { 1: 1 }, 0],
  ])('%j from %j to %j exits %i', async (settings, before, after, code) => {
    expect(await blocked(settings, before, after)).toBe(code);
  });

  test('an added case that fails blocks only under must_pass', async () => {
    for (const [settings, code] of [
      [{}, 0],
      [{ new_cases: 'must_pass' }, 1],
    ]) {
      const result = await gate(files(rows(2), { gate: settings }), files(rows(3, { 2: 1 }), { gate: settings }));
      expect([result.code, changes(result.suite, 'added')]).toEqual([code, ['case-2']]);
    }
  });

  test('removing passing cases can miss a floor, even when the removal is waived', async () => {
    const suite = { gate: { min_pass_rate: 0.7 } };
    const accept = [{ case: ['case-2', 'case-3'], reason: 'Duplicates.' }];
    const result = await gate(files(rows(4, { 0: 1 }), suite), files(rows(2, { 0: 1 }), { ...suite, accept }));
    expect(result.suite.findings.map(({ rule }) => rule)).toEqual(['floor']);
  });

  test('results are given by tag', async () => {
    const { suite } = await gate(files(tagged(rows(3))), files(tagged(rows(3, { 0: 1 }))));
    expect(suite.tags.map(({ tag, pass_rate, regressed }) => [tag, pass_rate.head, regressed])).toEqual([
      ['general', 1, 0],
      ['legal', 0, 1],
    ]);
  });
});

describe('failures of the judge', () => {
  test('a low case that errors on head is not green and does not lift the mean', async () => {
    const { code, suite } = await gate(files(rows(4, { 0: 1 })), files(rows(4, { 0: 'down' })));
    expect(code).toBe(3);
    expect(suite.cases[0].head).toMatchObject({ verdict: 'error', score: null });
    expect(suite.criteria[0].delta).toBe(0);
  });

  test('a proven regression outranks an error', async () => {
    const { report, suite } = await gate(files(rows(4)), files(rows(4, { 0: 'down', 1: 1 })));
    expect(report.status).toBe('regression');
    expect(suite.errors[0].cases).toEqual(['case-0']);
  });

  test('an unchanged case that a content filter always blocks is left out', async () => {
    const filtered = { status: 400, body: { error: { code: 'content_filter', message: 'filtered' } } };
    const judge = await startJudge(({ prompt }) => (prompt.includes('Question 0') ? filtered : 5));
    expect((await gate(files(rows(3)), files(rows(3).with(1, rows(2, {}, 'second')[1])), { judge })).code).toBe(0);
    expect((await gate(files(rows(3)), files(rows(3, {}, 'second')), { judge })).code).toBe(3);
  });

  test('with no key, changed outputs are an error and an edited rubric alone is not', async () => {
    expect((await cli(repo(files(rows(2)), files(rows(2, {}, 'second'))), CHECK)).code).toBe(3);
    const reworded = { rubric: { ...rubric, criteria: [criterion('accuracy', 0.5), criterion('clarity', 0.5)] } };
    expect((await cli(repo(files(rows(2)), files(rows(2), reworded)), CHECK)).code).toBe(0);
  });
});

describe('with no key, unchanged cases that were skipped', () => {
  test('cannot meet a floor', async () => {
    const head = files(rows(3, { 0: 1 }), { gate: { min_pass_rate: 1 } });
    expect((await cli(repo(files(rows(3, { 0: 1 })), head), CHECK)).code).toBe(3);
  });

  test('still count towards a share of flips', async () => {
    const suite = { checks: [{ type: 'contains', value: 'first' }], gate: { max_flips: '10%' } };
    const head = rows(10).with(0, rows(1, {}, 'second')[0]);
    const { suite: report } = await cli(repo(files(rows(10), suite), files(head, suite)), CHECK);
    expect([changes(report, 'regressed'), report.findings]).toEqual([['case-0'], []]);
  });
});

describe('the store', () => {
  test.each([{ 3: 1 }, { 3: '2/5/5' }])('a re-run of %j gives the same report with no calls', async (scores) => {
    const [folder, store, judge] = [
      repo(files(rows(10)), files(rows(10, scores, 'second'))),
      scratch(),
      await markedJudge(),
    ];
    const first = await cli(folder, CHECK, { judge, store });
    const again = await cli(folder, CHECK, { judge, store });
    expect(again.report.usage.calls).toBe(0);
    expect(again.report.suites).toEqual(first.report.suites);
  });

  test.each([3, 20])('a judge that has turned harsher since base was judged blocks none of %i cases', async (size) => {
    let harshness = 0;
    const [folder, store, judge] = [
      repo(files(rows(size))),
      scratch(),
      await markedJudge((score) => score - harshness),
    ];
    await cli(folder, ['run'], { judge, store });
    harshness = 2;
    commit(folder, files(rows(size, {}, 'second')));
    expect((await cli(folder, CHECK, { judge, store })).code).toBe(0);
    expect((await cli(folder, CHECK, { judge, store })).report).toMatchObject({ status: 'pass', usage: { calls: 0 } });
  });

  test('a judge that has turned kinder since base was judged hides no drop', async () => {
    let bonus = 0;
    const [folder, store, judge] = [
      repo(files(rows(20, { all: 4 }))),
      scratch(),
      await markedJudge((score) => score + bonus),
    ];
    await cli(folder, ['run'], { judge, store });
    bonus = 1;
    commit(folder, files(rows(20, { all: 3 })));
    expect((await cli(folder, CHECK, { judge, store })).code).toBe(1);
    expect((await cli(folder, CHECK, { judge, store })).report.usage.calls).toBe(0);
  });

  test('a judge that has turned kinder on one failing case hides no break of it', async () => {
    let bonus = 0;
    const judge = await markedJudge((score, prompt) => (/Question 17\b/.test(prompt) ? score + bonus : score));
    const [folder, store] = [repo(files(rows(80, { all: 3 }))), scratch()];
    await cli(folder, ['run'], { judge, store });
    bonus = 2;
    commit(folder, files(rows(80, { all: 3, 17: 1 }, 'second')));
    expect(changes((await cli(folder, CHECK, { judge, store })).suite, 'regressed')).toEqual(['case-17']);
    expect((await cli(folder, CHECK, { judge, store })).report.usage.calls).toBe(0);
  });

  test('run --fresh replaces what is stored', async () => {
    let score = 5;
    const [folder, store, judge] = [repo(files(rows(1))), scratch(), await markedJudge(() => score)];
    await cli(folder, ['run'], { judge, store });
    score = 1;
    const codes = [];
    for (const args of [['run'], ['run', '--fresh'], ['run']])
      codes.push((await cli(folder, args, { judge, store })).code);
    expect([codes, judge.requests.length]).toEqual([[0, 1, 1], 2]);
  });

  test('a real drop still blocks when base was judged long ago', async () => {
    const [folder, store, judge] = [repo(files(rows(20))), scratch(), await markedJudge()];
    await cli(folder, ['run'], { judge, store });
    commit(folder, files(rows(20, { all: 4 })));
    expect((await cli(folder, CHECK, { judge, store })).report).toMatchObject({
      status: 'regression',
      usage: { calls: 40 },
    });
  });

  test('a folder with committed files is refused as a store', async () => {
    const folder = repo({ ...files(rows(1)), 'planted/entries.jsonl': '{}' });
    const { code, log } = await cli(folder, ['run'], { store: `${folder}/planted` });
    expect([code, log]).toEqual([2, expect.stringContaining('committed files')]);
  });
});

describe('pairing', () => {
  test('an untouched suite passes with no key, even when its cases are reordered', async () => {
    const { code, suite } = await cli(repo(files(rows(4)), files(rows(4).toReversed())), CHECK);
    expect([code, suite.kind]).toEqual([0, 'untouched']);
  });

  test("an untouched suite's hash does not depend on the store", async () => {
    const [folder, store, judge] = [repo(files(rows(2))), scratch(), await markedJudge()];
    const cold = await cli(folder, CHECK, { judge, store });
    await cli(folder, ['run'], { judge, store });
    expect((await cli(folder, CHECK, { judge, store })).suite.outcome_hash).toBe(cold.suite.outcome_hash);
  });

  test('a suite that base lacks is a first run, and passes with failing cases', async () => {
    const { code, suite } = await gate({ 'readme.txt': '' }, files(rows(2, { 0: 1 })));
    expect([code, suite.kind, suite.criteria[0].head]).toEqual([0, 'first_run', 0.5]);
  });

  test('a suite that moved is still compared with its old self', async () => {
    const { 'app.eval.yml': suite, 'cases.jsonl': cases } = files(rows(3, { 0: 1 }));
    const moved = {
      'app.eval.yml': null,
      'cases.jsonl': null,
      'evals/app.eval.yml': suite,
      'evals/cases.jsonl': cases,
    };
    const { report } = await gate(files(rows(3)), moved);
    expect(report.suites.map((item) => changes(item, 'regressed'))).toEqual([['case-0']]);
  });

  test('base is the merge base, not the tip of the branch', async () => {
    const folder = repo(files(rows(2, { 0: 1 })), { 'notes.txt': 'unrelated' });
    git(folder, 'switch', 'main');
    commit(folder, files(rows(2)));
    git(folder, 'switch', 'change');
    expect((await cli(folder, CHECK)).suite.kind).toBe('untouched');
  });

  test('an edited context is reported with its effect, and cannot cover a changed output', async () => {
    const judge = await markedJudge((score, prompt) =>
      /fourteen/.test(prompt) === /second/.test(prompt) || /Question 1/.test(prompt) ? score : 1,
    );
    const base = { ...files(rows(2), { context: ['policy.md'] }), 'policy.md': 'thirty days' };
    const { code, suite } = await gate(base, { 'policy.md': 'fourteen days' }, { judge });
    expect([code, suite.notes.join()]).toEqual([0, expect.stringContaining('from 100% to 50%')]);
    const both = { 'cases.jsonl': jsonl(rows(2, {}, 'second')), 'policy.md': 'fourteen days' };
    expect((await gate(base, both, { judge })).code).toBe(1);
  });

  test('criteria that belong to single cases are pooled into one row', async () => {
    const side = (score) => ({
      'app.eval.yml': { cases: 'cases.jsonl', judge: { model: 'test-judge' } },
      'cases.jsonl': jsonl([
        { id: 'a', input: 'a', output: marked(score), criteria: ['Names the protocol.'] },
        { id: 'b', input: 'b', output: marked(1), criteria: ['Names the file.'] },
      ]),
    });
    const { code, suite } = await gate(side(1), side(0));
    expect(code).toBe(1);
    expect(suite.criteria).toMatchObject([{ id: 'case_criteria', base: 1, head: 0.5 }]);
  });

  test('filtered cases are neither run nor removed, and a misspelt filter is refused', async () => {
    const [folder, judge] = [repo(files(rows(4)), files(rows(4, { 0: 1 }))), await markedJudge()];
    const { code, suite } = await cli(folder, [...CHECK, '--case', 'case-1'], { judge });
    expect([code, suite.cases.length]).toEqual([0, 1]);
    for (const mistake of [['--case', 'nope'], ['--tag', 'nope'], ['nope.eval.yml'], ['--base', 'nope']]) {
      expect((await cli(folder, [...CHECK, ...mistake], { judge })).code).toBe(2);
    }
  });

  test('an invalid suite stops every suite before any call', async () => {
    const broken = { 'other.eval.yml': { ...files([])['app.eval.yml'], treshold: 1 } };
    const { code, judge } = await gate(files(rows(2)), { ...files(rows(2, { 0: 1 })), ...broken });
    expect([code, judge.requests.length]).toEqual([2, 0]);
  });

  test('a dry run counts the calls and makes none', async () => {
    const judge = await markedJudge();
    const { report } = await cli(repo(files(rows(4)), files(rows(4, { 0: 1 }))), [...CHECK, '--dry-run'], { judge });
    expect([report.estimate.calls, judge.requests.length]).toEqual([5, 0]);
  });
});
