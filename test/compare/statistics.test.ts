import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { noisyJudge, rubricOf, simulate } from '../../bench/verdict/simulation.js';
import { changeInterval, marginOfError, Z } from '../../src/stats/interval.js';
import { mean, sum } from '../../src/stats/numbers.js';
import { seededRandom } from '../../src/stats/random.js';
import { signFlipTest } from '../../src/stats/sign-flip.js';
import { signTest } from '../../src/stats/sign-test.js';
import { twoSampleTest } from '../../src/stats/two-sample.js';

const SEEDED = { seed: 1, numRuns: 100 };
const quarter = (min) => fc.integer({ min, max: 4 }).map((steps) => steps / 4);
const subsets = (size) => Array.from({ length: 2 ** size }, (_, bits) => (index) => (bits >> index) & 1);

function exactSignFlip(changes) {
  const statistic = (measure, flipped) =>
    -sum(measure.map((change, index) => (flipped(index) ? -change : change))) / (Math.hypot(...measure) || 1);
  const largest = subsets(changes[0].length).map((flipped) => Math.max(...changes.map((m) => statistic(m, flipped))));
  return changes.map((measure) => mean(largest.map((most) => Number(most >= statistic(measure, () => 0) - 1e-9))));
}

describe('the sign-flip test', () => {
  test('matches exact enumeration', () => {
    const cases = fc.array(fc.tuple(quarter(-4), quarter(-4), quarter(-4)), { minLength: 1, maxLength: 8 });
    const property = fc.property(cases, (rows) => {
      const changes = [0, 1, 2].map((measure) => rows.map((row) => row[measure]));
      fc.pre(changes.some((measure) => sum(measure) < 0));
      expect(signFlipTest(changes, 0.01)).toEqual(exactSignFlip(changes));
    });
    fc.assert(property, SEEDED);
  });

  test('when it samples, is near the exact value whatever the order of cases', () => {
    const changes = [[...Array(13).fill(-1), 1, 1, 1]];
    const exact = (1 + 16 + 120 + 560) / 2 ** 16;
    const [p] = signFlipTest(changes, 0.001);
    expect(Math.abs(p / exact - 1)).toBeLessThan(0.4);
    expect(signFlipTest([changes[0].toReversed()], 0.001)).toEqual([p]);
  });

  test('never calls three ruined cases in forty a drop', () => {
    expect(signFlipTest([[-1, -1, -1, ...Array(37).fill(0)]], 0.01)).toEqual([1 / 8]);
  });
});

test('the two-sample test matches exact enumeration', () => {
  const side = fc.array(quarter(-4), { minLength: 1, maxLength: 5 });
  const property = fc.property(side, side, (base, head) => {
    const all = [...base, ...head];
    const picks = subsets(all.length).map((has) => all.filter((_, index) => has(index)));
    const exact = mean(
      picks.filter((pick) => pick.length === head.length).map((pick) => Number(sum(pick) <= sum(head))),
    );
    expect(twoSampleTest(base, head)).toBeCloseTo(exact, 12);
  });
  fc.assert(property, SEEDED);
});

describe('the interval', () => {
  const populations = {
    'rare ruin': [-1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    'ruin one time in three': [-1, 0, 0],
    'pass or fail, both ways': [-1, 0, 0, 1],
    'mostly ruin': [-1, -1, -1, 0],
    'small steps': [-0.25, -0.25, 0, 0.25],
  };
  test.each(Object.keys(populations).flatMap((name) => [5, 40].map((size) => [name, size])))(
    'covers the true change for %s with %i cases',
    (name, size) => {
      const [population, random] = [populations[name], seededRandom(name)];
      const covered = Array.from({ length: 2000 }, () => {
        const [low, high] = changeInterval(
          Array.from({ length: size }, () => population[Math.floor(random() * population.length)]),
        );
        return Number(low <= mean(population) && mean(population) <= high);
      });
      expect(mean(covered)).toBeGreaterThan(0.9);
    },
  );

  test('has width, and holds the observed change', () => {
    const property = fc.property(fc.array(quarter(-4), { minLength: 1 }), (changes) => {
      const [low, high] = changeInterval(changes);
      return low < high && low <= mean(changes) && mean(changes) <= high;
    });
    fc.assert(property, SEEDED);
  });
});

// A large alpha makes an excess visible in few runs.
test('a change that leaves every case as good as it was is blocked less often than alpha', async () => {
  const alpha = 0.2;
  const setting = fc.record({
    size: fc.integer({ min: 3, max: 30 }),
    noise: fc.constantFrom(0.1, 0.25, 0.6),
    scale: fc.constantFrom('likert_1_5', 'pass_fail', 'percentage'),
    live: fc.boolean(),
  });
  const property = fc.asyncProperty(setting, async ({ size, noise, scale, live }) => {
    const [random, rubric] = [seededRandom(`${size} ${noise}`), rubricOf(0.7, scale, scale)];
    const judge = noisyJudge(rubric, noise, random);
    const blocks = [];
    for (let pr = 0; pr < 100; pr++) {
      const cases = Array.from({ length: size }, () => judge(0.4 + 0.6 * random())).map((side) => ({
        base: side,
        head: side,
      }));
      blocks.push(Number((await simulate([{ rubric, cases, live, gate: { alpha } }])).blocked));
    }
    expect(mean(blocks)).toBeLessThanOrEqual(alpha);
  });
  await fc.assert(property, { seed: 1, numRuns: 6 });
});

test('the sign test matches exact enumeration, and holds for thousands of tosses', () => {
  const property = fc.property(fc.nat(6), fc.nat(6), (wins, losses) => {
    const tosses = [...Array(wins + losses).keys()];
    expect(signTest(wins, losses)).toBeCloseTo(
      mean(subsets(tosses.length).map((won) => Number(sum(tosses.map(won)) >= wins))),
      12,
    );
  });
  fc.assert(property, SEEDED);
  expect(signTest(2000, 2000)).toBeCloseTo(0.5063, 4);
});

test("the margin of error is Student's", () => {
  // The values' standard error is 1/√2, and t at 4 degrees of freedom is 2.132 and 2.776.
  expect(marginOfError([1, 2, 3, 4, 5], Z[0.95]) * Math.SQRT2).toBeCloseTo(2.132, 2);
  expect(marginOfError([1, 2, 3, 4, 5], Z[0.975]) * Math.SQRT2).toBeCloseTo(2.776, 2);
});
