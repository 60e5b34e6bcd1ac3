import { isDeepStrictEqual as same } from 'node:util';
import { count, list } from '../core/text.js';
import { closest, didYouMean } from '../core/wording.js';
import { sameFamily } from '../judge/family.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { CASE_CRITERIA, PLACEHOLDER_REASON, type SuiteReport } from '../model/report.js';
import type { Criterion } from '../model/rubric-schema.js';
import { mayPay, type Plan } from './plan.js';
import type { Policy } from './policy.js';
import { type CasePair, sidesIn } from './trials.js';

interface Circumstances {
  plan: Plan;
  policy: Policy;
  pairs: readonly CasePair[];
  unmeasured: readonly CasePair[];
  judge: SuiteReport['judge'];
  casesNeeded: number;
  hasErrors: boolean;
}

/** The caveats that a reader of the verdict should keep in sight. */
export function comparisonNotes(circumstances: Circumstances): string[] {
  const { plan, policy, pairs, unmeasured, judge, casesNeeded, hasErrors } = circumstances;
  const notes = waiverNotes(plan);
  const failure = unmeasured[0]?.first.head.failure;
  if (!hasErrors && failure && failure.failure !== 'not_stored') {
    notes.push(
      `${count(unmeasured.length, 'unchanged case')} could not be measured, which cannot hide a regression. ${failure.message}`,
    );
  }
  if (plan.untouched) return notes;
  if (!policy.blocks) notes.push('`gate.mode` is `report`, so this suite blocks nothing.');
  if (plan.base) notes.push(...rulerNotes(plan.base, plan.head));
  if (pairs.some(({ first }) => sidesIn(first, 'lenient').base !== first.base)) {
    notes.push(
      "Outputs that only a new schema rule or check stops were still compared, and count in the table as base's rules would have them.",
    );
  }
  const corrected = plan.matching.matches.filter(
    ({ base, head, identical }) => identical && !same(base.expected, head.expected),
  );
  if (corrected.length > 0) {
    notes.push(
      `Only \`expected\` changed for ${list(corrected.map(({ head }) => head.id))}, so both sides were measured against the new value.`,
    );
  }
  const size = plan.matching.matches.length;
  if (!hasErrors && size < casesNeeded && mayPay(plan) && pairs.some(({ identical }) => !identical)) {
    notes.push(
      `With ${count(size, 'case')}, this suite is too small to detect a suite-wide drop: that takes at least ${casesNeeded} cases. Single cases that break are still caught.`,
    );
  }
  if (judge && judge.answered_by.length > 1) {
    notes.push(
      `The model behind ${judge.model} changed: ${list(judge.answered_by)} answered. Only results made together can block.`,
    );
  }
  return [...notes, ...familyNotes(plan.head)];
}

function waiverNotes({ waivers, base, head }: Plan): string[] {
  if (waivers.items.length === 0) return [];
  const suites = [head.suite, ...(base ? [base.suite] : [])];
  const cases = suites.flatMap(({ cases }) => cases);
  const criteria = [...suites, ...cases].flatMap(({ rubric }) => rubric?.criteria ?? []);
  const known = {
    case: new Set(cases.map(({ id }) => id)),
    criterion: new Set([CASE_CRITERIA, ...criteria.map(({ id }) => id)]),
  };
  const unknown = waivers.items.filter(({ kind, name }) => kind !== 'change' && !known[kind].has(name));
  const used = waivers.items.filter((item) => !unknown.includes(item));
  const reasons = [...new Set(used.map(({ reason }) => reason))].map((reason) => {
    const names = list(used.filter((item) => item.reason === reason).map(({ kind, name }) => `${kind} ${name}`));
    return reason === PLACEHOLDER_REASON
      ? `Waived ${names}, with no reason given: replace the placeholder.`
      : `Waived ${names}: ${reason}`;
  });
  const mistakes = unknown.slice(0, 5).map(({ kind, name }) => {
    const meant = closest(name, [...known[kind === 'case' ? 'case' : 'criterion']]);
    return `A waiver names the ${kind} "${name}", which this suite does not have${didYouMean(meant) || '.'}`;
  });
  return [...reasons, ...mistakes];
}

/** Edits to the ruler that are shown but do not block. */
function rulerNotes(base: PreparedSuite, head: PreparedSuite): string[] {
  const [before, after] = [base.suite, head.suite];
  const edits = (after.rubric?.criteria ?? []).flatMap((criterion) =>
    criterionEdits(
      before.rubric?.criteria.find(({ id }) => id === criterion.id),
      criterion,
    ),
  );
  if (before.rubric && after.rubric && after.rubric.pass_threshold > before.rubric.pass_threshold) {
    edits.push(`pass_threshold ${before.rubric.pass_threshold} → ${after.rubric.pass_threshold}`);
  }
  if (before.judge && after.judge && !same(before.judge, after.judge)) {
    const sameModel = before.judge.model === after.judge.model;
    edits.push(sameModel ? "the judge's settings changed" : `judge ${before.judge.model} → ${after.judge.model}`);
  }
  if (base.inspector.fingerprint !== head.inspector.fingerprint) edits.push('the schema or checks changed');
  if (edits.length === 0) return [];
  return [`This change edits how outputs are measured: ${list(edits, 8)}. Both sides were measured the new way.`];
}

export function familyNotes({ suite, target }: PreparedSuite): string[] {
  if (!suite.judge || !target?.model || !sameFamily(suite.judge.model, target.model)) return [];
  const models = `The judge (${suite.judge.model}) and the target (${target.model})`;
  return [`${models} are of one family, and judges favour their own kind. Consider a judge from another maker.`];
}

function criterionEdits(before: Criterion | undefined, after: Criterion): string[] {
  if (!before) return [`${after.id} added`];
  const reworded = !same({ ...before, weight: 0, min: 0 }, { ...after, weight: 0, min: 0 });
  return [
    ...(reworded ? [`${after.id} reworded`] : []),
    ...(before.weight === after.weight ? [] : [`${after.id} weight ${before.weight} → ${after.weight}`]),
    ...(before.min === after.min ? [] : [`${after.id} min ${before.min ?? 'none'} → ${after.min ?? 'none'}`]),
  ];
}
