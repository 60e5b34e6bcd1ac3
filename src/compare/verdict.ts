import { count, list } from '../core/text.js';
import type { AgreementChange } from '../model/calibration.js';
import {
  CASE_CRITERIA,
  type CaseReport,
  type Finding,
  type Measure,
  type SuggestedWaiver,
  type SuiteReport,
} from '../model/report.js';
import { reaches } from '../stats/numbers.js';
import { isProven, type Suspect } from './confirm.js';
import { type Evidence, isCritical } from './evidence.js';
import type { Loosening } from './loosened.js';
import type { Policy } from './policy.js';
import { mergeWaivers } from './waivers.js';

/** All that the verdict rests on, with what is waived already left out. */
export interface Facts extends Pick<SuiteReport, 'cases' | 'criteria' | 'totals' | 'errors'> {
  policy: Policy;
  evidence?: Evidence;
  loosenings: Loosening[];
  agreement?: AgreementChange;
  /** An untouched suite is not held to its floors: the pull request cannot have broken them. */
  untouched: boolean;
}

type Reason = Finding & { waivers: SuggestedWaiver[] };

const MEASURE_NAMES: Record<string, string> = {
  pass_rate: 'the pass rate',
  score: 'the score',
  deterministic_pass_rate: 'the pass rate of the schema and checks',
};

/** The one place where a suite passes or is blocked. */
export function decide(facts: Facts): Pick<SuiteReport, 'status' | 'findings' | 'waivers'> {
  const reasons = [flips, drops, loosenings, agreement, floors].flatMap((rule) => rule(facts));
  const blocked = reasons.length > 0 && facts.policy.blocks;
  return {
    status: blocked ? 'regression' : facts.errors.length > 0 ? 'error' : 'pass',
    findings: reasons.map(({ waivers: _, ...finding }) => finding),
    waivers: mergeWaivers(reasons.flatMap(({ waivers }) => waivers)),
  };
}

function flips({ evidence, policy }: Facts): Reason[] {
  if (!evidence?.blockingFlips.length) return [];
  const { blockingFlips, suspects, fixes, allowedFlips } = evidence;
  const critical = blockingFlips.filter((flip) => isCritical(flip, policy));
  const limits = [
    ...(policy.netFlips
      ? [`${count(fixes.filter(isProven).length, 'confirmed fix', 'confirmed fixes')} counted against them`]
      : []),
    ...(allowedFlips > 0 ? [`\`max_flips\` allows ${allowedFlips}`] : []),
    ...(critical.length > 0 ? [`${list(idsOf(critical))} may never flip`] : []),
  ];
  const title = `${count(blockingFlips.length, 'case')} broke`;
  const message = limits.length > 0 ? `${title} (${limits.join('; ')}).` : `${title}.`;
  // Without the cases that were not retried, a pasted waiver would only bring on the next red check.
  const waiting = suspects.filter(({ outcome }) => outcome === 'not_retried');
  return [{ rule: 'flips', title, message, waivers: [{ case: idsOf([...blockingFlips, ...waiting]) }] }];
}

function drops({ criteria, totals, evidence }: Facts): Reason[] {
  const [droppedCriteria = [], droppedTotals = []] = [criteria, totals].map((rows) =>
    rows.filter(({ regressed }) => regressed),
  );
  const dropped = droppedCriteria.length > 0 ? droppedCriteria : droppedTotals.slice(0, 1);
  if (dropped.length === 0 || !evidence) return [];
  const names = list(
    dropped.map(({ id }) => (droppedCriteria.length > 0 ? id : (MEASURE_NAMES[id] ?? id))),
    8,
  );
  const p = Math.max(...dropped.map(({ p_value }) => p_value ?? 1));
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  const across = count(Math.max(...dropped.map((row) => row.cases)), 'case');
  const ids = droppedCriteria.map(({ id }) => id);
  // Waiving a criterion also covers the flips that it caused, but not a case that broke in some other way too.
  const others = evidence.suspects.filter((suspect) => fellBesides(ids, suspect, criteria));
  const cases = ids.length > 0 ? idsOf(others) : evidence.drop.fallen();
  const waivers = [...ids.map((criterion) => ({ criterion })), { case: cases }];
  const title = dropped.length > 2 ? `${dropped.length} criteria dropped` : `${names} dropped`;
  return [
    {
      rule: 'drop',
      title,
      message: `Across ${across}, ${names} fell by more than noise can explain (${odds}).`,
      waivers,
    },
  ];
}

function fellBesides(
  dropped: readonly string[],
  { pair, faults, outcome }: Suspect,
  rows: readonly Measure[],
): boolean {
  const { base, head } = pair.trials[0];
  const rowOf = (id: string): string => (rows.some((row) => row.id === id) ? id : CASE_CRITERIA);
  const plunged = Object.entries(head.criteria).filter(
    ([id, { score }]) => (base.criteria[id]?.score ?? 0) - score >= 0.5,
  );
  const causes = [
    ...faults.map(({ layer, id }) => (layer === 'judge' ? rowOf(id) : layer)),
    ...plunged.map(([id]) => rowOf(id)),
  ];
  return outcome !== 'faded' && causes.some((id) => !dropped.includes(id));
}

function loosenings(facts: Facts): Reason[] {
  const titles = [...new Set(facts.loosenings.map(({ title }) => title))];
  return titles.map((title) => {
    const group = facts.loosenings.filter((loosening) => loosening.title === title);
    const more = group.length > 3 ? ` And ${count(group.length - 3, 'more', 'more')}.` : '';
    const message =
      group
        .slice(0, 3)
        .map(({ message }) => message)
        .join(' ') + more;
    return { rule: 'loosened', title, message, waivers: group.map(({ waiver }) => waiver) };
  });
}

function agreement({ agreement }: Facts): Reason[] {
  if (!agreement?.regressed) return [];
  const title = 'the judge agrees less with the labels';
  return [{ rule: 'agreement', title, message: agreement.summary, waivers: [{ change: 'agreement' }] }];
}

function floors({ cases, policy: { minPassRate, newCasesMustPass }, untouched }: Facts): Reason[] {
  if (untouched) return [];
  const counted = cases.filter(({ change, waived }) => change !== 'removed' && !waived);
  const failing = counted.filter(({ head }) => head?.verdict === 'fail');
  const reasons: Reason[] = [];
  const floor = (title: string, message: string, culprits: readonly CaseReport[]): void => {
    reasons.push({ rule: 'floor', title, message, waivers: [{ case: culprits.map(({ id }) => id) }] });
  };
  // Cases with no verdict count as passes here, so that a floor is only missed for certain.
  if (minPassRate !== undefined && failing.length > 0 && !reaches(1 - failing.length / counted.length, minPassRate)) {
    const message = `${failing.length} of ${count(counted.length, 'case')} fail, and min_pass_rate is ${minPassRate}.`;
    floor('the pass rate is below its floor', message, failing);
  }
  const newFailures = newCasesMustPass ? failing.filter(({ change }) => change === 'added') : [];
  if (newFailures.length > 0) {
    const title = count(newFailures.length, 'new case fails', 'new cases fail');
    floor(title, `new_cases is must_pass, and ${title}: ${list(newFailures.map(({ id }) => id))}.`, newFailures);
  }
  return reasons;
}

function idsOf(suspects: readonly Suspect[]): string[] {
  return suspects.map(({ pair }) => pair.id);
}
