// The one place where a suite passes or is blocked.

import { groupBy } from '../core/batch.js';
import { count, list } from '../core/text.js';
import type { Loosening } from '../edits/loosening.js';
import { readGauge } from '../measure/gauges.js';
import type { AgreementChange } from '../model/calibration.js';
import { BLOCKING_RULES, type BlockingRule } from '../model/red.js';
import type { CaseReport, Direction, Finding, Measure, SuiteReport } from '../model/report.js';
import type { Policy } from '../plan/policy.js';
import type { Waivers } from '../plan/waivers.js';
import { mean, reaches, sum, TOLERANCE } from '../stats/numbers.js';
import { hasError } from '../trials/pair.js';
import { canBeOffset, isOpen, isProven, type Suspect } from '../trials/suspects.js';
import { newCriticalViolation } from '../trials/violations.js';
import type { Comparison } from './comparison.js';
import type { NoVerdict } from './no-verdict.js';
import { offerWaiver, type WaiverPart } from './offer.js';
import type { Rows } from './summary.js';

/** All that the verdict rests on, with what is waived already left out. */
export interface Facts extends Rows, Pick<SuiteReport, 'cases'> {
  errors: NoVerdict[];
  policy: Policy;
  /** Missing where there is no base. */
  compared?: Comparison;
  /** Under base's version of the suite, where head's blocks as well. */
  alsoCompared?: Comparison;
  loosenings: Loosening[];
  agreement?: AgreementChange;
  /** An untouched suite is not held to its floors: the pull request cannot have broken them. */
  untouched: boolean;
  waivers?: Waivers;
  state?(): string;
}

type Reason = Finding & { waiver: WaiverPart[] };

const MEASURE_NAMES: Record<string, string> = {
  pass_rate: 'the pass rate',
  score: 'the score',
  deterministic_pass_rate: 'the pass rate of the schema and checks',
};
const UNDER_BASE = "The suite was edited too, and this is by base's version of it.";

const RULES: Record<BlockingRule, (facts: Facts) => Reason[]> = {
  flips: (facts) => [...flips(facts), ...furtherFlips(facts)],
  drop: drops,
  metric: rises,
  floor: floors,
  loosened: loosenings,
  agreement,
};

export function decide(
  facts: Facts,
): Pick<SuiteReport, 'status' | 'direction' | 'findings' | 'accepted' | 'waivers' | 'errors'> {
  const reasons = BLOCKING_RULES.flatMap((rule) => RULES[rule](facts));
  const findings = reasons.map(({ waiver: _, ...finding }) => finding);
  const errors = facts.errors.map(({ waiver: _, ...error }) => error);
  const unblocked = errors.length > 0 ? 'error' : 'pass';
  const verdict = { status: unblocked, direction: directionOf(facts), errors } as const;
  const waived = facts.waivers?.exact?.reason;
  if (waived && findings.length > 0)
    return { ...verdict, findings: [], accepted: findings.map((one) => ({ ...one, waived })), waivers: [] };
  const status = findings.length > 0 && facts.policy.blocks ? 'regression' : unblocked;
  const parts = (findings.length > 0 ? reasons : facts.errors).flatMap(({ waiver }) => waiver ?? []);
  const measured = reasons.some(({ rule }) => rule !== 'loosened');
  return { ...verdict, status, findings, waivers: offerWaiver(parts, measured ? facts.state : undefined) };
}

function directionOf({ compared, totals, errors }: Facts): Direction | undefined {
  if (!compared) return undefined;
  const { dropped, blockingFlips, fixes } = compared.contrast;
  if (dropped.length > 0) return 'worse';
  if (blockingFlips.length > 0) return fixes.some(isProven) && blockingFlips.every(canBeOffset) ? 'trade' : 'worse';
  if (errors.length > 0) return undefined;
  const score = totals.find(({ id }) => id === 'score') ?? totals[0];
  return score?.improved ? 'better' : 'level';
}

