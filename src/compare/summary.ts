import {
  criterionGauges,
  DETERMINISTIC_PASS_RATE,
  type Gauge,
  PASS_RATE,
  readGauge,
  SCORE,
} from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { CaseReport, Measure, Result, SuiteReport, TagReport } from '../model/report.js';
import type { Suite } from '../model/suite.js';
import { changeInterval } from '../stats/interval.js';
import { mean } from '../stats/numbers.js';
import { hasError, type Pair } from './pair.js';
import type { SuiteDropTest } from './suite-drop.js';
import type { Waivers } from './waivers.js';

type Rows = Pick<SuiteReport, 'criteria' | 'totals'>;

export function usesJudge({ rubric, cases }: Suite): boolean {
  return rubric !== undefined || cases.some(({ rubric, criteria }) => rubric || criteria?.length);
}

export function gaugesOf(suite: Suite, rulerEdited = false): Gauge[] {
  const judged = usesJudge(suite);
  const layers = suite.target && (judged || rulerEdited) ? [DETERMINISTIC_PASS_RATE] : [];
  if (!judged) return [PASS_RATE, ...layers];
  return [PASS_RATE, SCORE, ...layers, ...criterionGauges(suite.rubric?.criteria.map(({ id }) => id) ?? [])];
}

/** Means over one side, for a run with nothing to compare. */
export function loneRows(suite: Suite, measurements: readonly Measurement[]): Rows {
  const scored = measurements.map(({ result }) => result).filter(({ verdict }) => verdict !== 'error');
  return rowsOf(suite, gaugesOf(suite), (gauge) => {
    const values = scored.flatMap((result) => gauge.read(result) ?? []);
    if (values.length === 0 || gauge === DETERMINISTIC_PASS_RATE) return undefined;
    return { cases: values.length, base: null, head: mean(values), delta: null, interval: null, regressed: false };
  });
}

/** Means over both sides, from the same trials as the suite-wide test's last look. */
export function pairedRows(suite: Suite, gauges: readonly Gauge[], pairs: readonly Pair[], test: SuiteDropTest): Rows {
  const sound = pairs.filter((pair) => !hasError(pair));
  const nothingChanged = pairs.every(({ identical }) => identical);
  return rowsOf(suite, gauges, (gauge) => {
    const { base, head } = readGauge(gauge, sound, test.trials, true);
    const changes = head.map((value, index) => value - (base[index] ?? 0));
    if (changes.length === 0 || (gauge === DETERMINISTIC_PASS_RATE && changes.every((change) => change === 0)))
      return undefined;
    return {
      cases: changes.length,
      base: mean(base),
      head: mean(head),
      delta: mean(changes),
      interval: nothingChanged ? [0, 0] : changeInterval(changes),
      regressed: test.dropped.includes(gauge),
      p_value: test.pValues.get(gauge),
    };
  });
}

function rowsOf(
  suite: Suite,
  gauges: readonly Gauge[],
  figuresOf: (gauge: Gauge) => Omit<Measure, 'id'> | undefined,
): Rows {
  const rows: Rows = { criteria: [], totals: [] };
  for (const gauge of gauges) {
    const figures = figuresOf(gauge);
    if (!figures) continue;
    const scale = suite.rubric?.criteria.find(({ id }) => id === gauge.id)?.scale;
    if (gauge.kind === 'total') rows.totals.push({ id: gauge.id, ...figures });
    else rows.criteria.push({ id: gauge.id, ...figures, scale });
  }
  return rows;
}

/** A total that fell along with a waived criterion was tested without it, and is waived too. */
export function markWaived({ criteria, totals }: Rows, waivers: Waivers): void {
  const fell = ({ delta }: Measure): boolean => (delta ?? 0) < 0;
  for (const row of criteria) row.waived = waivers.reasonFor('criterion', row.id);
  const reason = criteria.find((row) => row.waived && fell(row))?.waived;
  for (const row of totals) if (fell(row) && !row.regressed) row.waived = reason;
}

/** With a base, a tag's figures cover only the cases that both sides have, so that they compare like with like. */
export function tagRows(cases: readonly CaseReport[]): TagReport[] {
  const scored = (result: Result | null): boolean => result !== null && result.verdict !== 'error';
  const paired = cases.some(({ base }) => base);
  const byTag = new Map<string, CaseReport[]>();
  for (const report of cases) {
    if (!report.tags || report.waived || !scored(report.head) || (paired && !scored(report.base))) continue;
    for (const tag of new Set(report.tags)) {
      if (!byTag.has(tag)) byTag.set(tag, []);
      byTag.get(tag)?.push(report);
    }
  }
  return [...byTag]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([tag, tagged]) => {
      const meanOf = (gauge: Gauge, side: 'base' | 'head'): number =>
        mean(tagged.map((report) => gauge.read(report[side] as Result) ?? 0));
      const means = (gauge: Gauge): TagReport['score'] => ({
        base: paired ? meanOf(gauge, 'base') : null,
        head: meanOf(gauge, 'head'),
      });
      const regressed = tagged.filter(({ change }) => change === 'regressed').length;
      return { tag, cases: tagged.length, pass_rate: means(PASS_RATE), score: means(SCORE), regressed };
    });
}

export function judgeSummary(
  { judge }: Suite,
  measurements: readonly Pick<Measurement, 'judgement'>[],
): SuiteReport['judge'] {
  const distinct = (field: 'model' | 'method'): string[] =>
    [...new Set(measurements.flatMap(({ judgement }) => judgement?.[field] || []))].sort();
  return judge && { model: judge.model, answered_by: distinct('model'), methods: distinct('method') };
}
