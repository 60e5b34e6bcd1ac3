import { clip, count, grouped, list } from '../../core/text.js';
import type { CandidateAnswer } from '../../model/candidate-answer.js';
import type { Average, CandidateReport, CandidateResult, MetricAverage, Ranking } from '../../model/candidates.js';
import { METRICS } from '../../model/metric.js';
import { CASE_CRITERIA, type SuiteReport } from '../../model/report.js';
import { numbered } from '../../model/turns.js';
import { shortened } from '../diff/excerpts.js';
import { sameTurn } from '../diff/structure.js';
import { type Block, code, type Detail, fold, joined, type Line, omitted, paragraph, type Tone } from './blocks.js';
import { decimal, type Format, percent, UNITS, withInterval } from './figures.js';
import { inTurn } from './turn.js';

export type RankedSuite = SuiteReport & Ranking;

/** The most characters of a candidate's name in a heading. */
const NAME_LENGTH = 60;

export function isRanked(suite: SuiteReport): suite is RankedSuite {
  return suite.candidates !== undefined;
}

function namesOf(candidates: readonly { name: string }[]): string {
  return list(candidates.map(({ name }) => clip(name, NAME_LENGTH)));
}

/** The measure that decides the ranking. */
export function rankedMeasure({ ranked_by: id }: Ranking): {
  label: string;
  format: Format;
  of(candidate: CandidateReport): Average | null;
} {
  if (id === 'pass_rate') return { label: 'pass rate', format: percent, of: ({ pass_rate }) => pass_rate };
  return { label: id, format: decimal, of: ({ score, metrics }) => metrics[id] ?? score };
}

export function rankingVerdict({ winner, candidates }: Ranking): { tone: Tone; text: string } {
  const failing = candidates.filter(({ errors }) => errors > 0);
  const close = candidates.filter(({ standing }) => standing === 'close');
  if (winner !== null) return { tone: 'good', text: `${clip(winner, NAME_LENGTH)} wins` };
  if (failing.length) return { tone: 'warning', text: `no winner, as results are missing for ${namesOf(failing)}` };
  if (close.length < 2) return { tone: 'warning', text: 'no winner, as too little could be compared' };
  return { tone: 'warning', text: `no winner, as ${namesOf(close)} are within noise of each other` };
}

export function standingLine({ standing, errors }: CandidateReport): Line {
  const words = { ahead: 'Ahead so far', close: 'Too close to call', behind: 'Behind', not_compared: 'Not compared' };
  const missing = errors ? [`, ${grouped(errors)} missing`] : [];
  return [standing === 'winner' ? { strong: 'Winner', tone: 'good' } : words[standing], ...missing];
}

export function averageText(average: Average | null | undefined, format: Format): string {
  return average ? withInterval(average.mean, average.interval, format) : '';
}

function metricText(metric: MetricAverage | undefined): string {
  if (!metric) return '';
  const format = UNITS[metric.unit];
  if (metric.unit === 'score') return averageText(metric, format);
  return `${format(metric.mean)}${metric.other_run ? ' (another run)' : ''}`;
}

interface Column {
  title: string;
  cells: Line[];
}

function measureColumns({ candidates, ranked_by, compared_cases }: Ranking): Column[] {
  const column = (title: string, text: (candidate: CandidateReport) => string): Column[] => {
    const texts = candidates.map(text);
    return texts.some(Boolean) ? [{ title, cells: texts.map((one) => [one || '–']) }] : [];
  };
  const measures = <Kind extends Average>(
    of: (candidate: CandidateReport) => Record<string, Kind>,
  ): [string, Kind][] => [...new Map(candidates.flatMap((candidate) => Object.entries(of(candidate))))];
  // An output that a check stops is not judged, so a criterion may cover fewer cases than the score.
  const scoped = (title: string, { cases }: Average): string =>
    cases < compared_cases ? `${title} (${count(cases, 'case')})` : title;
  return [
    { title: 'Standing', cells: candidates.map(standingLine) },
    ...column('Score', ({ score }) => (ranked_by === 'score' ? averageText(score, decimal) : '')),
    ...column('Pass rate', ({ pass_rate }) => averageText(pass_rate, percent)),
    ...measures(({ criteria }) => criteria).flatMap(([id, average]) =>
      column(scoped(id === CASE_CRITERIA ? "The cases' own criteria" : id, average), ({ criteria }) =>
        averageText(criteria[id], decimal),
      ),
    ),
    ...measures(({ metrics }) => metrics).flatMap(([id, { label, unit }]) => {
      const title = unit === 'score' || unit === 'number' ? label : label.replace(/^./, (one) => one.toUpperCase());
      return column(title, ({ metrics }) => metricText(metrics[id]));
    }),
    ...column('Trials', ({ trials, standing }) => (standing === 'not_compared' ? '' : String(trials))),
  ];
}

