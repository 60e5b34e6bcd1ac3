import { clip, count, list } from '../../core/text.js';
import type { History, HistoryPoint, SuiteHistory } from '../../model/history.js';
import { alignedLines } from '../columns.js';
import { defuseCommands, oneLine } from '../safe-text.js';
import { formatOf, marksOf, rangeOf, whenOf } from './marks.js';

/** More would not fit a terminal. The page and the JSON have them all. */
const MOST_MEASURES = 8;
const LONGEST_HEADING = 16;
/** The date, the commit and the trigger. The figures after them are aligned right. */
const TEXT_COLUMNS = 3;

function remarksOn(point: HistoryPoint): string {
  const texts = marksOf(point).map(({ text }) => text);
  return oneLine(texts.join('; '));
}

function suiteTable({ name, file, measures, points, flaky }: SuiteHistory, last: number): string[] {
  const shown = measures.slice(0, MOST_MEASURES);
  const head = ['date (UTC)', 'commit', 'from', ...shown.map(({ label }) => clip(oneLine(label), LONGEST_HEADING))];
  const latest = points.slice(-last);
  const rows = latest.map((point) => [
    whenOf(point),
    rangeOf(point),
    point.trigger,
    ...shown.map((measure, index) => (point.values[index] ? formatOf(measure)(point.values[index][0]) : '')),
    remarksOn(point),
  ]);
  const flakiest = flaky.map(({ id, flips, runs }) => `${clip(id, 60)} (${flips} flips in ${runs} runs)`);
  return [
    oneLine(
      `${name} (${file}): ${latest.length < points.length ? `the last ${last} of ` : ''}${count(points.length, 'record')}`,
    ),
    '',
    ...alignedLines([[...head, ''], ...rows], (column) => column >= TEXT_COLUMNS && column < head.length),
    ...(flaky.length > 0 ? ['', `  Flakiest: ${oneLine(list(flakiest.slice(0, 3)))}`] : []),
    '',
  ];
}

/** The `last` records of each suite, oldest first. */
export function renderHistoryTable({ suites, notes }: History, last: number): string {
  const empty = 'There are no records here. "rubric-gate monitor" writes one, and --branch reads those kept in git.';
  const lines = suites.length > 0 ? suites.flatMap((suite) => suiteTable(suite, last)) : [empty];
  return defuseCommands(`${[...lines, ...notes.map(oneLine)].join('\n').trimEnd()}\n`);
}
