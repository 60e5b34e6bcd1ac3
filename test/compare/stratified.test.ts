import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../../src/stats/random.js';
import { fallTest, roughFallTest } from '../../src/stats/stratified.js';

it('gives the exact chance where it can be counted', () => {
  const broke = { before: [1, 1, 1], after: [0, 0] };
  expect(fallTest([broke])).toBeCloseTo(1 / 10);
  expect(fallTest([broke, broke, { before: [1], after: [1] }])).toBeCloseTo(1 / 100);
  expect(fallTest([{ before: [0], after: [1] }])).toBe(1);
  expect(fallTest([])).toBe(1);
});

it('errs no more often than its p-value says, whichever samples happen to be the past', () => {
  const values = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(values, { minLength: 1, maxLength: 4 }), (cases) => {
    const chances = Array.from({ length: 3 ** cases.length }, (_, choice) =>
      fallTest(
        cases.map((all, index) => {
          const past = Math.floor(choice / 3 ** index) % 3;
          return { before: [all[past]], after: all.toSpliced(past, 1) };
        }),
      ),
    );
    for (const p of chances) {
      expect(chances.filter((other) => other <= p + 1e-9).length / chances.length).toBeLessThanOrEqual(p + 1e-6);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it('agrees with the normal approximation over many cases', () => {
  const random = seededRandom('fall');
  const draw = (size, shift) => Array.from({ length: size }, () => random() + shift);
  const cases = Array.from({ length: 250 }, () => ({ before: draw(3, 0.04), after: draw(2, 0) }));
  expect(fallTest(cases)).toBeLessThan(0.05);
  expect(Math.abs(Math.log(fallTest(cases) / roughFallTest(cases)))).toBeLessThan(0.4);
});