/** The one table, turned whichever way is narrower. */
export function rankingTable(ranking: Ranking): Block[] {
  if (ranking.compared_cases === 0) return [];
  const measures = measureColumns(ranking);
  const names = ranking.candidates.map(({ name }) => name);
  const isByMeasure = names.length <= measures.length;
  const titles = isByMeasure ? names : measures.map(({ title }) => title);
  const rows: Line[][] = isByMeasure
    ? measures.map(({ title, cells }) => [[title], ...cells])
    : names.map((name, index) => [[code(name)], ...measures.map(({ cells }) => cells[index] ?? [])]);
  const columns = titles.map((title) => ({ title: clip(title, NAME_LENGTH), right: true }));
  return [{ kind: 'table', columns: [{ title: '' }, ...columns], rows }];
}

export function rankingSummary(ranking: Ranking): Line {
  const { compared_cases: cases, candidates } = ranking;
  if (cases === 0) return [];
  const unknown = (['cost_usd', 'latency_ms'] as const).filter((id) => !candidates.some(({ metrics }) => metrics[id]));
  return [
    `${count(candidates.filter(({ standing }) => standing !== 'not_compared').length, 'candidate')} ranked by ${rankedMeasure(ranking).label} on ${count(cases, 'case')}. `,
    'Figures are means for one answer, with 95% intervals.',
    unknown.length ? ` No ${unknown.map((id) => METRICS[id].label).join(' or ')} is known.` : '',
  ];
}

/** "pass 0.92", "fail" or "2 of 4 pass 0.61". */
export function resultText({ passes, trials, mean }: CandidateResult, { ranked_by }: Ranking): string {
  const verdict = passes === trials ? 'pass' : passes === 0 ? 'fail' : `${passes} of ${trials} pass`;
  return ranked_by === 'pass_rate' ? verdict : `${verdict} ${decimal(mean)}`;
}

export function differencesTitle({ differing_cases: differing, compared_cases: cases }: Ranking): string {
  return `They differ on ${grouped(differing)} of ${count(cases, 'case')}`;
}

/** Conversations often end alike, so the first turn at which the candidates part comes before the output. */
function answerText({ messages = [], output, tool_calls }: CandidateAnswer, all: CandidateAnswer[]): string {
  const at = messages.findIndex((turn, at) =>
    all.some((one) => !one.messages?.[at] || !sameTurn(turn, one.messages[at])),
  );
  const parting = messages[at]?.text;
  return [parting && parting !== output && inTurn(numbered(messages)[at]?.turn, parting), output, tool_calls]
    .filter(Boolean)
    .join('\n');
}

function differenceBlocks(ranking: Ranking, detail: Detail): Block[] {
  const { differences, differing_cases } = ranking;
  if (differing_cases === 0) return [];
  const listed = differences.slice(0, detail.rows);
  const lines = listed.map(({ id, results }): Line => {
    const each = results.map((one) => [`${clip(one.name, NAME_LENGTH)}: ${resultText(one, ranking)}`]);
    return [code(id), ' ', ...joined(each, ' · ')];
  });
  const outputs = differences
    .slice(0, detail.excerpt ? detail.openCases : 0)
    .flatMap(({ id, input, results }): Block[] => {
      const sides = results.map((result) => ({
        label: clip(result.name, NAME_LENGTH),
        text: shortened(answerText(result, results) || '(empty)', detail.excerpt),
      }));
      return [paragraph(code(id)), { kind: 'excerpts', input: clip(input, detail.excerpt), sides }];
    });
  return [
    paragraph({ strong: differencesTitle(ranking) }),
    { kind: 'list', items: lines },
    ...omitted(differing_cases, listed.length),
    ...fold('Outputs, where they differ most', outputs, []),
  ];
}

export function rankingBlocks(ranking: Ranking, detail: Detail): Block[] {
  const summary = rankingSummary(ranking);
  return summary.length ? [paragraph(...summary), ...rankingTable(ranking), ...differenceBlocks(ranking, detail)] : [];
}
