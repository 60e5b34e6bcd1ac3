import { count, list } from '../core/text.js';
import type { Commit, HistoryMeasure } from '../model/history.js';
import type { Finding, Measure } from '../model/report.js';
import type { Alarm } from './drift.js';

function figure(id: string, value: number): string {
  return id === 'pass_rate' ? `${Math.round(100 * value)}%` : value.toFixed(2);
}

function whichSide({ source, replayed, guessed }: Alarm, id: string): string {
  if (guessed) return 'The recorded outputs could not be judged again, so the side that moved is not certain.';
  if (!replayed) {
    return source === 'judge' ? 'The outputs are the same, so it is the judge that moved.' : 'The outputs changed.';
  }
  const [then, now] = [replayed.recorded, replayed.now].map((value) => figure(id, value));
  const judgedAgain = `Judged again, the recorded outputs of ${count(replayed.cases, 'case')} that moved get ${now}`;
  return source === 'judge'
    ? `${judgedAgain}, where they got ${then}, so it is the judge that moved.`
    : `${judgedAgain} (they got ${then}), so it is the target's outputs that changed.`;
}

/** `rowOf` gives a measure's row in the report, and `commits` those that changed the application since the reference. */
export function findingOf(
  alarm: Alarm,
  measures: readonly HistoryMeasure[],
  { rowOf, commits }: { rowOf(column: number): Measure | undefined; commits: readonly Commit[] },
): Finding {
  const date = alarm.reference.records.at(-1)?.date.slice(0, 10);
  const over = alarm.source === 'target' && commits.length > 0 ? ` over ${count(commits.length, 'commit')}` : '';
  const [surest] = alarm.shifts;
  if (!surest) {
    const broke = `${count(alarm.worse.length, 'case')} broke`;
    const ids = list(alarm.worse.map(({ facts }) => facts.id));
    const message = `${ids} went from pass to fail since ${date}. ${whichSide(alarm, 'score')}`;
    return { rule: 'drift', title: broke + over, message };
  }
  const moves = alarm.shifts
    .toSorted((a, b) => a.column - b.column)
    .flatMap(({ column }) => {
      const row = rowOf(column);
      return row ? `${measures[column]?.label} ${figure(row.id, row.base ?? 0)} → ${figure(row.id, row.head)}` : [];
    });
  const { id, label } = measures[surest.column] as HistoryMeasure;
  return {
    rule: 'drift',
    title: `${label} fell${over}`,
    message: `Since ${date}: ${list(moves)}. ${whichSide(alarm, id)}`,
  };
}
