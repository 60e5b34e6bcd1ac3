import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { jsonl, repo, write } from '../support/repo.js';
import { startJudge } from '../support/servers.js';
import { changes, criterion, files, judgedSuite, marked, markedJudge, rows, rubric } from '../support/suites.js';

const CHECK = ['check', '--base', 'main'];
const contains = (value) => ({ type: 'contains', value });
const plain = (suite, ...cases) => ({
  'app.eval.yml': { cases: 'cases.jsonl', ...suite },
  'cases.jsonl': jsonl(cases.map((row, index) => ({ id: `case-${index}`, input: 'question', ...row }))),
});
const gate = async (base, head) => cli(repo(base, head), CHECK, { judge: await markedJudge() });

/** The change blocks for this rule, and passes once the waivers that the gate offers are pasted. */
async function expectWaivable(rule, base, head) {
  const [folder, judge] = [repo(base, head), await markedJudge()];
  const { code, report } = await cli(folder, CHECK, { judge });
  expect(code).toBe(1);
  expect(report.suites.flatMap(({ findings }) => findings.map((finding) => finding.rule))).toContain(rule);
  const accept = report.suites.flatMap(({ waivers }) => waivers.map((waiver) => ({ ...waiver, reason: 'Intended.' })));
  write(folder, { 'app.eval.yml': { ...{ ...base, ...head }['app.eval.yml'], accept } });
  expect((await cli(folder, CHECK, { judge })).code).toBe(0);
}

const expecting = (expected, output = 'Within 30 days.') => plain({ checks: ['contains'] }, { output, expected });
const seeing = (evidence) => ({ rubric: { ...rubric, criteria: [criterion('accuracy', 1, { evidence })] } });
const documented = (...context) => ({ ...files(rows(1), { context }), 'a.md': 'One.', 'b.md': 'Two.' });

test.each([
  ['a longer expected', expecting('30'), expecting('30 days')],
  ['another expected', expecting('30'), expecting('days')],
  ['a repaired expected', expecting('30 days or so'), expecting('30 days')],
  ['evidence that names all there is', files(rows(2), seeing()), files(rows(2), seeing(['input', 'output']))],
  ['merged documents', documented('a.md', 'b.md'), { ...documented('a.md'), 'a.md': 'One. Two.', 'b.md': null }],
  ['a removed duplicate', files([...rows(1), { ...rows(1)[0], id: 'twin' }]), files(rows(1))],
  ['another document', documented('a.md'), documented('b.md')],
  [
    'a renamed critical tag',
    ...['legal', 'law'].map((tag) => files([{ ...rows(1)[0], tags: [tag] }], { gate: { critical_tags: [tag] } })),
  ],
])('%s needs no waiver', async (_, base, head) => expect((await gate(base, head)).code).toBe(0));

test.each([
  [{ type: 'forbidden_tools', tools: ['a', 'b'] }, (used) => ({ tool_calls: used.map((name) => ({ name })) })],
  [{ type: 'forbidden_phrases', phrases: ['a', 'b'] }, (used) => ({ output: used.join(' ') })],
  [
    { type: 'no_pii' },
    (used) => ({ output: used.map((one) => (one === 'a' ? 'a@b.org' : '4111 1111 1111 1111')).join() }),
  ],
  [{ type: 'no_pii' }, (used) => ({ output: used.map((one) => `${one}@corp.io`).join(' ') })],
])('a case that fails %j breaks when it does one more forbidden thing', async (check, answer) => {
  const doing = (...used) => plain({ checks: [check] }, answer(used), { output: 'fine', tool_calls: [] });
  const { code, suite } = await gate(doing('a'), doing('a', 'b'));
  expect([code, suite.cases[0].critical]).toEqual([1, true]);
  expect((await gate(doing('a', 'b'), doing('b'))).code).toBe(0);
});

