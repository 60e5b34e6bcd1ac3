import { isDeepStrictEqual } from 'node:util';
import { holdsKey, masking } from '../checks/masking.js';
import { KEYS } from '../core/detectors.js';
import type { Mask } from '../core/secrets.js';
import type { CaseReport, Part } from '../model/report.js';
import { shortened } from '../report/diff/excerpts.js';
import { cutResults, cutTexts, isSameAnswer, LONGEST_TEXT } from './excerpt.js';

/** The fields of a case that hold names, or the report's own words. Every other text is masked. */
const NAMES = ['id', 'base_id', 'file', 'tags', 'role'];
const OUTCOMES = ['change', 'differs', 'verdict', 'label_verdict', 'status', 'outcome', 'summary'];
const PLACES = ['stopped_at', 'layer', 'scored_by'];
const UNMASKED = new Set([...NAMES, ...OUTCOMES, ...PLACES]);

/** Sets `differs`. The texts must still be whole. */
export function noteDifferences(item: CaseReport): void {
  const { base, head } = item;
  const differs: Part[] = [];
  if (item.base_input !== undefined && item.base_input !== item.input) differs.push('input');
  if (item.base_expected !== undefined && item.base_expected !== item.expected) differs.push('expected');
  if (base && head) {
    if (base.output !== head.output) differs.push('output');
    if (base.tool_calls !== head.tool_calls) differs.push('tool_calls');
    if (!isDeepStrictEqual(base.messages ?? [], head.messages ?? [])) differs.push('messages');
    if (!isDeepStrictEqual(base.context ?? [], head.context ?? [])) differs.push('context');
  }
  if (differs.length > 0) item.differs = differs;
}

/** Masks a case, or any part of one. Results are shared between sides and cases, so what changes is copied. */
export function maskTexts<Value>(value: Value, mask: Mask, field = ''): Value {
  if (typeof value === 'string') {
    if (value === '' || UNMASKED.has(field)) return value;
    return (field === 'reason' ? shortened(mask(value), LONGEST_TEXT) : mask(value)) as Value;
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => maskTexts(item, mask, field));
    return items.every((item, index) => item === value[index]) ? value : (items as Value);
  }
  let copy: Value | undefined;
  for (const key in value) {
    const masked = maskTexts(value[key], mask, key);
    if (Object.is(masked, value[key])) continue;
    copy ??= { ...value };
    copy[key] = masked;
  }
  return copy ?? value;
}

/** Also hides the keys of `answers` where they stand alone, as when a judge quotes a password without its label. */
export function alsoBare(mask: Mask, answers: string): Mask {
  if (!holdsKey(answers)) return mask;
  const hideBare = masking(KEYS, answers);
  return (text) => hideBare(mask(text));
}

/** Masks every text of a case, and then cuts the long ones. */
export function maskCase(item: CaseReport, maskOfSuite: Mask): void {
  const results = [item, ...(item.confirmation?.trials ?? [])].flatMap(({ base, head }) => [base, head]);
  const answers = results.flatMap((result) => [
    result?.output,
    result?.tool_calls,
    ...(result?.messages ?? []).map(({ text }) => text),
  ]);
  const masked = maskTexts(item, alsoBare(maskOfSuite, [item.input, ...answers].join('\n')));
  const { base, head } = cutResults(masked);
  const [base_input, input = ''] = cutTexts([masked.base_input, masked.input]);
  const [base_expected, expected] = cutTexts([masked.base_expected, masked.expected]);
  if (!isSameAnswer(head, item.head) || input !== item.input || expected !== item.expected) masked.abridged = true;
  Object.assign(item, masked, { base, head, input });
  item.expected &&= expected;
  item.base_input &&= base_input;
  item.base_expected &&= base_expected;
  item.confirmation &&= { ...item.confirmation, trials: item.confirmation.trials.map(cutResults) };
}
