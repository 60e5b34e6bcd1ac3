import { count, grouped } from '../../core/text.js';
import { CASE_CRITERIA, type Measure, type SuiteReport } from '../../model/report.js';
import { type Block, code, type Detail, type Line, table } from './blocks.js';
import { decimal, type Format, movement, percent, reading, signed, WITHIN_NOISE, withInterval } from './figures.js';

const TOTAL_NAMES: Record<string, string> = {
  pass_rate: 'Pass rate',
  score: 'Overall score',
  deterministic_pass_rate: 'Schema and checks passed',
};

function totalName({ id }: Measure): string {
  return TOTAL_NAMES[id] ?? id;
}

function formatOf(measure: Measure, suite: SuiteReport): Format {
  return measure.id.endsWith('pass_rate') && suite.totals.includes(measure) ? percent : decimal;
}

/** "40 cases · pass rate 90% → 92.5% · overall score 0.88". */
export function totalsText(suite: SuiteReport): string {
  const cases = suite.cases.reduce((sum, { change, waived }) => sum + Number(change !== 'removed' && !waived), 0);
  const totals = suite.totals.map(
    (total) => `${totalName(total).toLowerCase()} ${movement(total.base, total.head, formatOf(total, suite))}`,
  );
  const moved = suite.totals.filter(({ delta }) => delta);
  const isNoise =
    suite.criteria.length > 0 && moved.length > 0 && moved.every((total) => reading(total) === WITHIN_NOISE);
  return [count(cases, 'case'), ...totals, ...(isNoise ? [WITHIN_NOISE.toLowerCase()] : [])].join(' · ');
}

export function measureRow(measure: Measure, suite: SuiteReport): Line[] {
  const format = formatOf(measure, suite);
  const { id, base, head, delta, interval, regressed } = measure;
  const criterion = id === CASE_CRITERIA ? "The cases' own criteria" : code(id);
  return [
    [suite.totals.includes(measure) ? totalName(measure) : criterion],
    [base === null ? '' : format(base)],
    [format(head)],
    [delta === null ? '' : withInterval(delta, interval, (value) => signed(value, format))],
    [regressed ? { strong: reading(measure), tone: 'bad' } : reading(measure)],
  ];
}

/** Criteria, worst first, then the totals. */
export function rankedMeasures({ criteria, totals }: SuiteReport): Measure[] {
  const worstFirst = (a: Measure, b: Measure): number =>
    Number(b.regressed) - Number(a.regressed) || (a.delta ?? 0) - (b.delta ?? 0);
  return [...criteria.toSorted(worstFirst), ...totals];
}

export function measuresTable(suite: SuiteReport, detail: Detail): Block[] {
  const measures = rankedMeasures(suite);
  const head = measures.some(({ base }) => base !== null) ? 'Head:' : 'Mean:';
  const titles = ['Criterion', 'Base:', head, 'Change (95% interval):', ''];
  return table(titles, measures, Math.max(detail.rows, 12), (measure) => measureRow(measure, suite));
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