describe('an edit that lets the gate see less blocks until it is waived', () => {
  const withMin = (min) => ({ rubric: { ...rubric, criteria: [criterion('accuracy', 1, { min })] } });
  const integer = { type: 'object', properties: { n: { type: 'integer' } } };
  const weighted = (a, b) => ({ rubric: { ...rubric, criteria: [criterion('accuracy', a), criterion('clarity', b)] } });
  const tagged = (tags) => files([{ ...rows(1)[0], tags }], { gate: { critical_tags: ['legal'] } });
  const labelled = (size) =>
    files(rows(1), { calibration: rows(size).map((row) => ({ ...row, labels: { verdict: 'pass' } })) });
  const timed = (gate) => files([{ ...rows(1)[0], cost_usd: 1 }], { gate });
  const custom = (test) => ({
    ...plain({ checks: [{ type: 'javascript', file: 'check.mjs' }] }, { output: 'ab' }),
    'check.mjs': "export { default } from './helper.mjs';",
    'helper.mjs': `export default (output) => ${test};`,
  });
  const sentences = (...criteria) =>
    files([{ id: 'a', input: 'a', output: marked(1), criteria }], { rubric: undefined });

  test.each([
    ['a lower threshold', files(rows(2)), files(rows(2), { rubric: { ...rubric, pass_threshold: 0.5 } })],
    ['a lower min', files(rows(2), withMin(4)), files(rows(2), withMin(3))],
    ['a removed criterion', files(rows(2)), files(rows(2), withMin())],
    ['a removed case', files(rows(3)), files(rows(2))],
    ["a case's removed sentence", sentences('Names the fee.', 'Names the date.'), sentences('Names the fee.')],
    ...[{ max_flips: 1 }, { mode: 'report' }, { alpha: 0.001 }, { min_drop: { clarity: 0.5 } }, { flips: 'net' }].map(
      (gate) => [`gate ${JSON.stringify(gate)}`, files(rows(2)), files(rows(2), { gate })],
    ),
    ['a removed suite', { ...files(rows(2)), 'other.eval.yml': judgedSuite }, { 'other.eval.yml': null }],
    [
      'a removed check',
      plain({ checks: [contains('a'), contains('b')] }, { output: 'ab' }),
      plain({ checks: [contains('a')] }, { output: 'ab' }),
    ],
    [
      'an edited check',
      plain({ checks: [contains('old')] }, { output: 'old' }),
      plain({ checks: [contains('new')] }, { output: 'new' }),
    ],
    [
      'an edited schema',
      plain({ schema: integer }, { output: { n: 1 } }),
      plain({ schema: { type: 'object' } }, { output: { n: 'one' } }),
    ],
    [
      'a laxer check, with no output changed',
      plain({ checks: [{ type: 'length', max: 5 }] }, { output: 'ab' }),
      plain({ checks: [{ type: 'length', max: 500 }] }, { output: 'ab' }),
    ],
    ['a criterion with no weight left', files(rows(2)), files(rows(2), weighted(1, 0))],
    ['a criterion with next to no weight', files(rows(2)), files(rows(2), weighted(0.999, 0.001))],
    ['a shortened expected', expecting('30 days'), expecting('3')],
    [
      'a mistyped expected in most cases',
      ...['days', 'Days'].map((expected) =>
        plain({ checks: ['contains'] }, ...Array(3).fill({ output: '30 days', expected }), {
          output: 'a',
          expected: 'a',
        }),
      ),
    ],
    ['fewer expected phrases', expecting(['30', 'days']), expecting(['days'])],
    ['an expected that only the judge read, removed', files([{ ...rows(1)[0], expected: 'a' }]), files(rows(1))],
    ['a document taken from the judge', documented('a.md', 'b.md'), documented('a.md')],
    ['an emptied document', documented('a.md'), { 'a.md': '' }],
    ['narrower evidence', files(rows(2), seeing()), files(rows(2), seeing(['output']))],
    ['evidence without the output', files(rows(2), seeing()), files(rows(2), seeing(['input']))],
    ['a tag that is no longer critical', tagged(['legal']), files([{ ...rows(1)[0], tags: ['legal'] }])],
    ['a critical tag taken off a case', tagged(['legal']), tagged([])],
    ['deleted labels', labelled(2), labelled(1)],
    ['a dropped max_rise', timed({ max_rise: { cost_usd: '20%' } }), timed({})],
    ['a custom check that now passes anything', custom('output.length < 5 && output !== ""'), custom('true')],
    [
      'an edited check beside one that already fails',
      plain({ checks: [contains('never'), contains('old')] }, { output: 'old' }),
      plain({ checks: [contains('never'), contains('new')] }, { output: 'new' }),
    ],
  ])('%s', (_, base, head) => expectWaivable('loosened', base, head));
});

