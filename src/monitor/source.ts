import { meanAt, type SuiteRecord } from '../base/record.js';
import type { Side } from '../model/history.js';
import { mean } from '../stats/numbers.js';
import { type Reference, referenceOf } from './past.js';
import { fallOf, type Watch, type Watched } from './watched.js';

const MOST_CASES = 15;
/** Cases that moved by less than this share of the largest move would add only noise. */
const LEAST_MOVE = 1 / 3;
const REPEATS = 3;
/** Most rises are improvements, so the judge's part of one must be this many times the target's. */
const RISE_MARGIN = 3;

export interface Attribution {
  source: Side;
  /** The same outputs' mean as it was recorded, and as it is now. Missing when nothing had to be, or could be, judged again. */
  replayed?: { cases: number; recorded: number; now: number };
  /** The recorded outputs are gone, so the side is a guess. */
  guessed?: true;
}

/** The record whose kept answers were given closest before the reference ended or, failing that, after. */
export function recordWithAnswers(records: readonly SuiteRecord[], reference: Reference): SuiteRecord | undefined {
  const kept = records.filter(({ answers }) => answers);
  return kept.findLast(({ name }) => name <= (reference.records.at(-1)?.name ?? '')) ?? kept[0];
}

/**
 * Splits a move in two. Recorded outputs that now score differently are the judge's part; new outputs that score
 * differently from those, under today's judge, are the target's. `sign` is 1 for a fall and −1 for a rise.
 */
export async function findSource(
  watch: Watch,
  records: readonly SuiteRecord[],
  { reference, column, sign, among }: { reference: Reference; column: number; sign: number; among: readonly Watched[] },
): Promise<Attribution> {
  const moves = among
    .map((watched) => ({ watched, move: sign * fallOf(watched, reference, column) }))
    .filter(({ move }) => move > 0)
    .sort((a, b) => b.move - a.move);
  const moved = moves
    .filter(({ move }) => move >= LEAST_MOVE * (moves[0]?.move ?? 0))
    .slice(0, MOST_CASES)
    .map(({ watched }) => watched);
  const answers = new Map(reference.records[0]?.cases.map(([, key, answer]) => [key, answer]));
  // With no move in any score, the cases crashed.
  if (moved.every(({ facts }) => facts.certain)) return { source: 'target' };
  if (moved.every(({ facts: { key, saved } }) => saved && saved === answers.get(key))) return { source: 'judge' };

  const record = recordWithAnswers(records, reference);
  const recorded = referenceOf(record ? [record] : [], watch.columns).samples;
  const known = moved.filter(({ facts }) => recorded.has(facts.key));
  // The samples so far chose these cases, and so overstate their move.
  const drawn = known.map(({ trials }) => trials.length);
  const [replays] = await Promise.all([
    record ? watch.replay(record, known, REPEATS) : [],
    ...known.map((watched) => watched.extend(watched.trials.length + REPEATS)),
  ]);
  const parts = known
    .map(({ facts: { key }, samples }, index) => ({
      recorded: meanAt(recorded.get(key)?.slice(0, 1) ?? [], column),
      replayed: meanAt(replays[index] ?? [], column),
      fresh: meanAt(samples.slice(drawn[index]), column),
    }))
    .filter(({ recorded, replayed, fresh }) => Number.isFinite(recorded + replayed + fresh));
  if (parts.length === 0) return { source: 'target', guessed: true };
  const [then, now, fresh] = (['recorded', 'replayed', 'fresh'] as const).map((part) =>
    mean(parts.map((each) => each[part])),
  ) as [number, number, number];
  return {
    source: sign * (then - now) > Math.max(0, sign * (now - fresh)) * (sign < 0 ? RISE_MARGIN : 1) ? 'judge' : 'target',
    replayed: { cases: parts.length, recorded: then, now },
  };
}
