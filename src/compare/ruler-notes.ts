import { isDeepStrictEqual as same } from 'node:util';
import { sameFamily } from '../judge/family.js';
import type { Criterion } from '../suite/rubric-schema.js';
import { list } from '../text.js';
import type { ReadySuite } from '../workspace.js';

/** Edits to the ruler that are shown but do not block. */
export function rulerNotes(base: ReadySuite, head: ReadySuite): string[] {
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
