import { isDeepStrictEqual } from 'node:util';
import { holdsKey, masking } from '../checks/masking.js';
import { KEYS } from '../core/detectors.js';
import type { Mask } from '../core/secrets.js';
import type { CaseReport, Part, Result, Turn } from '../model/report.js';
import { shortened } from '../report/diff/excerpts.js';
import { type Both, cutResults, cutTexts, LONGEST_TEXT } from './excerpt.js';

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

/** The same list when no item changes. */
function mapped<Item>(items: Item[], change: (item: Item) => Item): Item[] {
  let copy: Item[] | undefined;
  for (let at = 0; at < items.length; at++) {
    const changed = change(items[at] as Item);
    if (changed === items[at]) continue;
    copy ??= [...items];
    copy[at] = changed;
  }
  return copy ?? items;
}

/** The same object when the value is the one that it has. Results are shared between sides and cases, so none is altered. */
function withField<Holder, Key extends keyof Holder>(holder: Holder, key: Key, value: Holder[Key]): Holder {
  return holder[key] === value ? holder : { ...holder, [key]: value };
}

function maskTurn(turn: Turn, mask: Mask): Turn {
  const calls =
    turn.tool_calls &&
    mapped(turn.tool_calls, (call) =>
      withField(withField(call, 'name', mask(call.name)), 'arguments', mask(call.arguments)),
    );
  const named = withField(turn, 'name', turn.name && mask(turn.name));
  return withField(withField(named, 'text', mask(turn.text)), 'tool_calls', calls);
}

export function maskAnswer(result: Result, mask: Mask): Result {
  const { output, tool_calls, messages, context } = result;
  let masked = withField(result, 'output', output && mask(output));
  masked = withField(masked, 'tool_calls', tool_calls && mask(tool_calls));
  masked = withField(masked, 'messages', messages && mapped(messages, (turn) => maskTurn(turn, mask)));
  return withField(masked, 'context', context && mapped(context, mask));
}

function maskReason<Holder extends { reason: string }>(holder: Holder, mask: Mask): Holder {
  return holder.reason ? withField(holder, 'reason', shortened(mask(holder.reason), LONGEST_TEXT)) : holder;
}

export function maskReasons(result: Result, mask: Mask): Result {
  const entries = Object.entries(result.criteria);
  const criteria = mapped(entries, (entry) => {
    const masked = maskReason(entry[1], mask);
    return masked === entry[1] ? entry : ([entry[0], masked] as typeof entry);
  });
  const checks = mapped(result.checks, (check) => maskReason(check, mask));
  const masked = withField(maskReason(result, mask), 'checks', checks);
  return criteria === entries ? masked : { ...masked, criteria: Object.fromEntries(criteria) };
}

/** `isWhole` says that head's answer is as it was. */
function maskSides<Side extends Result | null>(
  sides: { base: Side; head: Side },
  mask: Mask,
): { base: Side; head: Side; isWhole: boolean } {
  const answer = sides.head && maskAnswer(sides.head, mask);
  const baseAnswer = sides.base === sides.head ? answer : sides.base && maskAnswer(sides.base, mask);
  const [cutBase, cutHead] = cutResults(baseAnswer, answer);
  const head = cutHead && maskReasons(cutHead, mask);
  const base = cutBase === cutHead ? head : cutBase && maskReasons(cutBase, mask);
  return { base: base as Side, head: head as Side, isWhole: cutHead === sides.head };
}

function maskTexts(base: string | undefined, head: string | undefined, mask: Mask): Both<string> {
  return cutTexts([base && mask(base), head && mask(head)]);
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
  const mask = alsoBare(maskOfSuite, [item.input, ...answers].join('\n'));
  const { base, head, isWhole } = maskSides(item, mask);
  const [baseInput, input = ''] = maskTexts(item.base_input, item.input, mask);
  const [baseExpected, expected] = maskTexts(item.base_expected, item.expected, mask);
  if (!isWhole || input !== item.input || expected !== item.expected) item.abridged = true;
  item.base = base;
  item.head = head;
  item.input = input;
  item.expected &&= expected;
  item.base_input &&= baseInput;
  item.base_expected &&= baseExpected;
  item.cause &&= maskReason(item.cause, mask);
  if (item.confirmation) {
    const trials = item.confirmation.trials.map((trial) => {
      const masked = maskSides(trial, mask);
      return { ...trial, base: masked.base, head: masked.head };
    });
    item.confirmation = { ...item.confirmation, trials };
  }
}
