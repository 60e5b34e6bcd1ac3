import { count, grouped } from '../../core/text.js';
import { CASE_CRITERIA, type Measure, type MetricMeasure, type SuiteReport } from '../../model/report.js';
import { type Block, code, type Detail, joined, type Line, paragraph, type Span, table } from './blocks.js';
import { decimal, type Format, movement, percent, reading, signed, UNITS, withInterval } from './figures.js';
import { hasFinding } from './selection.js';

const TOTAL_NAMES: Record<string, string> = {
  pass_rate: 'Pass rate',
  score: 'Score',
  deterministic_pass_rate: 'Schema and checks passed',
};

/** The table of measures keeps this many rows however short the report must be. */
const LEAST_ROWS = 12;
const MOST_METRIC_CASES = 3;

function totalName({ id }: Measure): string {
  return TOTAL_NAMES[id] ?? id;
}

function formatOf(measure: Measure, suite: SuiteReport): Format {
  return measure.id.endsWith('pass_rate') && suite.totals.includes(measure) ? percent : decimal;
}

export function sideNames({ kind }: SuiteReport): [string, string] {
  return kind === 'monitored' ? ['Recorded', 'Now'] : ['Base', 'Head'];
}

/** Totals leave out the cases that have no score, so they would flatter a side that crashed. */
function hasGaps({ errors, cases }: SuiteReport): boolean {
  return errors.length > 0 || cases.some(({ change, head }) => change === 'regressed' && head?.verdict === 'error');
}

/** "pass rate 90% → 92.5%" and "score 0.88", each with the number of its cases where that is not all of them. */
export function totalMovements(suite: SuiteReport): string[] {
  if (hasGaps(suite)) return [];
  const paired = suite.cases.filter(({ change, base, head }) => change !== 'added' && base && head);
  const noun = paired.some(({ waived }) => waived !== undefined) ? 'unwaived case' : 'case';
  return suite.totals.map((total) => {
    const scope = total.cases < paired.length ? ` over ${count(total.cases, noun)}` : '';
    return `${totalName(total).toLowerCase()} ${movement(total.base, total.head, formatOf(total, suite))}${scope}`;
  });
}

export function casesWithoutResult({ errors }: SuiteReport): number {
  return new Set(errors.flatMap(({ cases }) => cases)).size;
}

/** "40 cases · pass rate 90% → 92.5% · score 0.88". */
export function totalsText(suite: SuiteReport): string {
  const cases = suite.cases.reduce((sum, { change, waived }) => sum + Number(change !== 'removed' && !waived), 0);
  const missing = casesWithoutResult(suite);
  const gaps = missing ? [`${grouped(missing)} without a result`] : [];
  return [count(cases, 'case'), ...gaps, ...totalMovements(suite)].join(' · ');
}

function row(name: Span, measure: Measure, format: Format, words: string): Line[] {
  const { base, head, delta, interval, regressed, improved } = measure;
  return [
    [name],
    [base === null ? '' : format(base)],
    [format(head)],
    [delta === null ? '' : withInterval(delta, interval, (value) => signed(value, format))],
    [regressed || improved ? { strong: words, tone: regressed ? 'bad' : 'good' } : words],
  ];
}

export function measureRow(measure: Measure, suite: SuiteReport): Line[] {
  const { id, delta, regressed, waived } = measure;
  const format = formatOf(measure, suite);
  const criterion = id === CASE_CRITERIA ? "The cases' own criteria" : code(id);
  const isTotal = suite.totals.includes(measure);
  // When something else blocks, a total that fell with it reads "Lower": "not proven" would put the verdict in doubt.
  const follows = isTotal && (delta ?? 0) < 0 && !regressed && waived === undefined;
  const cause = hasFinding(suite, 'flips') ? 'Lower, as cases broke' : hasFinding(suite, 'drop', 'drift') && 'Lower';
  const words = (follows && cause) || reading(measure);
  return row(isTotal ? totalName(measure) : criterion, measure, format, words);
}

export function metricRow(metric: MetricMeasure): Line[] {
  return row(code(metric.id), metric, UNITS[metric.unit], reading(metric));
}

/** Criteria, worst first, then the totals. */
export function rankedMeasures({ criteria, totals }: SuiteReport): Measure[] {
  const worstFirst = (a: Measure, b: Measure): number =>
    Number(b.regressed) - Number(a.regressed) || (a.delta ?? 0) - (b.delta ?? 0);
  return [...criteria.toSorted(worstFirst), ...totals];
}

export function measuresTable(suite: SuiteReport, detail: Detail): Block[] {
  const { criteria, totals, metrics = [] } = suite;
  const metricRows = (blocking: boolean): Line[][] =>
    metrics.filter(({ regressed }) => regressed === blocking).map(metricRow);
  const hidden = hasGaps(suite) ? totals.filter(({ regressed }) => !regressed) : [];
  const measures = rankedMeasures(suite).filter((measure) => !hidden.includes(measure));
  const rows = [...metricRows(true), ...measures.map((measure) => measureRow(measure, suite)), ...metricRows(false)];
  const [base, head] = sideNames(suite);
  const hasBase = [...criteria, ...totals].some((measure) => measure.base !== null);
  const titles = ['Measure', `${base}:`, hasBase ? `${head}:` : 'Mean:', 'Change (95% interval):', ''];
  return table(titles, rows, Math.max(detail.rows, LEAST_ROWS), (cells) => cells);
}

/** The cases in which each metric that blocks moved furthest the wrong way. */
export function metricCases(suite: SuiteReport, detail: Detail): Block[] {
  return (suite.metrics ?? [])
    .filter(({ regressed }) => regressed)
    .flatMap(({ id, unit, better }) => {
      const worst = suite.cases
        .flatMap((item) => {
          const [base, head] = [item.base?.metrics?.[id], item.head?.metrics?.[id]];
          if (base === undefined || head === undefined || item.change === 'added') return [];
          const loss = better === 'lower' ? head - base : base - head;
          return loss > 0 ? [{ name: item.id, loss, change: movement(base, head, UNITS[unit]) }] : [];
        })
        .sort((a, b) => b.loss - a.loss)
        .slice(0, Math.min(detail.openCases, MOST_METRIC_CASES));
      const moves = worst.map(({ name, change }): Line => [code(name), ` ${change}`]);
      return moves.length ? [paragraph(code(id), ' moved most in ', ...joined(moves, ', '), '.')] : [];
    });
}

/** Tags, those with broken cases first. */
export function tagsTable(suite: SuiteReport, detail: Detail): Block[] {
  const hasScore = suite.totals.some(({ id }) => id === 'score');
  const tags = suite.tags.toSorted((a, b) => b.regressed - a.regressed || a.pass_rate.head - b.pass_rate.head);
  return table(['Tag', 'Cases:', 'Pass rate:', 'Score:', 'Broke:'], tags, detail.rows, (tag) => [
    [code(tag.tag)],
    [grouped(tag.cases)],
    [movement(tag.pass_rate.base, tag.pass_rate.head, percent)],
    [hasScore ? movement(tag.score.base, tag.score.head) : ''],
    [tag.regressed ? grouped(tag.regressed) : ''],
  ]);
}
