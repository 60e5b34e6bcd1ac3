import displayWidth from 'fast-string-width';
import { clip, count, list } from '../../core/text.js';
import type { History, SuiteHistory } from '../../model/history.js';
import { defuseCommands, oneLine } from '../safe-text.js';
import { formatOf, marksOf, whenOf } from './marks.js';

/** More would not fit a terminal. The page and the JSON have them all. */
const MOST_MEASURES = 8;
const LONGEST_HEADING = 16;
/** The date, the commit and the trigger. The figures after them are aligned right. */
const TEXT_COLUMNS = 3;

function suiteTable({ name, file, measures, points, flaky }: SuiteHistory, last: number): string[] {
  const shown = measures.slice(0, MOST_MEASURES);
  const head = ['date (UTC)', 'commit', 'from', ...shown.map(({ label }) => clip(oneLine(label), LONGEST_HEADING))];
  const latest = points.slice(-last);
  const rows = latest.map((point) => [
    whenOf(point),
    point.commit?.sha.slice(0, 7) ?? '',
    point.trigger,
    ...shown.map((measure, index) => (point.values[index] ? formatOf(measure)(point.values[index][0]) : '')),
  ]);
  const widths = head.map((_, at) =>
    [head, ...rows].reduce((most, row) => Math.max(most, displayWidth(row[at] ?? '')), 0),
  );
  const line = (cells: string[], remark = ''): string => {
    const padded = cells.map((cell, at) => {
      const gap = ' '.repeat((widths[at] ?? 0) - displayWidth(cell));
      return at < TEXT_COLUMNS ? cell + gap : gap + cell;
    });
    return `  ${[...padded, oneLine(remark)].join('  ')}`.trimEnd();
  };
  const remarks = latest.map((point) =>
    marksOf(point)
      .map(({ text }) => text)
      .join('; '),
  );
  const flakiest = flaky.map(({ id, flips, runs }) => `${clip(id, 60)} (${flips} flips in ${runs} runs)`);
  return [
    oneLine(
      `${name} (${file}): ${latest.length < points.length ? `the last ${last} of ` : ''}${count(points.length, 'record')}`,
    ),
    '',
    line(head),
    ...rows.map((row, index) => line(row, remarks[index])),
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
