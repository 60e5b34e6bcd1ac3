import { remember } from '../core/remember.js';
import { methodOf } from '../judge/judgement.js';
import {
  criterionGauges,
  DETERMINISTIC_PASS_RATE,
  type Gauge,
  PASS_RATE,
  readGauge,
  SCORE,
  scorerGauges,
} from '../measure/gauges.js';
import type { Measurement } from '../measure/measure.js';
import type { CaseReport, Measure, Result, SuiteReport, TagReport } from '../model/report.js';
import type { Suite } from '../model/suite.js';
import { usesJudge } from '../plan/plan.js';
import type { Waivers } from '../plan/waivers.js';
import { changeInterval, type Interval, marginOfError, Z } from '../stats/interval.js';
import { mean } from '../stats/numbers.js';
import { signFlipTest } from '../stats/sign-flip.js';
import type { Contrast } from '../trials/contrast.js';
import { hasError, type Pair } from '../trials/pair.js';
import type { Fall } from '../trials/suite-test.js';
import { loneFigures, loneMetrics } from './metrics.js';

export type Rows = Required<Pick<SuiteReport, 'criteria' | 'totals' | 'metrics'>>;

/** The level at which a rise is called proven. It decides nothing, so it takes none of `alpha`. */
const IMPROVED = 0.01;

export function gaugesOf(suite: Suite, pairs: readonly Pair[]): Gauge[] {
  return gaugesFor(
    suite,
    pairs.map(({ first }) => first.head),
  );
}

function gaugesFor(suite: Suite, results: readonly Result[]): Gauge[] {
  const scorers = scorerGauges(results);
  if (!usesJudge(suite)) return [PASS_RATE, ...scorers];
  const criteria = criterionGauges(suite.rubric?.criteria.map(({ id }) => id) ?? []);
  return [PASS_RATE, SCORE, ...(suite.target ? [DETERMINISTIC_PASS_RATE] : []), ...criteria, ...scorers];
}

/** Means over one side, for a run with nothing to compare. */
export function loneRows(suite: Suite, measurements: readonly Measurement[]): Rows {
  const scored = measurements.map(({ result }) => result).filter(({ verdict }) => verdict !== 'error');
  const rows = rowsOf(suite, gaugesFor(suite, scored), (gauge) => {
    const values = scored.flatMap((result) => gauge.read(result) ?? []);
    return values.length === 0 || gauge === DETERMINISTIC_PASS_RATE ? undefined : loneFigures(values);
  });
  rows.metrics.push(...loneMetrics(scored));
  return rows;
}

/** Means over both sides, from the same trials as the suite-wide test's last look. */
export function pairedRows(suite: Suite, gauges: readonly Gauge[], pairs: readonly Pair[], found: Contrast): Rows {
  const sound = pairs.filter((pair) => !hasError(pair));
  const nothingChanged = pairs.every(({ identical }) => identical);
  return rowsOf(suite, gauges, (gauge) => {
    const { base, head } = readGauge(gauge, sound, found.trials, true);
    const changes = head.map((value, index) => value - (base[index] ?? 0));
    if (changes.length === 0 || (gauge === DETERMINISTIC_PASS_RATE && changes.every((change) => change === 0)))
      return undefined;
    const isOwn = ({ gauge: { id, kind } }: Fall): boolean => id === gauge.id && kind === gauge.kind;
    const delta = mean(changes);
    const rise = (): number => signFlipTest([changes.map((change) => -change)], IMPROVED)[0] ?? 1;
    const margin = changes.some((change) => Math.abs(change) > 1) && marginOfError(changes, Z[0.975]);
    const interval: Interval = margin ? [delta - margin, delta + margin] : changeInterval(changes);
    return {
      cases: changes.length,
      base: mean(base),
      head: mean(head),
      delta,
      interval: nothingChanged ? [0, 0] : interval,
      regressed: found.dropped.some(isOwn),
      improved: (delta > 0 && rise() <= IMPROVED) || undefined,
      p_value: found.falls.find(isOwn)?.p,
    };
  });
}

function rowsOf(
  suite: Suite,
  gauges: readonly Gauge[],
  figuresOf: (gauge: Gauge) => Omit<Measure, 'id'> | undefined,
): Rows {
  const rows: Rows = { criteria: [], totals: [], metrics: [] };
  for (const gauge of gauges) {
    const { id, kind } = gauge;
    const figures = figuresOf(gauge);
    if (!figures) continue;
    if (kind === 'total') rows.totals.push({ id, ...figures });
    else if (kind === 'criterion') {
      const scale = suite.rubric?.criteria.find((criterion) => criterion.id === id)?.scale;
      rows.criteria.push({ id, ...figures, scale });
    } else {
      const moved = figures.regressed ? 'down' : figures.improved && 'up';
      rows.metrics.push({ id, unit: 'score', better: 'higher', label: id, ...figures, moved });
    }
  }
  return rows;
}

/** A total that fell along with a waived criterion was tested without it, and is waived too. */
export function markWaived({ criteria, totals, metrics }: Rows, waivers: Waivers): void {
  for (const row of metrics) {
    row.waived = waivers.reasonFor('change', `max_rise:${row.id}`);
    if (row.waived) row.regressed = false;
  }
  const fell = ({ delta }: Measure): boolean => (delta ?? 0) < 0;
  for (const row of criteria) row.waived = waivers.reasonFor('criterion', row.id);
  const reason = criteria.find((row) => row.waived && fell(row))?.waived;
  for (const row of totals) if (fell(row) && !row.regressed) row.waived = reason;
  for (const row of [...criteria, ...totals, ...metrics]) {
    if (fell(row) && !row.regressed) row.waived ??= waivers.reasonFor('drop', row.id);
  }
}

/** With a base, a tag's figures cover only the cases that both sides have, so that they compare like with like. */
export function tagRows(cases: readonly CaseReport[]): TagReport[] {
  const scored = (result: Result | null): boolean => result !== null && result.verdict !== 'error';
  const paired = cases.some(({ base }) => base);
  const byTag = new Map<string, CaseReport[]>();
  for (const report of cases) {
    if (!report.tags || report.waived || !scored(report.head) || (paired && !scored(report.base))) continue;
    for (const tag of new Set(report.tags)) remember(byTag, tag, () => []).push(report);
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
  const judgements = measurements.flatMap(({ judgement }) => judgement ?? []);
  const distinct = (names: string[]): string[] => [...new Set(names)].filter(Boolean).sort();
  const answered_by = distinct(judgements.map(({ model }) => model));
  return judge && { model: judge.model, answered_by, methods: distinct(judgements.map(methodOf)) };
}