function flips({ compared, policy }: Facts): Reason[] {
  if (!compared?.contrast.blockingFlips.length) return [];
  const { blockingFlips, suspects, fixes, allowedFlips, balance } = compared.contrast;
  const critical = blockingFlips.filter((flip) => flip.critical);
  const provenFixes = fixes.filter(isProven).length;
  const limits = [
    policy.flips === 'net' && `${count(provenFixes, 'confirmed fix', 'confirmed fixes')} counted against them`,
    policy.flips === 'each' && provenFixes > 0 && 'with `flips: each`, no fix offsets a break',
    allowedFlips > 0 && `\`max_flips\` allows ${allowedFlips}`,
    critical.length > 0 && `${list(idsOf(critical))} failed critically`,
    provenFixes > 0 && balance?.shortfall,
  ].filter(Boolean);
  const title = `${count(blockingFlips.length, 'case')} broke`;
  const message = limits.length > 0 ? `${title} (${limits.join('; ')}).` : `${title}.`;
  return [{ rule: 'flips', title, message: byVersion(message, compared), waiver: [brokenCases(suspects)] }];
}

/** A waiver accepts all that there is to find, so the reviewer must be shown what head's version hides. */
function furtherFlips(facts: Facts): Reason[] {
  const { alsoCompared: also, cases } = facts;
  if (!also) return [];
  const hidden = new Set(cases.filter(({ scored_by }) => scored_by).map(({ id }) => id));
  const blockingFlips = also.contrast.blockingFlips.filter(({ pair }) => hidden.has(pair.id));
  const reasons = flips({ ...facts, compared: { ...also, contrast: { ...also.contrast, blockingFlips } } });
  return reasons.map((reason) => ({ ...reason, title: reason.title.replace(' ', ' more ') }));
}

function drops({ criteria, totals, metrics, compared }: Facts): Reason[] {
  const parts = [...criteria, ...metrics.filter(({ unit }) => unit === 'score')].filter(({ regressed }) => regressed);
  const dropped = parts.length > 0 ? parts : totals.filter(({ regressed }) => regressed).slice(0, 1);
  if (dropped.length === 0 || !compared) return [];
  const names = list(
    dropped.map(({ id }) => (parts.length > 0 ? id : (MEASURE_NAMES[id] ?? id))),
    8,
  );
  const p = Math.max(...dropped.map(({ p_value }) => p_value ?? 1));
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  const across = count(Math.max(...dropped.map((row) => row.cases)), 'case');
  const message = `Across ${across}, ${names} fell by more than noise can explain (${odds}).`;
  const title = dropped.length > 2 ? `${dropped.length} criteria dropped` : `${names} dropped`;
  const cases = brokenCases(compared.contrast.suspects);
  const waiver = { ...cases, drop: fallsBesides(cases.broke ?? [], compared) };
  return [{ rule: 'drop', title, message: byVersion(message, compared), waiver: [waiver] }];
}

/** How far the dropped measures, and the totals that they are part of, fell over the cases that this waiver leaves in. */
function fallsBesides(broke: readonly string[], { tested, contrast }: Comparison): Record<string, number> {
  const left = new Set(broke);
  const others = tested.filter((pair) => !left.has(pair.id) && !hasError(pair));
  const shown = contrast.falls.filter((fall) => contrast.dropped.includes(fall) || fall.gauge.kind === 'total');
  const falls = shown.flatMap(({ gauge }) => {
    const { base, head } = readGauge(gauge, others, contrast.trials);
    const fall = roundedUp(mean(base) - mean(head));
    return fall > 0 ? [[gauge.id, fall] as const] : [];
  });
  return Object.fromEntries(falls);
}

function rises({ metrics, policy }: Facts): Reason[] {
  return metrics
    .filter(({ regressed, unit }) => regressed && unit !== 'score')
    .map(({ id, label, relative, cases }) => {
      const percent = (share = 0): string => `${Math.round(100 * share)}%`;
      const title = `${label} rose${relative === undefined ? ' from 0' : ` by ${percent(relative)}`}`;
      const message = `Across ${count(cases, 'case')}, ${title}, and \`max_rise\` allows ${percent(policy.maxRise.get(id))}.`;
      const waiver = relative === undefined ? { change: `max_rise:${id}` } : { drop: { [id]: roundedUp(relative) } };
      return { rule: 'metric', title, message, waiver: [waiver] };
    });
}

