import { sortedBy } from '../core/batch.js';
import { digest } from '../core/hash.js';
import type { Mask } from '../core/secrets.js';
import { asText } from '../core/text.js';
import type { Measurement } from '../measure/measure.js';
import { FIGURE_FIELDS } from '../model/metric.js';
import type { Result } from '../model/report.js';
import { EVIDENCE } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';
import type { LabelItem } from '../report/label/data.js';
import { blankRow, evidenceOf, fieldsFrom, labelId } from '../report/label/label-file.js';
import { isSameAnswer } from './excerpt.js';
import { maskTexts } from './mask-case.js';

function fieldsOf(testCase: Case, names: readonly (keyof Case)[]): object {
  return Object.fromEntries(names.map((name) => [name, testCase[name]]));
}

/** What the application itself said and did. */
function answerOf({ output, tool_calls, messages }: Result): string {
  return JSON.stringify([output, tool_calls, messages?.filter(({ role }) => role === 'assistant')]);
}

/**
 * The row holds just what the person is shown, so the judge is later measured on the same text. Undefined when
 * masking would alter the answer, since a label would then be for something that the application never said.
 */
export function labelItem(
  { answered, result, judgement }: Measurement,
  suite: Suite,
  mask: Mask,
): LabelItem | undefined {
  const shown = maskTexts(result, mask);
  if (answerOf(shown) !== answerOf(result)) return undefined;
  const expected = answered.expected === undefined ? undefined : mask(asText(answered.expected));
  const evidence = evidenceOf({ input: mask(asText(answered.input)), expected }, shown);
  const criteria = (answered.rubric ?? suite.rubric)?.criteria ?? [];
  // The checks in a decision tree may read any field.
  const forTrees = criteria.some(({ tree }) => tree !== undefined) ? (['vars', ...FIGURE_FIELDS] as const) : [];
  const exact = fieldsOf(answered, [...EVIDENCE, ...forTrees]);
  const json = JSON.stringify(exact);
  const isMasked = !isSameAnswer(shown, result) || evidence.input !== asText(answered.input) || mask(json) !== json;
  const fields = {
    ...(isMasked ? fieldsFrom(evidence) : exact),
    ...fieldsOf(answered, ['tags', 'rubric', 'criteria']),
  };
  const { verdict, score, reason, criteria: scores } = shown;
  return {
    caseId: answered.id,
    evidence,
    grade: answered.grade,
    row: blankRow(labelId(answered.id, evidence), fields, criteria),
    criteria,
    sentences: answered.criteria ?? [],
    judged: judgement && { verdict, score, reason, criteria: scores },
  };
}

/**
 * Takes turns among the outputs nearest the threshold, the failures and the passes. They come back in an order that
 * says nothing of the judge's answers.
 */
export function pickMix(items: readonly LabelItem[], threshold: number, size: number): LabelItem[] {
  const shuffled = sortedBy(items, ({ row }) => digest('label', row.id));
  const distance = ({ judged }: LabelItem): number => Math.abs((judged?.score ?? Number.MAX_VALUE) - threshold);
  const queues = [
    shuffled.toSorted((a, b) => distance(a) - distance(b)),
    shuffled.filter(({ judged }) => judged?.verdict === 'fail'),
    shuffled.filter(({ judged }) => judged?.verdict === 'pass'),
  ];
  const picked = new Set<LabelItem>();
  for (let turn = 0; picked.size < Math.min(size, items.length); turn++) {
    const next = queues[turn % queues.length]?.find((item) => !picked.has(item));
    if (next) picked.add(next);
  }
  return shuffled.filter((item) => picked.has(item));
}
