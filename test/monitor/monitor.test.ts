import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { monitor } from '../../src/index.js';
import { cli } from '../support/cli.js';
import { commit, git, repo, scratch, write } from '../support/repo.js';
import { changes, files, marked, rows, rubric } from '../support/suites.js';
import { questions, recordFiles, watched } from './support.js';

const worseFor = (cases) => (index) => marked(index < cases ? 1 : 5);
afterEach(() => vi.useRealTimers());

it('takes three passes for a first record, and then one fresh pass a night', async () => {
  const { night, store } = await watched();
  expect(await night()).toMatchObject({ code: 0, calls: 36, drift: { source: null, state: 'first' } });
  const quiet = await night();
  expect(quiet).toMatchObject({ code: 0, calls: 12, drift: { source: null, state: 'steady' } });
  expect(quiet.suite.totals).toContainEqual(expect.objectContaining({ id: 'score', base: 1, head: 1 }));
  expect(recordFiles(store)).toHaveLength(2);
});

it('blames a target that got worse, with the cases and the model, until it recovers', async () => {
  const { night, world } = await watched();
  await night();
  Object.assign(world, { target: worseFor(4), model: 'app-2027' });
  const red = await night();
  expect(red).toMatchObject({ code: 1, drift: { source: 'target', state: 'drifted' } });
  expect(red.drift.models).toEqual([{ role: 'target', before: ['app-2026'], after: ['app-2027'] }]);
  expect(changes(red.suite, 'regressed')).toEqual(['case-0', 'case-1', 'case-2', 'case-3']);
  expect(red.suite.cases[0]).toMatchObject({ base: { output: marked(5) }, head: { output: marked(1) } });
  for (const text of ['case-0', 'Reason for accuracy', 'app-2027', '--accept']) expect(red.markdown).toContain(text);

  for (let later = 0; later < 9; later++) expect((await night()).code).toBe(1);
  world.target = worseFor(0);
  expect(await night()).toMatchObject({ code: 0, drift: { source: null, state: 'recovered' } });
});

it('sees a fall back on the night after a commit mended the suite', async () => {
  const { night, world, folder } = await watched();
  world.target = worseFor(10);
  for (const _ of [1, 2]) await night();
  commit(folder, { 'prompt.txt': 'Be right. {{input}}' });
  world.target = worseFor(0);
  expect(await night()).toMatchObject({ code: 0 });
  world.target = worseFor(10);
  expect(await night()).toMatchObject({ code: 1, drift: { source: 'target' } });
});

describe('a waiver that was merged with no run of the gate on main', () => {
  async function merged(waiver) {
    const project = await watched();
    await project.night();
    commit(project.folder, {
      'prompt.txt': 'Be brief. {{input}}',
      'brief.accept.yml': [{ ...waiver, reason: 'Shorter answers are worth it.' }],
    });
    return project;
  }

  it('accepts the cases that it names, once', async () => {
    const { night, world } = await merged({ case: ['case-0', 'case-1'] });
    world.target = worseFor(2);
    expect(await night()).toMatchObject({ code: 0, drift: { state: 'accepted' } });
    expect(await night()).toMatchObject({ code: 0, drift: { state: 'steady' } });
    world.target = worseFor(4);
    expect(changes((await night()).suite, 'regressed')).toEqual(['case-2', 'case-3']);
  });

  it('accepts a drop of the size that it names', async () => {
    const { night, world } = await merged({ drop: { score: 0.25, accuracy: 0.25, clarity: 0.25 } });
    world.target = () => marked(4);
    expect(await night()).toMatchObject({ code: 0, drift: { state: 'accepted' } });
  });

  it('hides no drift in other cases', async () => {
    const { night, world } = await merged({ case: ['case-0', 'case-1'] });
    world.target = worseFor(4);
    const red = await night();
    expect(red.code).toBe(1);
    expect(changes(red.suite, 'regressed')).toEqual(['case-2', 'case-3']);
  });
});

it('does not let a drift become normal by lasting', async () => {
  const { night, world } = await watched();
  await night();
  world.target = worseFor(4);
  for (const _ of [1, 2, 3]) {
    vi.useFakeTimers({ now: Date.now() + 25 * 86_400_000, toFake: ['Date'] });
    expect((await night()).drift.source).toBe('target');
  }
});

it.each([false, true])('blames a judge that got harsher (saved outputs: %s)', async (saved) => {
  const { night, world } = await watched({ saved });
  await night();
  world.judge = (score) => score - 2;
  expect(await night()).toMatchObject({ code: 1, drift: { source: 'judge' } });
});

