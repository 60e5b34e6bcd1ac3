import type { Mask } from '../core/secrets.js';
import { asText } from '../core/text.js';
import type { CandidateAnswer } from '../model/candidate-answer.js';
import type { CandidateResult, DifferingCase } from '../model/candidates.js';
import type { CaseReport, Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { sum } from '../stats/numbers.js';
import { listsSize } from './excerpt.js';
import { maskCase, noteDifferences } from './mask-case.js';

/** Characters of conversations and passages for all of a suite's candidates. The cases that come later go without. */
const LISTS_BUDGET = 10_000_000;

interface Differing {
  testCase: Case;
  /** Best candidate first. */
  results: (Pick<CandidateResult, 'name' | 'mean' | 'trials' | 'passes'> & { result: Result })[];
  mask: Mask;
}

/** The cases as a report holds them. Each answer is masked, and then cut around where it differs from the best one's. */
export function shownDifferences(cases: readonly Differing[]): DifferingCase[] {
  let room = LISTS_BUDGET;
  return cases.map(({ testCase: { id, at, input, expected }, results, mask }) => {
    room -= sum(results.map(({ result }) => listsSize(result)));
    const asked = { id, at, input: asText(input), expected: expected === undefined ? undefined : asText(expected) };
    const items = results.map(({ result }, index) => {
      const item: CaseReport = { ...asked, change: 'same', base: results[index ? 0 : 1]?.result ?? null, head: result };
      noteDifferences(item);
      maskCase(item, mask);
      return item;
    });
    const shown = results.map(({ result: _, ...figures }, index): CandidateAnswer => {
      const { head, differs } = items[index] as CaseReport & { head: Result };
      const lists = room < 0 && { messages: undefined, context: undefined };
      return { ...figures, ...head, ...lists, differs: index ? differs : undefined };
    });
    return { id, at, input: items[0]?.input ?? '', expected: items[0]?.expected, results: shown };
  });
}