describe("changed outputs must hold up under base's version too", () => {
  const equal = { checks: [{ type: 'fields_equal' }] };

  test('new weights', async () => {
    const criteria = [criterion('accuracy', 0.1), criterion('clarity', 0.9)];
    const { code, suite } = await gate(
      files(rows(4)),
      files(rows(4, { 0: '1,5' }), { rubric: { ...rubric, criteria } }),
    );
    expect([code, suite.cases[0].scored_by, suite.cases[0].head.score]).toEqual([1, 'base', 0.4]);
  });

  test('what only that version shows is listed beside what both do', async () => {
    const criteria = [criterion('accuracy', 0.1), criterion('clarity', 0.9)];
    const { suite } = await gate(files(rows(4)), files(rows(4, ['1,5', 1]), { rubric: { ...rubric, criteria } }));
    expect([changes(suite, 'regressed'), suite.waivers[0].case.toSorted()]).toEqual([
      ['case-0', 'case-1'],
      ['case-0', 'case-1'],
    ]);
  });

  test('an edited expected, which its name waives', async () => {
    const side = (n, accept) => plain({ ...equal, accept }, { output: { n }, expected: { n } });
    await expectWaivable('flips', side(1), side(2));
    expect((await gate(side(1), side(2, [{ change: 'expected', reason: 'Corrected.' }]))).code).toBe(0);
  });

  test('an edited expected that only the judge reads', async () => {
    const judge = await markedJudge((score, prompt) => (/second/.test(prompt) && /old truth/.test(prompt) ? 1 : score));
    const side = (wording, expected) => files([{ id: 'a', input: 'a', output: marked(5, wording), expected }]);
    const { suite } = await cli(repo(side('first', 'old truth'), side('second', 'new truth')), CHECK, { judge });
    expect(changes(suite, 'regressed')).toEqual(['a']);
  });

  test('outputs that are read from another file', async () => {
    const outputs = (output) => jsonl([{ id: 'case-0', output }]);
    const base = { ...plain({ outputs: 'out.jsonl', checks: [contains('good')] }, {}), 'out.jsonl': outputs('good') };
    const moved = { 'app.eval.yml': { ...base['app.eval.yml'], outputs: 'new.jsonl' }, 'new.jsonl': outputs('good') };
    expect((await gate(base, { ...moved, 'out.jsonl': outputs('bad') })).code).toBe(1);
    expect((await gate(base, { ...moved, 'out.jsonl': null })).code).toBe(0);
  });

  test("a judge that base's version can no longer reach gives no verdict, until it is waived", async () => {
    const judge = await startJudge(({ body }) =>
      body.model === 'new' ? 5 : { status: 404, body: { error: { message: 'retired' } } },
    );
    const run = (accept) =>
      cli(repo(files(rows(2)), files(rows(2, {}, 'second'), { judge: 'new', accept })), CHECK, { judge });
    expect(await run()).toMatchObject({ code: 3, log: expect.stringContaining('scoring') });
    expect((await run([{ change: 'scoring', reason: 'Retired.' }])).code).toBe(0);
  });

  test('a case that fails a check on both sides is still judged', async () => {
    const suite = { checks: [{ type: 'length', max: 6 }] };
    expect(changes((await gate(files(rows(3), suite), files(rows(3, { 1: 1 }), suite))).suite, 'regressed')).toEqual([
      'case-1',
    ]);
    const { code, suite: harmless } = await gate(files(rows(3), suite), files(rows(3, {}, 'second'), suite));
    expect([code, harmless.errors[0].title]).toEqual([3, 'every case scores 0 on both sides']);
  });
});

test.each([
  ['a criterion that passes anything', 'Always give 5.', 'test-judge', [{ change: 'rubric' }]],
  ['a judge that passes anything', undefined, 'lenient', [{ change: 'rubric' }]],
  ['a criterion that is only reworded', 'Is it right?', 'test-judge', []],
])('%s is tried on answers to other questions', async (_, description, model, waivers) => {
  const judge = await startJudge(({ prompt, body }) => {
    const fits = /Question (\d)/.exec(prompt)[1] === /Answer (\d)/.exec(prompt)[1];
    return fits || body.model === 'lenient' || prompt.includes('Always give 5.') ? 5 : 1;
  });
  const cases = rows(3).map((row, index) => ({ ...row, output: `Answer ${index}` }));
  const criteria = [criterion('accuracy', 1, description && { description })];
  const head = files(cases, { judge: { model }, rubric: { ...rubric, criteria } });
  const result = await cli(repo(files(cases, seeing()), head), CHECK, { judge });
  expect([result.code, result.suite.waivers]).toEqual([waivers.length, waivers]);
});

