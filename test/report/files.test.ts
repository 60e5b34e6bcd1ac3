import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { RunError } from '../../src/core/errors.js';
import { writeReports } from '../../src/report/files.js';
import { jsonPieces } from '../../src/report/json.js';
import { junitPieces } from '../../src/report/junit.js';
import { scratch } from '../support/repo.js';
import { xmlElements } from './parsers.js';
import {
  blocked,
  flipped,
  judged,
  many,
  problem,
  report,
  same,
  saturated,
  stopped,
  suite,
  suspect,
} from './reports.js';

describe('report files', () => {
  it('writes every view, making folders as needed', async () => {
    const folder = scratch();
    const files = Object.fromEntries(
      ['json', 'markdown', 'junit', 'html'].map((view) => [view, path.join(folder, view, 'a/b')]),
    );
    const written = report([blocked(many(2000, (index) => flipped(`é-${index}`))), suite({ cases: [] })]);
    await writeReports(written, { ...files, baseRef: 'develop' });
    const read = (view) => fs.readFileSync(files[view], 'utf8');
    expect(JSON.parse(read('json'))).toEqual(written);
    expect(read('markdown')).toContain('--base develop');
    expect(xmlElements(read('junit'))[0]).toMatchObject({ tests: '2000', failures: '2000' });
    expect(read('html')).toMatch(/^<!doctype html>/i);
  });

  it('names a file that cannot be written, and still writes the others', async () => {
    const folder = scratch();
    const markdown = path.join(folder, 'report.md');
    const failure = await writeReports(report([]), { json: folder, markdown }).catch((error) => error);
    expect(failure).toBeInstanceOf(RunError);
    expect(failure.message).toContain(folder);
    expect(fs.existsSync(markdown)).toBe(true);
  });

  it.each([report([]), saturated('"\n\ud800')])('gives JSON that reads back as the report', (written) => {
    expect(JSON.parse([...jsonPieces(written)].join(''))).toEqual(written);
  });

  it('never holds more than a case in one piece of JSON', () => {
    const pieces = [...jsonPieces(report([suite({ cases: many(1000, (index) => same(`case-${index}`)) })]))];
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(2000);
  });
});

describe('JUnit', () => {
  const failing = judged(1, 'Wrong.', 'No.');
  const broken = { ...stopped('judge', 'The judge timed out.'), verdict: 'error', score: null };
  const drop = { rule: 'drop', title: 'accuracy dropped', message: 'It fell by 0.2.' };

  function outcomes(...args) {
    const elements = xmlElements([...junitPieces(report(...args))].join(''));
    const tagAfter = (index) =>
      ['failure', 'error', 'skipped'].find((tag) => tag === elements[index + 1]?.tag) ?? 'pass';
    const tests = elements.flatMap(({ tag, name }, index) => (tag === 'testcase' ? [[name, tagAfter(index)]] : []));
    const tally = (tag) => String(tests.filter(([, outcome]) => outcome === tag).length);
    expect(elements[0]).toMatchObject({
      tests: String(tests.length),
      failures: tally('failure'),
      errors: tally('error'),
    });
    return Object.fromEntries(tests);
  }

  it('fails only the cases that block', () => {
    const cases = [
      same('fine'),
      flipped('broke'),
      suspect('noise', 'faded'),
      same('old', { base: failing, head: failing }),
    ];
    expect(outcomes([blocked(cases)])).toEqual({ fine: 'pass', broke: 'failure', noise: 'skipped', old: 'skipped' });
  });

  it('has no failure when the gate lets a flip through', () => {
    expect(outcomes([blocked([flipped('broke')], { status: 'pass' })])).toEqual({
      'gate: 1 cases broke': 'skipped',
      broke: 'skipped',
    });
  });

  it('fails a drop across the suite, with or without a flip', () => {
    const cases = [same('fine'), suspect('fell', 'not_retried')];
    expect(outcomes([blocked(cases, { findings: [drop] })])).toEqual({
      'gate: accuracy dropped': 'failure',
      fine: 'pass',
      fell: 'failure',
    });
  });

  it('fails a crash that base did not have, and passes the fix of one', () => {
    const cases = [
      flipped('crashes', { head: broken }),
      same('mended', { change: 'fixed', base: broken }),
      flipped('offset', { offset: true }),
      same('left-out', { change: 'not_run', head: null }),
    ];
    expect(outcomes([blocked(cases)])).toEqual({
      crashes: 'failure',
      mended: 'pass',
      offset: 'skipped',
      'left-out': 'skipped',
    });
  });

  it('fails every failing case of a run', () => {
    const cases = [same('a', { base: null }), same('b', { base: null, head: failing })];
    expect(outcomes([suite({ kind: 'scored', status: 'fail', cases })])).toEqual({ a: 'pass', b: 'failure' });
  });

  it('gives errors for an outage, an invalid suite and a failed run', () => {
    expect(outcomes([suite({ status: 'error', cases: [same('a', { head: broken })] })])).toEqual({ a: 'error' });
    expect(outcomes([], { status: 'invalid', problems: [problem()] })).toEqual({
      'evals/refund.yml:12:5 unknown-key': 'error',
    });
    expect(outcomes([], { status: 'error', errors: ['git failed.'] })).toEqual({ 'error 1': 'error' });
  });
});
