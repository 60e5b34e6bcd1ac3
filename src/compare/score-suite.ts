import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { SuiteReport } from '../model/report.js';
import { blankSuiteReport, groupErrors, outcomeHash, worstStatus } from '../model/report-parts.js';
import { loneCase } from './case-report.js';
import { familyNotes } from './notes.js';
import { judgeSummary, loneRows, tagRows } from './summary.js';
import { unsuppliedEvidence } from './unsupplied-evidence.js';

/** The report of one side alone, which fails if any case does. */
export function scoredReport(ready: PreparedSuite, measurements: readonly Measurement[]): SuiteReport {
  const { suite } = ready;
  const cases = measurements.map(({ task, result }) => loneCase(task.testCase, 'same', result));
  const unsupplied = unsuppliedEvidence(suite, measurements);
  return {
    ...blankSuiteReport(suite, 'scored'),
    ...loneRows(
      suite,
      measurements.map(({ result }) => result),
    ),
    status: unsupplied.length > 0 ? 'error' : worstStatus(measurements.map(({ result }) => result.verdict)),
    outcome_hash: outcomeHash(cases),
    errors: groupErrors(
      measurements.flatMap(({ task, failure }) => (failure ? { id: task.testCase.id, failure } : [])),
    ).concat(unsupplied),
    notes: familyNotes(ready),
    tags: tagRows(cases),
    cases,
    judge: judgeSummary(suite, measurements),
  };
}