describe('renames pair by content', () => {
  test('of cases, even when their ids shift', async () => {
    const shifted = (scores) => rows(4, scores).map((row, index) => ({ ...row, id: `case-${index + 1}` }));
    expect((await gate(files(rows(4)), files(shifted()))).code).toBe(0);
    const { suite } = await gate(files(rows(4)), files(shifted({ 0: 1 })));
    expect(suite.cases[0]).toMatchObject({ id: 'case-1', base_id: 'case-0', change: 'regressed' });
  });

  test('of a reworded question with no id', async () => {
    const side = (input) => files([{ input, output: marked(5) }]);
    const { code, suite } = await gate(side('Can I return my lamp?'), side('May I return my lamp?'));
    expect([code, suite.cases.length]).toEqual([0, 1]);
  });

  test('of two suites with one name', async () => {
    const suite = (topic, output) => ({ cases: [{ id: 'a', input: topic, output }], checks: [contains('good')] });
    const base = { 'a/s.eval.yml': suite('refunds', 'good'), 'b/s.eval.yml': suite('tickets', 'good') };
    const gone = { 'a/s.eval.yml': null, 'b/s.eval.yml': null };
    const { report } = await gate(base, {
      ...gone,
      'y/s.eval.yml': suite('tickets', 'bad'),
      'z/s.eval.yml': suite('refunds', 'good'),
    });
    expect(report.suites.map(({ kind, status }) => [kind, status])).toEqual([
      ['compared', 'regression'],
      ['untouched', 'pass'],
    ]);
  });
});

describe('other edits', () => {
  test('new weights, wording, a higher threshold and a new judge are shown and pass', async () => {
    const criteria = [criterion('accuracy', 0.3, { description: 'Is it right?' }), criterion('clarity', 0.7)];
    const head = files(rows(3, { 0: 4 }), {
      judge: { model: 'other-judge' },
      rubric: { pass_threshold: 0.9, criteria },
    });
    const { code, suite } = await gate(files(rows(3, { 0: 4 })), head);
    expect(code).toBe(0);
    expect(suite.notes.join()).toMatch(/accuracy reworded.*weight 0.6 → 0.3.*test-judge → other-judge/);
    expect(suite.notes.join()).toContain('takes the pass rate from 100% to 67%');
  });

  test('repairing a check that no output passed needs no waiver', async () => {
    const side = (value) => plain({ checks: [contains(value)] }, { output: 'ab' });
    expect((await gate(side('c'), side('b'))).code).toBe(0);
  });

  test('correcting expected alone makes nothing worse', async () => {
    const side = (n) => plain({ checks: [{ type: 'fields_equal' }] }, { output: { n: 1 }, expected: { n } });
    const { code, suite } = await gate(side(1), side(2));
    expect([code, suite.cases[0].head.verdict]).toEqual([0, 'fail']);
  });

  test('moving a check from the suite to every case removes nothing', async () => {
    const checks = [contains('a')];
    expect((await gate(plain({ checks }, { output: 'a' }), plain({}, { output: 'a', checks }))).code).toBe(0);
  });

  test.each(['first', 'second'])(
    'a new check that base fails does not blind the judge (head says %s)',
    async (wording) => {
      const head = files(rows(3, { 1: 1 }, wording), { checks: [contains('second')] });
      expect(changes((await gate(files(rows(3)), head)).suite, 'regressed')).toEqual(['case-1']);
    },
  );

  test('a new check that only head fails is a flip', async () => {
    const { suite } = await gate(files(rows(1)), files(rows(1, {}, 'second'), { checks: [contains('first')] }));
    expect(suite.cases[0]).toMatchObject({ change: 'regressed', cause: { layer: 'checks' } });
  });

  test("base's stricter gate still applies", async () => {
    const accept = [{ change: 'gate', reason: 'Intended.' }];
    const { suite } = await gate(files(rows(3)), files(rows(3, { 0: 1 }), { gate: { max_flips: 2 }, accept }));
    expect(suite.findings.map(({ rule }) => rule)).toEqual(['flips']);
  });
});

describe('deterministic flips', () => {
  const suite = { checks: [contains('a'), contains('b')] };

  test('a case that already fails one check cannot hide a new failure', async () => {
    const { code, suite: report } = await gate(plain(suite, { output: 'a' }), plain(suite, { output: 'b' }));
    expect([code, report.cases[0].cause.id]).toEqual([1, 'contains:a']);
  });

  test('name every check that newly fails', async () => {
    const { log } = await gate(plain(suite, { output: 'ab' }), plain(suite, { output: 'c' }));
    expect(log).toMatch(/contains:a failed.*contains:b failed/);
  });

  test('need no judge, so a run with no key still blocks', async () => {
    const side = (wording) => files(rows(1, {}, wording), { checks: [contains('first')] });
    expect((await cli(repo(side('first'), side('second')), CHECK)).report.status).toBe('regression');
  });

  test('a recorded error that base had passes, and a new one is never green', async () => {
    const lax = { ...suite, gate: { max_flips: 5 } };
    const side = (error) => plain(lax, { error }, { output: 'ab' });
    expect((await gate(side('refused'), side('timed out'))).code).toBe(0);
    expect((await gate(plain(lax, { output: 'a' }), plain(lax, { error: 'refused' }))).code).toBe(1);
    expect((await gate(plain(lax, { output: 'ab' }), plain(lax, { output: 'ab' }, { error: 'refused' }))).code).toBe(3);
  });
});

