import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { methodOf } from '../../src/judge/judgement.js';
import { rubricFor } from '../../src/judge/rubric-for.js';
import { likeWithLike, scoreJudgement } from '../../src/judge/score.js';

const rubric = {
  pass_threshold: 0.7,
  criteria: [
    { id: 'policy', weight: 0.5, scale: 'likert_1_5' },
    { id: 'step', weight: 0.3, scale: 'likert_1_5' },
    { id: 'tone', weight: 0.2, scale: 'pass_fail' },
  ],
};
const withMin = { ...rubric, criteria: rubric.criteria.with(1, { ...rubric.criteria[1], min: 3 }) };

/** Each score is a number, or `[chosen, raw]`. */
function judged(scores, method = 'chosen', { criteria } = rubric) {
  const entries = criteria.map(({ id }, index) => {
    const [chosen, raw = chosen] = [scores[index]].flat();
    return [id, { chosen, raw, reason: `About ${id}.`, method }];
  });
  return { criteria: Object.fromEntries(entries), model: 'm' };
}

describe('scoreJudgement', () => {
  test.each([
    [[5, 4, 1], 0.925, 'pass', 'step scored 4 of 5: About step.'],
    [[4, 3, 1], 0.725, 'pass', 'step scored 3 of 5: About step.'],
    [[5, 1, 1], 0.7, 'pass', 'step scored 1 of 5: About step.'],
    [[4, 4, 0], 0.6, 'fail', 'tone failed: About tone.'],
    [[1, 1, 0], 0, 'fail', 'policy scored 1 of 5: About policy.'],
  ])('%j gives %d', (scores, score, verdict, reason) => {
    expect(scoreJudgement(rubric, judged(scores))).toMatchObject({ score, verdict, reason });
  });

  test('a missed min fails the case whatever the total, and is the reason', () => {
    expect(scoreJudgement({ ...withMin, pass_threshold: 0.5 }, judged([5, 2, 0]))).toMatchObject({
      verdict: 'fail',
      reason: 'step scored 2 of 5, below its min of 3: About step.',
      criteria: { step: { missed_min: true } },
    });
  });

  test('under weighting, min goes by the chosen score', () => {
    expect(scoreJudgement(withMin, judged([5, [3, 2.6], 1], 'weighted')).verdict).toBe('pass');
    expect(scoreJudgement(withMin, judged([5, [2, 3.1], 1], 'weighted')).verdict).toBe('fail');
  });

  test('top choices throughout pass any threshold, but a mean of samples that disagree does not', () => {
    const scores = [[5, 4.7], [5, 4.9], 1];
    expect(scoreJudgement({ ...rubric, pass_threshold: 1 }, judged(scores, 'weighted')).verdict).toBe('pass');
    expect(scoreJudgement({ ...rubric, pass_threshold: 1 }, judged(scores, 'averaged')).verdict).toBe('fail');
  });

  test('agrees with whole-number arithmetic at the threshold', () => {
    const level = fc.integer({ min: 0, max: 10 });
    fc.assert(
      fc.property(
        fc.nat(50),
        fc.nat(50),
        fc.tuple(level, level, level),
        fc.constantFrom(0, 1),
        (a, b, scores, above) => {
          const percents = [a, b, 100 - a - b];
          const thousandths = percents.reduce((sum, percent, index) => sum + percent * scores[index], 0);
          fc.pre(thousandths < 1000);
          const criteria = percents.map((percent, index) => ({
            id: `c${index}`,
            weight: percent / 100,
            scale: 'likert_0_10',
          }));
          const exact = { pass_threshold: (thousandths + above) / 1000, criteria };
          expect(scoreJudgement(exact, judged(scores, 'chosen', exact))).toMatchObject({
            score: thousandths / 1000,
            verdict: above ? 'fail' : 'pass',
          });
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('likeWithLike', () => {
  const weighted = judged([[4, 4.4], [3, 3.2], 1], 'weighted');
  const raws = (pair) => pair.map(({ criteria }) => [criteria.policy.raw, criteria.step.raw]);

  test('keeps scores of one method', () => {
    expect(raws(likeWithLike(weighted, judged([[4, 3.9], 3, 1], 'weighted')))).toEqual([
      [4.4, 3.2],
      [3.9, 3],
    ]);
  });

  test('falls back to the choices on both sides when methods differ', () => {
    const pair = likeWithLike(weighted, judged([[4, 3.7], 3, 1], 'averaged'));
    expect(raws(pair)).toEqual([
      [4, 3],
      [4, 3],
    ]);
    expect(pair.map(methodOf)).toEqual(['chosen', 'chosen']);
  });

  test('does so only for the criterion that differs', () => {
    const partly = judged([[4, 4.1], 3, 1], 'weighted');
    partly.criteria.step.method = 'chosen';
    expect(raws(likeWithLike(weighted, partly))).toEqual([
      [4.4, 3],
      [4.1, 3],
    ]);
  });
});

describe('rubricFor', () => {
  const sentences = ['Names the pmtiles protocol.', '丁寧である。'];

  test('is the suite’s own object, unless the case brings a rubric', () => {
    expect(rubricFor({ rubric }, { criteria: [] })).toBe(rubric);
    expect(rubricFor({ rubric }, { rubric: withMin })).toBe(withMin);
    expect(rubricFor({}, {})).toBeUndefined();
  });

  test('ignores the order and repetition of sentences', () => {
    expect(rubricFor({}, { criteria: [...sentences.toReversed(), sentences[0]] })).toEqual(
      rubricFor({}, { criteria: sentences }),
    );
  });

  test('makes each sentence a must, alone or on top of the suite’s rubric', () => {
    const score = (suite, scores) => {
      const own = rubricFor(suite, { criteria: sentences });
      return scoreJudgement(own, judged(scores, 'chosen', own));
    };
    expect(score({}, [1, 1])).toMatchObject({ verdict: 'pass', score: 1 });
    expect(score({}, [0, 1])).toMatchObject({
      verdict: 'fail',
      score: 0.5,
      reason: expect.stringContaining('pmtiles'),
    });
    expect(score({ rubric }, [5, 4, 1, 1, 1])).toMatchObject({ verdict: 'pass', score: 0.925 });
    expect(score({ rubric }, [5, 4, 1, 1, 0])).toMatchObject({ verdict: 'fail', score: 0.925 });
    expect(score({ rubric }, [1, 1, 0, 1, 1]).verdict).toBe('fail');
  });
});
