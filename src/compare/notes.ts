import { isDeepStrictEqual as same } from 'node:util';
import { sameFamily } from '../judge/family.js';
import type { SuiteReport } from '../report/model.js';
import type { Criterion } from '../suite/rubric-schema.js';
import { count, list } from '../text.js';
import type { ReadySuite } from '../workspace.js';
import { mayPay, type Plan } from './plan.js';
import type { Policy } from './policy.js';
import { type CasePair, sidesIn } from './trials.js';
import type { Waivers } from './waivers.js';

interface Circumstances {
  plan: Plan;
  policy: Policy;
  pairs: readonly CasePair[];
  unmeasured: readonly CasePair[];
  judge: SuiteReport['judge'];
  casesNeeded: number;
}

/** The caveats that a reader of the verdict should keep in sight. */
export function comparisonNotes({ plan, policy, pairs, unmeasured, judge, casesNeeded }: Circumstances): string[] {
  const notes = waiverNotes(plan.waivers);
  const failure = unmeasured[0]?.first.head.failure;
  if (failure && failure.failure !== 'not_stored') {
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
  const size = plan.matching.matches.length;
  if (size < casesNeeded && mayPay(plan) && pairs.some(({ identical }) => !identical)) {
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

function waiverNotes({ items }: Waivers): string[] {
  return [...new Set(items.map(({ reason }) => reason))].map((reason) => {
    const names = items.filter((item) => item.reason === reason).map(({ kind, name }) => `${kind} ${name}`);
    return `Waived ${list(names)}: ${reason}`;
  });
}

/** Edits to the ruler that are shown but do not block. */
function rulerNotes(base: ReadySuite, head: ReadySuite): string[] {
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

export function familyNotes({ suite, target }: ReadySuite): string[] {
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