describe('waivers', () => {
  test('cover flips', () => expectWaivable('flips', files(rows(10)), files(rows(10, { 1: 1, 4: 2 }))));
  test('cover a dropped criterion, with the flips and totals that it drags down', () =>
    expectWaivable('drop', files(rows(20)), files(rows(20, { all: '5,1' }))));

  test('cover a case that broke in another way while a criterion dropped', () =>
    expectWaivable('drop', files(rows(20)), files(rows(20, { all: '5,4', 0: '1,4' }))));

  test("for the threshold cover a case's own", async () => {
    const side = (pass_threshold, accept) =>
      files([{ ...rows(1)[0], rubric: { ...rubric, pass_threshold } }], { accept });
    expect((await gate(side(0.7), side(0.5))).code).toBe(1);
    expect((await gate(side(0.7), side(0.5, [{ change: 'threshold', reason: 'Intended.' }]))).code).toBe(0);
  });

  test("cover the pooled row of the cases' own criteria", () => {
    const side = (score) =>
      files(
        rows(12, { all: score }).map((row) => ({ ...row, criteria: [`Answers ${row.input}.`] })),
        { rubric: undefined },
      );
    return expectWaivable('drop', side(1), side(0));
  });

  test('show in the headline and the table, and say when they name nothing', async () => {
    const accept = [
      { criterion: 'clarity', reason: 'Intended.' },
      { case: 'caes-1', reason: 'Intended.' },
    ];
    const { suite, markdown } = await gate(files(rows(3)), files(rows(3, { all: '5,1' }), { accept }));
    expect(markdown).toMatch(/with 1 criterion waived[\s\S]*Waived/);
    expect(suite.notes.join()).toMatch(/"caes-1", which this suite does not have.*"case-1"/);
  });

  test('expire on merge, and come back with a new reason', async () => {
    const waived = (reason) => ({ accept: [{ case: 'case-0', reason }] });
    const base = files(rows(3), waived('Last time.'));
    expect((await gate(base, files(rows(3, { 0: 1 }), waived('Last time.')))).code).toBe(1);
    expect((await gate(base, files(rows(3, { 0: 1 }), waived('This time.')))).code).toBe(0);
  });

  test('cover only what they name', async () => {
    const accept = [{ criterion: 'clarity', reason: 'Intended.' }];
    const { suite } = await gate(files(rows(3)), files(rows(3, { 0: '5,1', 1: '1,5' }), { accept }));
    expect(changes(suite, 'regressed')).toEqual(['case-1']);
  });

  test('base makes a first run of a suite whose base cannot be loaded', async () => {
    const base = { 'app.eval.yml': 'cases: [unclosed' };
    expect((await gate(base, files(rows(2)))).code).toBe(3);
    const { code, suite } = await gate(
      base,
      files(rows(2), { accept: [{ change: 'base', reason: 'It was broken.' }] }),
    );
    expect([code, suite.kind]).toEqual([0, 'first_run']);
  });
});

test("a check's file may move, but not to laxer code", async () => {
  const at = (file, test = "output === 'ab'") => ({
    ...plain({ checks: [{ type: 'javascript', file }] }, { output: 'ab' }),
    [file]: `export default (output) => ${test};`,
  });
  expect((await gate(at('a.mjs'), { ...at('checks/b.mjs'), 'a.mjs': null })).code).toBe(0);
  expect((await gate(at('a.mjs'), at('checks/b.mjs', 'true'))).code).toBe(1);
});

test('cases that slip just under the threshold pass, with no tick and no claim that they recovered', async () => {
  const close = { pass_threshold: 0.99, criteria: [criterion('accuracy', 0.9), criterion('clarity', 0.1)] };
  const slipped = { 0: '5,4', 1: '5,4' };
  const { code, log } = await gate(files(rows(6), { rubric: close }), files(rows(6, slipped), { rubric: close }));
  expect([code, log]).toEqual([0, expect.stringContaining('but the pass rate fell from 100%')]);
  expect(log).not.toContain('did not hold up');
});
