import { loneCase } from '../compare/case-report.js';
import { familyNotes } from '../compare/notes.js';
import { judgeSummary, loneRows, tagRows } from '../compare/summary.js';
import { blankSuiteReport, groupErrors, outcomeHash, worstStatus } from '../report/build.js';
import type { SuiteReport } from '../report/model.js';
import type { ReadySuite } from '../workspace.js';
import type { Measurement } from './measure.js';

/** The report of one side alone, which fails if any case does. */
export function scoredReport(ready: ReadySuite, measurements: readonly Measurement[]): SuiteReport {
  const { suite } = ready;
  const cases = measurements.map(({ subject, result }) => loneCase(subject.testCase, 'same', result));
  return {
    ...blankSuiteReport(suite, 'scored'),
    ...loneRows(suite, measurements),
    status: worstStatus(measurements.map(({ result }) => result.verdict)),
    outcome_hash: outcomeHash(cases),
    errors: groupErrors(
      measurements.flatMap(({ subject, failure }) => (failure ? { id: subject.testCase.id, failure } : [])),
    ),
    notes: familyNotes(ready),
    tags: tagRows(cases),
    cases,
    judge: judgeSummary(suite, measurements),
  };
}