function loosenings(facts: Facts): Reason[] {
  return [...groupBy(facts.loosenings, ({ title }) => title)].map(([title, group]) => {
    const more = group.length > 3 ? [`And ${group.length - 3} more.`] : [];
    const message = [...group.slice(0, 3).map((loosening) => loosening.message), ...more].join(' ');
    return { rule: 'loosened', title, message, waiver: group.map(({ waiver }) => waiver) };
  });
}

function agreement({ agreement }: Facts): Reason[] {
  if (!agreement?.regressed) return [];
  const title = 'the judge agrees less with the labels';
  return [{ rule: 'agreement', title, message: agreement.summary, waiver: [{ change: 'agreement' }] }];
}

function floors(facts: Facts): Reason[] {
  const { cases, policy, untouched } = facts;
  if (untouched) return [];
  const counted = cases.filter(({ change, waived }) => change !== 'removed' && !waived);
  const failing = counted.filter(({ head }) => head?.verdict === 'fail');
  const reasons: Reason[] = [];
  const floor = (title: string, message: string, culprits: readonly CaseReport[]): void => {
    reasons.push({ rule: 'floor', title, message, waiver: [{ broke: culprits.map(({ id }) => id) }] });
  };
  // Cases with no verdict count as passes here, so that a floor is only missed for certain.
  const { minPassRate } = policy;
  if (minPassRate !== undefined && failing.length > 0 && !reaches(1 - failing.length / counted.length, minPassRate)) {
    const message = `${failing.length} of ${count(counted.length, 'case')} fail, and min_pass_rate is ${minPassRate}.`;
    floor('the pass rate is below its floor', message, failing);
  }
  const newFailures = policy.newCasesMustPass ? failing.filter(({ change }) => change === 'added') : [];
  if (newFailures.length > 0) {
    const title = count(newFailures.length, 'new case fails', 'new cases fail');
    floor(title, `new_cases is must_pass, and ${title}: ${list(newFailures.map(({ id }) => id))}.`, newFailures);
  }
  return [...reasons, ...meanFloors(facts, counted)];
}

function meanFloors({ policy, waivers, criteria, totals, metrics }: Facts, counted: readonly CaseReport[]): Reason[] {
  const rows: Measure[] = [...criteria, ...metrics, ...totals];
  // Added cases are in no comparison, but count towards a floor.
  const added = rows[0]?.base === null ? [] : counted.filter(({ change }) => change === 'added');
  return [...policy.minMean].flatMap(([id, floor]): Reason[] => {
    const row = rows.find((candidate) => candidate.id === id);
    const change = `min_mean:${id}`;
    if (!row || waivers?.covers({ change })) return [];
    const more = added.flatMap(({ head }) => {
      const value = head?.criteria[id]?.score ?? head?.checks.find((check) => check.id === id)?.score;
      return value ?? (id === 'score' ? (head?.score ?? []) : []);
    });
    const value = (row.head * row.cases + sum(more)) / (row.cases + more.length);
    const message = `The mean of ${id} is ${value.toFixed(3)}, and min_mean is ${floor}.`;
    return reaches(value, floor)
      ? []
      : [{ rule: 'floor', title: `${id} is below its floor`, message, waiver: [{ change }] }];
  });
}

function roundedUp(amount: number): number {
  return Math.ceil(100 * amount - TOLERANCE) / 100;
}

/**
 * The cases that the report shows as broken, or as failing when the verdict was settled. A critical check is accepted by
 * its name too, so that an accepted case cannot go on to fail another.
 */
function brokenCases(suspects: readonly Suspect[]): WaiverPart {
  const standing = suspects.filter((suspect) => isProven(suspect) || isOpen(suspect));
  const critical = standing.flatMap(({ sighting }) => newCriticalViolation(sighting) ?? []);
  return { broke: idsOf(standing), change: critical.map(({ id }) => `critical:${id}`) };
}

function byVersion(message: string, { version }: Comparison): string {
  return version === 'base' ? `${message} ${UNDER_BASE}` : message;
}

function idsOf(suspects: readonly Suspect[]): string[] {
  return suspects.map(({ pair }) => pair.id);
}
