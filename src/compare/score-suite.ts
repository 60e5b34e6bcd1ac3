import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { CaseReport, SuiteReport, Verdict } from '../model/report.js';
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
    ...loneRows(suite, measurements),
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

/** The report of several trials of each case. Means cover every trial, and a case is shown by its worst. */
export function repeatedReport(ready: PreparedSuite, byCase: readonly Measurement[][]): SuiteReport {
  const all = scoredReport(ready, byCase.flat());
  const cases = byCase.map((trials): CaseReport => {
    const withVerdict = (verdict: Verdict): Measurement[] => trials.filter(({ result }) => result.verdict === verdict);
    const [failed, errors, passed] = [withVerdict('fail'), withVerdict('error'), withVerdict('pass')];
    const [{ task, result }] = [...failed, ...errors, ...passed] as [Measurement];
    const repeats = { trials: trials.length, passed: passed.length, errors: errors.length };
    return { ...loneCase(task.testCase, 'same', result), repeats };
  });
  const inCases = <Row extends { cases: number }>(rows: Row[] = []): Row[] =>
    rows.map((row) => ({ ...row, cases: Math.ceil((row.cases * cases.length) / all.cases.length) }));
  return {
    ...all,
    criteria: inCases(all.criteria),
    totals: inCases(all.totals),
    metrics: inCases(all.metrics),
    tags: inCases(all.tags),
    outcome_hash: outcomeHash(cases),
    cases,
  };
}
