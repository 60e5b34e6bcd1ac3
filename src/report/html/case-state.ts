import type { CaseReport, LabelledCase, SuiteReport, Verdict } from '../../model/report.js';
import { fallOf, groupOf, hasBase, hasFinding, isNewlyFailing } from '../outline/selection.js';
import type { Tone } from '../page/parts.js';

/** The one word that a case is listed and filtered by, worst first. */
export const STATE_TONES = {
  regressed: 'bad',
  fail: 'bad',
  error: 'warning',
  offset: 'warning',
  unproven: 'warning',
  'looked worse': 'warning',
  'newly failing': 'warning',
  waived: 'warning',
  fixed: 'good',
  'newly passing': 'good',
  'within noise': 'neutral',
  lower: 'neutral',
  higher: 'neutral',
  /** Its text differs, and its score hardly does. */
  changed: 'neutral',
  added: 'neutral',
  removed: 'neutral',
  'not run': 'neutral',
  same: 'neutral',
  pass: 'good',
  // Of a labelled case: the judge's verdict against the label's.
  'false pass': 'bad',
  'false fail': 'bad',
  'both fail': 'good',
  'both pass': 'good',
  'no verdict': 'neutral',
} as const satisfies Record<string, Tone>;

export type State = keyof typeof STATE_TONES;
export const STATES = Object.keys(STATE_TONES) as State[];

/** In the words of the comment's tally. */
const UNCONFIRMED: Record<string, State> = { inconclusive: 'unproven', faded: 'within noise', sighted: 'looked worse' };

/** A score that moves less than this, with no change of verdict, is not called lower or higher. */
const LEAST_MOVE = 0.05;

export function isLabelled(item: CaseReport): item is LabelledCase {
  return 'labels' in item;
}

export function verdictOf({ base, head, change }: CaseReport): Verdict | undefined {
  return base?.verdict === 'error' && change !== 'fixed' && change !== 'added' ? 'error' : head?.verdict;
}

/** It scored lower in a suite whose drop is proven, so it was not retried by itself. */
export function isPartOfDrop(item: CaseReport, suite: SuiteReport): boolean {
  const isUntried = item.change === 'same' || item.confirmation?.outcome === 'not_retried';
  return isUntried && item.waived === undefined && fallOf(item) > 0 && hasFinding(suite, 'drop', 'drift');
}

/** Waivers answer all that would block. */
function isAccepted({ accepted = [], findings }: SuiteReport): boolean {
  return accepted.length > 0 && findings.length === 0;
}

function hasWaivers({ accepted = [], criteria }: SuiteReport): boolean {
  return accepted.length > 0 || criteria.some(({ waived }) => waived !== undefined);
}

function labelState({ label_verdict, head }: LabelledCase): State {
  if (!label_verdict) return 'no verdict';
  if (label_verdict === head?.verdict) return `both ${label_verdict}`;
  return label_verdict === 'pass' ? 'false fail' : 'false pass';
}

export function stateOf(item: CaseReport, suite: SuiteReport): State {
  if (isLabelled(item)) return labelState(item);
  const { change, base, head } = item;
  if (change === 'removed') return change;
  if (change === 'not_run' || !head) return 'not run';
  if (!base && !hasBase(suite)) return head.verdict;
  if (item.waived !== undefined) return 'waived';
  if (change === 'regressed') return item.offset ? 'offset' : isAccepted(suite) ? 'waived' : change;
  if (verdictOf(item) === 'error') return 'error';
  if (isPartOfDrop(item, suite)) return 'regressed';
  const group = groupOf(item, true);
  if (group === 'rose') return suite.direction === 'better' ? 'newly passing' : 'within noise';
  if (change === 'unconfirmed')
    return UNCONFIRMED[group ?? ''] ?? (isNewlyFailing(item) ? 'newly failing' : 'looked worse');
  if (change !== 'same') return change;
  if (base?.verdict === 'pass' && head.verdict === 'fail') return hasWaivers(suite) ? 'waived' : 'newly failing';
  const fall = fallOf(item);
  if (Math.abs(fall) < LEAST_MOVE && (base ?? head).verdict === head.verdict) return item.differs ? 'changed' : 'same';
  return fall > 0 ? 'lower' : 'higher';
}
