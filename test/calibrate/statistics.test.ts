import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agreementResult, contrastJudges } from '../../src/calibrate/fall.js';
import { adviseThreshold } from '../../src/calibrate/threshold.js';
import { verdictAgreement } from '../../src/calibrate/verdicts.js';
import { correlate } from '../../src/stats/correlation.js';
import { seededRandom } from '../../src/stats/random.js';
import { Pair } from '../../src/trials/pair.js';

const ALL = ['pearson', 'spearman', 'kendall'] as const;
const zip = (xs, ys) => xs.map((x, index) => [x, ys[index]]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const seeded = { seed: 1, numRuns: 40 };

describe('correlations', () => {
  // The expected values are SciPy 1.17's pearsonr, spearmanr and kendalltau.
  test.each([
    ['no ties', [1, 2, 3, 4, 5, 6, 7], [2.5, 1.1, 4.2, 3.9, 9, 5.5, 6.1], [0.731575809, 0.8214285714, 0.619047619]],
    [
      'ties on both sides',
      [1, 1, 2, 2, 3, 3, 3, 4, 5, 5, 5, 5],
      [2, 1, 2, 3, 3, 2, 5, 4, 4, 5, 5, 3],
      [0.7481900559, 0.7495510346, 0.6486749731],
    ],
    ['pass and fail', [0, 0, 1, 1, 1, 0, 1, 1, 0, 1], [0, 1, 1, 1, 0, 0, 1, 1, 0, 1], [7 / 12, 7 / 12, 7 / 12]],
    [
      'fractional labels',
      [1.33, 2.67, 3, 2, 2.33, 1, 2.67, 1.67],
      [90, 35, 10, 70, 70, 100, 20, 35],
      [-0.8370463803, -0.8788040186, -0.7925939239],
    ],
  ])('match SciPy with %s', (_, xs, ys, expected) => {
    const found = correlate(zip(xs, ys), ALL);
    expect(ALL.map((name) => found[name].value)).toEqual(expected.map((value) => expect.closeTo(value, 8)));
  });

  test.each([
    ['no cases', [], []],
    ['one case', [1], [2]],
    ['equal labels', [3, 3, 3], [1, 2, 3]],
    ['scores that differ only by rounding', [1, 2], [0.1 + 0.2, 0.3]],
  ])('are null with %s', (_, xs, ys) => {
    expect(Object.values(correlate(zip(xs, ys), ALL))).toEqual(times(3, () => ({ value: null, interval: null })));
  });

  const pairs = fc.array(fc.tuple(fc.nat(4), fc.nat(6)), { minLength: 2, maxLength: 25 });

  test('τ-b equals a count over every pair of cases', () => {
    fc.assert(
      fc.property(pairs, (data) => {
        const over = (term) => data.flatMap((a) => data.map((b) => term(a, b))).reduce((sum, value) => sum + value);
        const balance = over((a, b) => Math.sign(a[0] - b[0]) * Math.sign(a[1] - b[1]));
        const scale = Math.sqrt(over((a, b) => +(a[0] !== b[0])) * over((a, b) => +(a[1] !== b[1])));
        expect(correlate(data, ['kendall']).kendall.value).toEqual(scale ? expect.closeTo(balance / scale, 9) : null);
      }),
      seeded,
    );
  });

  test('lie inside intervals that lie within ±1, whatever the order of the cases', () => {
    fc.assert(
      fc.property(pairs, (data) => {
        const found = correlate(data, ALL);
        expect(correlate(data.toReversed(), ALL)).toEqual(found);
        for (const { value, interval } of Object.values(found).filter(({ value }) => value !== null)) {
          const chain = [-1, interval[0], value, interval[1], 1];
          expect(chain.toSorted((a, b) => a - b)).toEqual(chain);
        }
      }),
      { ...seeded, numRuns: 20 },
    );
  });

  test('five cases in perfect agreement leave room for doubt, and five hundred leave little', () => {
    const low = (cases) =>
      correlate(
        times(cases, (i) => [i % 5, i % 5]),
        ['pearson'],
      ).pearson.interval[0];
    expect(low(5)).toBeLessThan(0.3);
    expect(low(500)).toBeGreaterThan(0.95);
  });

  test('intervals cover the true value about 95% of the time', () => {
    const random = seededRandom('coverage');
    // The judge copies the label 60% of the time and otherwise guesses, so the true correlation is 0.6.
    const draw = () => {
      const label = Math.floor(random() * 5);
      return [label, random() < 0.6 ? label : Math.floor(random() * 5)];
    };
    const intervals = times(100, () => correlate(times(30, draw), ['pearson']).pearson.interval);
    expect(intervals.filter(([low, high]) => low <= 0.6 && 0.6 <= high).length).toBeGreaterThanOrEqual(89);
  });
});

describe('verdict agreement', () => {
  const table = (counts) =>
    ['pass pass', 'fail fail', 'fail pass', 'pass fail'].flatMap((cell, index) => {
      const [label, judge] = cell.split(' ');
      return times(counts[index], () => ({ label, judge }));
    });

  // The expected values are scikit-learn's cohen_kappa_score and SciPy's Wilson interval.
  test.each([
    [[20, 14, 4, 2], 0.693877551, [0.709276756, 0.929388123]],
    [[3, 30, 1, 6], 0.375, [0.680500097, 0.912545863]],
    [[1, 2, 9, 8], -0.7, [0.052368746, 0.360418865]],
  ])('of the table %j', (counts, kappa, interval) => {
    const [both_pass, both_fail, false_pass, false_fail] = counts;
    expect(verdictAgreement(table(counts))).toMatchObject({
      confusion: { both_pass, both_fail, false_pass, false_fail },
      kappa: expect.closeTo(kappa, 8),
      interval: interval.map((end) => expect.closeTo(end, 6)),
    });
  });

  test('kappa is undefined with one verdict throughout, and 0 for a judge that passes everything', () => {
    expect(verdictAgreement(table([9, 0, 0, 0]))).toMatchObject({ rate: 1, kappa: null, kappa_interval: null });
    expect(verdictAgreement(table([9, 0, 1, 0]))).toMatchObject({ rate: 0.9, kappa: 0 });
  });
});

describe('the best threshold', () => {
  const separable = times(40, (i) => ({ id: `c${i}`, reach: i % 2 ? 0.9 : 0.7, labelledPass: i % 2 === 1 }));

  test('is the middle of the gap between fails and passes', () => {
    const advice = { best: 0.81, current_rate: 0.5, cross_validated_rate: 1, recommended: true };
    expect(adviseThreshold(separable, 0.6)).toMatchObject(advice);
  });

  test('is the current one when none does better', () => {
    expect(adviseThreshold(separable, 0.725)).toMatchObject({ best: 0.725, recommended: false });
  });

  test('gains nothing under cross-validation when the labels are noise', () => {
    const random = seededRandom('noise');
    const advice = times(30, () =>
      adviseThreshold(
        times(40, (i) => ({ id: `c${i}`, reach: random(), labelledPass: i % 2 === 0 })),
        0.5,
      ),
    );
    const mean = (field) => advice.reduce((sum, one) => sum + one[field], 0) / advice.length;
    expect(mean('best_rate')).toBeGreaterThan(0.57);
    expect(mean('cross_validated_rate')).toBeLessThan(0.54);
    expect(advice.filter(({ recommended }) => recommended).length).toBeLessThanOrEqual(3);
  });

  test.each([
    ['guesses', (random) => random()],
    ['gives one score', () => 0.4],
    ['scores fails above passes', (random, pass) => random() * 0.6 + (pass ? 0 : 0.2)],
  ])('is not recommended for a judge that %s, though passing everything would agree more', (name, reachOf) => {
    const random = seededRandom(name);
    const advice = times(20, () =>
      adviseThreshold(
        times(100, (i) => ({ id: `c${i}`, reach: reachOf(random, i % 5 > 0), labelledPass: i % 5 > 0 })),
        0.7,
      ),
    );
    expect(advice.every((one) => one.cross_validated_rate > one.current_rate + 0.2)).toBe(true);
    expect(advice.filter(({ recommended }) => recommended).length).toBeLessThanOrEqual(1);
  });

  test('is not recommended when it would pass everything, even if the judge beats chance', () => {
    const weak = times(200, (i) => ({ id: `c${i}`, reach: i % 5 > 2 ? 0.9 : 0.5, labelledPass: i % 5 > 0 }));
    expect(adviseThreshold(weak, 0.7)).toMatchObject({ beats_chance: true, best_rate: 0.8, recommended: false });
  });

  test('is not offered from too few labels, or labels of one kind', () => {
    expect(adviseThreshold(separable.slice(0, 9), 0.6)).toBeNull();
    expect(
      adviseThreshold(
        separable.filter(({ labelledPass }) => labelledPass),
        0.6,
      ),
    ).toBeNull();
  });
});

describe('a fall in agreement', () => {
  /** The share of simulated edits that are blocked, given each case's chance of being judged right on each side. */
  async function blocked(base, head, edits) {
    const random = seededRandom('fall');
    let blocks = 0;
    for (let edit = 0; edit < edits; edit++) {
      const pairs = base.map((chance, index) => {
        const trial = () => ({
          base: agreementResult(random() < chance),
          head: agreementResult(random() < head[index]),
        });
        return new Pair({ id: String(index) }, trial(), { retry: async () => trial() });
      });
      blocks += (await contrastJudges(pairs, 0.01)).isWorse;
    }
    return blocks / edits;
  }

  test('is claimed within alpha when every case is judged as well as it was', async () => {
    const chances = fc.array(fc.constantFrom(0, 0.3, 0.5, 0.8, 1), { minLength: 5, maxLength: 60, size: 'max' });
    await fc.assert(
      fc.asyncProperty(chances, async (same) => (await blocked(same, same, 200)) <= 0.01),
      { ...seeded, numRuns: 8 },
    );
  });

  test('is found when five of forty go wrong, although eight others are coin tosses', async () => {
    const base = times(40, (i) => (i < 8 ? 0.5 : 1));
    expect(await blocked(base, base.toSpliced(35, 5, 0, 0, 0, 0, 0), 60)).toBeGreaterThanOrEqual(0.8);
  });

  test('is not found when an edit trades twelve mistakes for nine', async () => {
    const [base, head] = [times(40, (i) => +(i >= 9)), times(40, (i) => +(i < 28))];
    expect(await blocked(base, head, 1)).toBe(0);
  });
});
