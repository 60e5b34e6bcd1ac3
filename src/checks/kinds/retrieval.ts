import * as z from 'zod';
import { asText, count } from '../../core/text.js';
import { asList } from '../../core/values.js';
import type { Case } from '../../model/suite.js';
import type { AnswerView } from '../answer-view.js';
import { columnOf } from '../column.js';
import { type Definition, defineCheck, name, texts, Unreadable } from '../definition.js';
import { higher } from '../strictness.js';
import { undisguised, WORD_CHARACTER } from '../unicode.js';

/** Where a case lists the passages that should be retrieved. The second is Ragas's name. */
const COLUMNS = ['expected_context', 'reference_contexts'];

/** For each retrieved passage in order, whether it holds each of the expected ones. */
type Hits = boolean[][];

function comparable(passage: unknown): string {
  return undisguised(asText(passage)).toLowerCase().replace(/\s+/g, ' ').trim();
}

/** As whole words, so that "doc-1" is not found in "doc-12". */
function holds(passage: string, wanted: string): boolean {
  const joined = (at: number): boolean => [at - 1, at].every((index) => WORD_CHARACTER.test(passage.charAt(index)));
  for (let at = passage.indexOf(wanted); at >= 0; at = passage.indexOf(wanted, at + 1)) {
    if (!joined(at) && !joined(at + wanted.length)) return true;
  }
  return false;
}

function passagesIn(testCase: Case, columns: readonly string[]): unknown {
  return columns.map((column) => columnOf(testCase, column)).find((value) => value != null);
}

function retrieval(
  type: string,
  description: string,
  measure: (hits: Hits, expected: number) => [number, string],
): Definition {
  return defineCheck(type, {
    description,
    keys: {
      passages: texts.optional().describe('The passages to expect, or a telling part or the id of each.'),
      column: name.optional().describe(`The case's field that lists them. By default, ${COLUMNS.join(' or ')}.`),
      k: z.int().min(1).optional().describe('Look at only the first k retrieved passages.'),
      threshold: z
        .number()
        .min(0)
        .max(1)
        .optional()
        .describe('The lowest score that passes. Without it, the score is only compared.'),
    },
    refine: (schema) =>
      schema.refine((check) => !check.not || check.threshold !== undefined, '"not" needs a "threshold"'),
    subject: ({ k }) => (k ? [String(k)] : []),
    asStrict: { threshold: higher(0) },
    test({ passages, column, k, threshold = 0 }) {
      const columns = column ? [column] : COLUMNS;
      const wanted = (testCase: Case): string[] =>
        [...new Set(asList(passages ?? passagesIn(testCase, columns)).map(comparable))].filter(Boolean);
      const measured = ({ testCase }: AnswerView): [number, string] => {
        const expected = wanted(testCase);
        const retrieved = (testCase.context ?? []).slice(0, k).map(comparable);
        return measure(
          retrieved.map((passage) => expected.map((one) => holds(passage, one))),
          expected.length,
        );
      };
      return {
        lacks: (testCase) => (wanted(testCase).length > 0 ? undefined : `"${columns[0]}"`),
        found: (answer) => measured(answer)[1],
        score: (answer) => (wanted(answer.testCase).length > 0 ? measured(answer)[0] : undefined),
        mismatch(answer) {
          if (!answer.testCase.context) return new Unreadable('the answer has no "context" of retrieved passages');
          const [score, said] = measured(answer);
          return score < threshold
            ? `${said}: ${Number(score.toFixed(3))} is under the threshold of ${threshold}`
            : undefined;
        },
      };
    },
  });
}

const recall = retrieval(
  'retrieval_recall',
  'The share of the expected passages that `context` holds.',
  (hits, expected) => {
    const found = new Set(hits.flatMap((row) => row.flatMap((hit, index) => (hit ? index : [])))).size;
    return [found / expected, `retrieved ${found} of ${count(expected, 'expected passage')}`];
  },
);

const precision = retrieval(
  'retrieval_precision',
  'The share of the passages in `context` that were expected.',
  (hits) => {
    const relevant = hits.filter((row) => row.includes(true)).length;
    return [
      relevant && relevant / hits.length,
      `${relevant} of ${count(hits.length, 'retrieved passage')} had been expected`,
    ];
  },
);

const reciprocalRank = retrieval(
  'reciprocal_rank',
  'One over the rank in `context` of the first expected passage.',
  (hits) => {
    const rank = hits.findIndex((row) => row.includes(true)) + 1;
    return rank > 0
      ? [1 / rank, `the first expected passage is at rank ${rank}`]
      : [0, 'no expected passage was retrieved'];
  },
);

export const RETRIEVAL_CHECKS = [recall, precision, reciprocalRank];
