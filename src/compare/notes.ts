import { isDeepStrictEqual as same } from 'node:util';
import { groupBy } from '../core/batch.js';
import { count, list } from '../core/text.js';
import { closest, didYouMean } from '../core/wording.js';
import { type Effect, editEffects, isNowFailing } from '../edits/edit-effect.js';
import { sameFamily } from '../judge/family.js';
import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { CASE_CRITERIA, type SuiteReport } from '../model/report.js';
import type { Criterion } from '../model/rubric-schema.js';
import type { Plan } from '../plan/plan.js';
import { unlistedInputNotes } from '../plan/touched-by.js';
import { isCaseEdited, sameContext } from '../plan/version.js';
import type { Comparison } from './comparison.js';
import type { Setting } from './setting.js';

/** The caveats that a reader of the verdict should keep in sight. `before` is from `beforeEdit`. */
export function comparisonNotes(
  { plan, policy }: Setting,
  comparison: Comparison,
  before: readonly Measurement[],
  judge: SuiteReport['judge'],
): string[] {
  const notes = waiverNotes(plan);
  const failure = comparison.unmeasured[0]?.measured.head.failure;
  if (comparison.errors.length === 0 && failure && failure.failure !== 'not_stored') {
    const skipped = count(comparison.unmeasured.length, 'unchanged case');
    notes.push(`${skipped} could not be measured, which cannot hide a regression. ${failure.message}`);
  }
  if (plan.baseNote) notes.push(plan.baseNote);
  if (plan.untouched) return notes;
  notes.push(...unlistedInputNotes(plan.suites));
  if (plan.strayNote) notes.push(plan.strayNote);
  if (!policy.blocks) notes.push('`gate.mode` is `report`, so this suite blocks nothing.');
  if (plan.edited.size > 0) notes.push(editNote(plan, editEffects(plan, comparison.pairs, before)));
  if (judge && judge.answered_by.length > 1) {
    notes.push(`The model behind ${judge.model} changed: ${list(judge.answered_by)} answered. Base was judged again.`);
  } else if (comparison.rejudged) {
    notes.push('Fresh judgements of base differed from the stored ones, so all of base was judged again.');
  }
  if (comparison.baseRose) notes.push("Fresh outputs of base scored above head's, so all of base was run again.");
  return [...notes, ...familyNotes(plan.suites.head)];
}

function waiverNotes({ waivers, suites: { base, head } }: Plan): string[] {
  if (waivers.items.length === 0) return [];
  const suites = [head.suite, base.suite];
  const cases = suites.flatMap(({ cases }) => cases);
  const criteria = [...suites, ...cases].flatMap(({ rubric }) => rubric?.criteria ?? []);
  const known = {
    case: new Set(cases.map(({ id }) => id)),
    criterion: new Set([CASE_CRITERIA, ...criteria.map(({ id }) => id)]),
  };
  const unknown = waivers.items.filter(
    ({ kind, name }) => (kind === 'case' || kind === 'criterion') && !known[kind].has(name),
  );
  const used = waivers.items.filter((item) => !unknown.includes(item));
  const reasons = [...groupBy(used, ({ reason }) => reason)].map(([reason, items]) => {
    const names = items.map(({ kind, name }) =>
      kind === 'outcome' ? 'the breaks accepted earlier' : `${kind} ${name}`,
    );
    return `Waived ${list(names)}: ${reason}`;
  });
  const mistakes = unknown.slice(0, 5).map(({ kind, name }) => {
    const meant = closest(name, [...known[kind === 'case' ? 'case' : 'criterion']]);
    return `A waiver names the ${kind} "${name}", which this suite does not have${didYouMean(meant) || '.'}`;
  });
  return [...reasons, ...mistakes];
}

/** An edit that does not block is reported with its effect on base's outputs. */
function editNote(plan: Plan, both: readonly Effect[]): string {
  const edits = describeEdits(plan);
  const [was, is] = (['was', 'is'] as const).map((version) => {
    const passed = both.filter((effect) => effect[version].result.verdict === 'pass').length;
    return `${Math.round((100 * passed) / both.length)}%`;
  });
  const effect = was === is ? `leaves the pass rate at ${is}` : `takes the pass rate from ${was} to ${is}`;
  const failing = both.filter(isNowFailing).map(({ pair }) => pair.id);
  const sentences = [
    `This change edits the suite${edits.length > 0 ? `: ${list(edits, 8)}` : ''}.`,
    both.length > 0 && `On base's outputs, that ${effect}.`,
    failing.length > 0 && `Check that it is right to fail ${list(failing, 5)}.`,
    plan.changed.size > 0 && 'Changed outputs must hold up under both versions.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeEdits({ suites, edited }: Plan): string[] {
  const [before, after] = [suites.base.suite, suites.head.suite];
  const old = ({ id }: Criterion): Criterion | undefined => before.rubric?.criteria.find((one) => one.id === id);
  const edits = (after.rubric?.criteria ?? []).flatMap((criterion) => criterionEdits(old(criterion), criterion));
  if (before.rubric && after.rubric && after.rubric.pass_threshold !== before.rubric.pass_threshold) {
    edits.push(`pass_threshold ${before.rubric.pass_threshold} → ${after.rubric.pass_threshold}`);
  }
  if (before.judge && after.judge && !same(before.judge, after.judge)) {
    const sameModel = before.judge.model === after.judge.model;
    edits.push(sameModel ? "the judge's settings" : `judge ${before.judge.model} → ${after.judge.model}`);
  }
  if (suites.base.inspector.fingerprint !== suites.head.inspector.fingerprint) edits.push('the schema or checks');
  if (!sameContext(before, after)) edits.push('the context');
  const cases = [...edited].filter((sides) => isCaseEdited(suites, sides)).map(({ head }) => head.id);
  return cases.length > 0
    ? [...edits, cases.length > 3 ? count(cases.length, 'case') : `case ${cases.join(', ')}`]
    : edits;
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
