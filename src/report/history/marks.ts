import type { HistoryMeasure, HistoryPoint } from '../../model/history.js';
import { type Format, percent, UNITS } from '../outline/figures.js';

/** The tone of each kind of mark, in the charts, in their key and beside a record. */
export const MARK_TONES = { drift: 'bad', series: 'neutral', model: 'warning', accepted: 'good', edits: 'warning' };

export interface Mark {
  kind: keyof typeof MARK_TONES;
  text: string;
}

/** What is worth saying about a record, beside its figures. */
export function marksOf({ drift, new_series, models = [], accepted, commit }: HistoryPoint): Mark[] {
  const marks: (Mark | undefined)[] = [
    drift && { kind: 'drift', text: `the ${drift} drifted` },
    new_series && { kind: 'series', text: 'new series: the rubric, judge or checks were edited' },
    accepted && { kind: 'accepted', text: 'accepted as the new normal' },
    commit?.uncommitted && { kind: 'edits', text: 'measured with uncommitted edits' },
    ...models.map(
      ({ role, before, after }): Mark => ({
        kind: 'model',
        text: `${role} model ${before.join(', ')} → ${after.join(', ')}`,
      }),
    ),
  ];
  return marks.filter((mark) => mark !== undefined);
}

export function formatOf({ id, kind, unit }: HistoryMeasure): Format {
  return kind === 'total' && id === 'pass_rate' ? percent : UNITS[unit];
}

/** In UTC, to the minute. */
export function whenOf({ date }: { date: string }): string {
  return date.slice(0, 16).replace('T', ' ');
}

/** The record's commit or, unless that is known to be the only new one, the range from the record that it is compared with. */
export function rangeOf({ commit, since, commit_count }: HistoryPoint): string {
  const isRange = since?.commit && commit && (commit_count ?? 2) > 1;
  return (isRange ? [since.commit, commit] : [commit]).map((end) => end?.sha.slice(0, 7)).join('..');
}
