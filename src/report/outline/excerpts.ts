import { clip } from '../../core/text.js';
import type { CaseReport, Part, Turn } from '../../model/report.js';
import { numbered } from '../../model/turns.js';
import { excerpts as aroundChanges, shortened } from '../diff/excerpts.js';
import { speakerOf } from '../page/answer-text.js';
import type { Block } from './blocks.js';
import { citedTurn, partingTurn, turnExcerpt } from './turn.js';

/** A part of a case on base and on head, under a name that follows "Base" or "Head". */
interface Pair {
  name: string;
  texts: (string | undefined)[];
}

function turnText(turn: Turn | undefined): string | undefined {
  const calls = turn?.tool_calls?.map((call) => `${call.name}(${call.arguments})`) ?? [];
  return turn && [`${speakerOf(turn)}:`, turn.text, ...calls].filter(Boolean).join(' ');
}

/** The first turn that differs, unless that is the answer itself, which is shown as the output. */
function changedTurn({ base, head }: CaseReport): Pair[] {
  const [before = [], after = []] = [base?.messages, head?.messages];
  const longer = before.length > after.length ? before : after;
  const index = longer.findIndex((_, index) => turnText(before[index]) !== turnText(after[index]));
  const isAnswer = index === longer.length - 1 && before.length === after.length && after[index]?.text === head?.output;
  if (index < 0 || isAnswer) return [];
  return [{ name: `turn ${numbered(longer)[index]?.turn}`, texts: [turnText(before[index]), turnText(after[index])] }];
}

/** The passages that only one side has, or all of them when only their order changed. */
function changedPassages({ base, head }: CaseReport): Pair[] {
  const [before = [], after = []] = [base?.context, head?.context];
  const own = [before.filter((text) => !after.includes(text)), after.filter((text) => !before.includes(text))];
  const isReordered = own.flat().length === 0;
  const texts = (isReordered ? [before, after] : own).map((passages) => passages.join('\n\n') || undefined);
  return [{ name: isReordered ? 'passages' : 'passages that differ', texts }];
}

function pairs(item: CaseReport): Pair[] {
  const { base, head, differs } = item;
  const results = base ? [base, head] : [head];
  const ifChanged = (part: Part, found: Pair[]): Pair[] => (differs?.includes(part) ? found : []);
  return [
    ...ifChanged('input', [{ name: 'input', texts: [item.base_input, item.input] }]),
    ...ifChanged('expected', [{ name: 'expected', texts: [item.base_expected, item.expected] }]),
    ...ifChanged('context', changedPassages(item)),
    ...ifChanged('messages', changedTurn(item)),
    ...(base?.tool_calls === head?.tool_calls && !differs?.includes('tool_calls')
      ? []
      : [{ name: 'tools', texts: results.map((result) => result?.tool_calls) }]),
    { name: '', texts: results.map((result) => result?.output) },
  ].filter(({ texts }) => texts.some((text) => text !== undefined));
}

/** The turn that went wrong, or else what changed besides the output, in words. */
export function otherChanges(item: CaseReport): string[] {
  const turn = citedTurn(item);
  if (turn) return [`turn ${turn}`];
  const parting = item.differs?.includes('messages') && partingTurn(item);
  if (parting) return [`turn ${parting} changed`];
  const words: Partial<Record<Part, string>> = {
    context: 'retrieval changed',
    tool_calls: 'tool calls changed',
    input: 'the input was edited',
    expected: 'the expected value was edited',
  };
  const wordsFor = (part: Part): string | string[] =>
    part === 'messages' ? changedTurn(item).map(({ name }) => `${name} changed`) : (words[part] ?? []);
  return item.differs?.flatMap(wordsFor) ?? [];
}

/** The turn that went wrong. Or else the output of each side, after whatever else differs between them. */
export function excerpts(item: CaseReport, sideNames: readonly string[], limit: number): Block[] {
  if (limit === 0 || !item.head) return [];
  const turn = citedTurn(item) ?? partingTurn(item);
  const cited = turn ? turnExcerpt(item, turn, sideNames, limit, item.cause?.reason) : [];
  if (cited.length > 0) return cited;
  const reasons = [item.cause?.reason ?? ''];
  const sides = pairs(item).flatMap(({ name, texts }) => {
    const [first = '', second] = texts.map((text) => (text === undefined ? '(none)' : text.trim() ? text : '(empty)'));
    if (second === undefined) return [{ label: name ? 'Tools' : 'Output', text: shortened(first, limit, reasons) }];
    return aroundChanges(first, second, limit, reasons).map((text, side) => ({
      label: `${sideNames[side]} ${name}`.trim(),
      text,
    }));
  });
  const input = item.differs?.includes('input') ? '' : clip(item.input, limit);
  return sides.length ? [{ kind: 'excerpts', input, sides, paired: item.base !== null }] : [];
}