it.each([
  ['target', { target: worseFor(0) }, false],
  ['judge', { judge: () => 5 }, true],
])('is not alarmed by one unusually good night of the %s, or by the night after', async (_, change, noted) => {
  const { night, world } = await watched();
  world.target = worseFor(8);
  await night();
  const usual = { ...world };
  Object.assign(world, change);
  const { code, suite } = await night();
  expect([code, /kinder/.test(suite.notes.join())]).toEqual([0, noted]);
  Object.assign(world, usual);
  expect((await night()).code).toBe(0);
});

it('proves that one case broke, and lets a flaky one be', async () => {
  const { night, world } = await watched({ size: 60 });
  await night();
  let asked = 0;
  world.target = (index) => marked(index === 0 && asked++ === 0 ? 1 : 5);
  expect((await night()).code).toBe(0);
  world.target = (index) => marked(index === 1 ? 1 : 5);
  const { code, suite } = await night();
  expect([code, suite.findings[0].title, changes(suite, 'regressed')]).toEqual([1, '1 case broke', ['case-1']]);
});

it('accepts a drift as the new normal, for later nights and for pull requests', async () => {
  const { night, world, run, folder } = await watched();
  await run(['run']);
  await night();
  world.target = worseFor(4);
  expect((await night()).code).toBe(1);
  expect(await night('--accept')).toMatchObject({ code: 0, drift: { state: 'accepted' } });
  expect(await night()).toMatchObject({ code: 0, calls: 12 });
  const replayed = await run(['run']);
  expect([replayed.calls, replayed.suite.cases[0].head.verdict]).toEqual([0, 'fail']);

  commit(folder, { 'prompt.txt': 'Please: {{input}}' });
  const pull = await run(['check', '--base', 'main']);
  expect(pull.code).toBe(0);
  expect(pull.suite.trend.map(({ drift }) => drift)).toEqual([undefined, 'target', undefined, undefined]);
});

it('raises an alarm over merges that each stay under min_drop, and lists them', async () => {
  const { night, folder } = await watched({ size: 33, saved: true });
  await night();
  const [merges, codes] = [[], []];
  let last: Awaited<ReturnType<typeof night>>;
  for (let merge = 1; merge <= 20; merge++) {
    merges.push(commit(folder, files(rows(33, Array(merge).fill(4)))));
    last = await night();
    codes.push(last.code);
  }
  expect([codes[0], codes[1], last.code, last.drift.source]).toEqual([0, 0, 1, 'target']);
  const listed = last.drift.commits.map(({ sha }) => sha);
  expect(listed).toEqual(merges.slice(merges.indexOf(last.drift.since.commit) + 1));
  expect(listed.length).toBeGreaterThan(10);
  for (const sha of listed) expect(last.markdown).toContain(sha.slice(0, 7));
});

describe('with a function target', () => {
  /** The nights after a first one, on which case `n` answers with `expression` unless NIGHT is unset. */
  async function nightsOf(expression, extra = {}) {
    const cases = Array.from({ length: 20 }, (_, n) => ({ id: `case-${n}`, input: n }));
    const checks = [{ type: 'json_path', path: 'ok', value: true }];
    const folder = repo({
      'app.eval.yml': { cases, checks, schema: { type: 'object' }, target: { function: 'app.mjs' }, ...extra },
      'app.mjs': `export default ({ input: n }) => ({ output: process.env.NIGHT ? ${expression} : { ok: n < 16 } });`,
    });
    const store = scratch();
    await cli(folder, ['monitor'], { store });
    return (change = {}) => cli(write(folder, change), ['monitor'], { store, env: { NIGHT: '2' } });
  }

  it('blocks two broken schemas beside four fixes, as check does', async () => {
    const night = await nightsOf("(n < 2 ? 'oops' : { ok: true })");
    const { code, suite } = await night({ 'notes.txt': 'A commit.' });
    expect([code, changes(suite, 'regressed')]).toEqual([1, ['case-0', 'case-1']]);
  });

  it('finds a drift in fourteen cases beside a crash in one', async () => {
    const { code, suite } = await (await nightsOf('(n === 0 ? missing() : { ok: n === 15 })'))();
    expect([code, changes(suite, 'regressed').length, suite.errors[0].cases]).toEqual([1, 14, ['case-0']]);
  });

  it('takes a case that now always crashes for drift', async () => {
    const { code, suite } = await (await nightsOf('(n === 0 ? missing() : { ok: n < 16 })'))();
    expect([code, changes(suite, 'regressed'), suite.errors]).toEqual([1, ['case-0'], []]);
  });
});

