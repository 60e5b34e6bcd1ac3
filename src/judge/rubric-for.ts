import { digest } from '../core/hash.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';

/** Its first words, for people, and a hash, so that the id depends on the sentence alone. */
function sentenceId(sentence: string): string {
  const words = sentence.toLowerCase().match(/[a-z0-9]+/g) ?? ['criterion'];
  return `${words.slice(0, 5).join('_').slice(0, 40)}_${digest(sentence).slice(0, 6)}`;
}

/** The rubric that a case is judged by: its own or the suite's, and its `criteria` sentences, which must each pass. */
export function rubricFor(
  suite: Pick<Suite, 'rubric'>,
  testCase: Pick<Case, 'rubric' | 'criteria'>,
): Rubric | undefined {
  const rubric = testCase.rubric ?? suite.rubric;
  if (!testCase.criteria?.length) return rubric;

  const sentences = [...new Set(testCase.criteria.map((sentence) => sentence.trim()))].sort();
  const own = sentences.map(
    (description): Criterion => ({
      id: sentenceId(description),
      // Beside a rubric they can fail the case, but leave its score to the rubric's weights.
      weight: rubric ? 0 : 1 / sentences.length,
      scale: 'pass_fail',
      description,
      min: 'pass',
    }),
  );
  return rubric ? { ...rubric, criteria: [...rubric.criteria, ...own] } : { pass_threshold: 0, criteria: own };
}