it('starts a new series when the rubric is edited, and pairs no edited case', async () => {
  const { night, folder } = await watched({ saved: true });
  await night();
  const edited = rows(12, { all: 1 }).map((row) => ({ ...row, input: `${row.input}, but harder` }));
  write(folder, files(edited));
  expect(changes((await night()).suite, 'added')).toHaveLength(12);
  write(folder, files(rows(12, { all: 2 }), { rubric: { ...rubric, pass_threshold: 0.9 } }));
  expect(await night()).toMatchObject({ code: 0, drift: { state: 'new_series' } });
});

it('only reports under gate.mode: report', async () => {
  const { night, world } = await watched({ suite: { gate: { mode: 'report' } } });
  await night();
  world.target = worseFor(4);
  expect(await night()).toMatchObject({
    code: 0,
    drift: { source: 'target' },
    suite: { findings: [{ rule: 'drift' }] },
  });
});

it('watches a command target that has no judge, through the library', async () => {
  const app = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id } = JSON.parse(line);
    console.log(JSON.stringify({ id, output: process.env.BROKEN.includes(id) ? 'no' : 'fine' }));
  });`;
  const suite = {
    cases: questions(5),
    target: { command: 'node app.cjs' },
    checks: [{ type: 'contains', value: 'fine' }],
  };
  const cwd = repo({ 'app.eval.yml': suite, 'app.cjs': app });
  const night = (BROKEN) => monitor({ cwd, env: { PATH: process.env.PATH, BROKEN } });
  expect((await night('none')).status).toBe('pass');
  expect(await night('case-2')).toMatchObject({ status: 'regression', suites: [{ drift: { source: 'target' } }] });
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});

describe('records', () => {
  it('are not written by an outage, a dry run, single cases or a pull request', async () => {
    const { night, run, world, store } = await watched();
    await night();
    world.down = true;
    expect(await night()).toMatchObject({ code: 3, drift: undefined });
    expect((await night('--accept')).code).toBe(3);
    Object.assign(world, { down: false, target: (index) => marked(index < 4 ? 'down' : 1) });
    expect(await night()).toMatchObject({ code: 3, drift: undefined });
    world.target = worseFor(0);
    expect(await night('--dry-run')).toMatchObject({ code: 0, calls: 0, report: { estimate: { calls: 24 } } });
    await night('--case', 'case-1');
    await run(['monitor'], { GITHUB_EVENT_NAME: 'pull_request' });
    await run(['check', '--base', 'main']);
    expect(recordFiles(store)).toHaveLength(1);
  });

  it('are skipped with a note when damaged', async () => {
    const { night, world, store } = await watched();
    for (const _ of [1, 2, 3, 4]) await night();
    const [, cut, emptied, edited] = recordFiles(store);
    fs.truncateSync(cut, 600);
    fs.writeFileSync(emptied, '');
    fs.writeFileSync(edited, fs.readFileSync(edited, 'utf8').replace('[[1,', '[["1",'));
    fs.writeFileSync(recordFiles(store, '.gz')[0], 'not an archive');
    world.target = worseFor(4);
    const { code, suite } = await night();
    expect([code, suite.notes]).toEqual([1, expect.arrayContaining([expect.stringContaining('Skipped 3 records')])]);
    expect(suite.findings[0].message).toContain('not certain');
  });

  it('of two runs at once are both kept', async () => {
    const { night, store } = await watched();
    await Promise.all([night(), night()]);
    expect(recordFiles(store)).toHaveLength(2);
  });

  it('hold no output that a policy check would mask, and no key', async () => {
    const outputs = ['Nothing to hide', 'Write to\nada@example.com', { to: 'ada@example.com' }, 'It is test-judge-key'];
    const cases = outputs.map((output, index) => ({ id: `case-${index}`, input: 'Hi', output }));
    const store = scratch();
    const folder = repo({ 'app.eval.yml': { cases, checks: [{ type: 'no_pii' }] } });
    await cli(folder, ['monitor'], { store, env: { JUDGE_API_KEY: 'test-judge-key' } });
    const kept = fs.readFileSync(recordFiles(store)[0]) + gunzipSync(fs.readFileSync(recordFiles(store, '.gz')[0]));
    expect(kept).toContain('Nothing to hide');
    expect(kept).not.toMatch(/ada@|test-judge-key/);
  });
});
