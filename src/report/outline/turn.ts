// Where a conversation went wrong, for a reader who will not read all of it.
import { clip } from '../../core/text.js';
import type { CaseReport, Result, Turn } from '../../model/report.js';
import { numbered } from '../../model/turns.js';
import { shortened } from '../diff/excerpts.js';
import { turnText } from '../page/answer-text.js';
import type { Block, Excerpts } from './blocks.js';

/** A tool's result gets this fraction of the room of a message, and a whole turn this many times as much. */
const RESULT_SHARE = 4;
const LONGEST_TURN = 3;

/** The turn that the first failed check names, or else the lowest criterion that names one. */
export function worstTurn(result: Pick<Result, 'criteria' | 'checks'> | null | undefined): number | undefined {
  const criteria = Object.values(result?.criteria ?? {}).sort((a, b) => a.score - b.score);
  return [...(result?.checks ?? []), ...criteria].find(({ turn }) => turn)?.turn;
}

/** The turn on head that the case's reason is about. What was wrong with a fixed case is on base. */
export function citedTurn({ cause, change, head }: Partial<CaseReport>): number | undefined {
  if (change === 'fixed' || !head) return undefined;
  if (!cause) return worstTurn(head);
  const named = cause.layer === 'judge' ? head.criteria[cause.id] : head.checks.find(({ id }) => id === cause.id);
  return cause.turn ?? named?.turn;
}

export function inTurn(turn: number | undefined, reason: string): string {
  return turn ? `Turn ${turn}: ${reason}` : reason;
}

/**
 * For a conversation in which no turn was named: the first whose tool calls are not base's, since wording varies
 * anyway. Or else the first that is worded differently, or the last in which the assistant used a tool or spoke.
 */
export function partingTurn({ base, head }: Pick<CaseReport, 'base' | 'head'>): number | undefined {
  const last = head?.messages?.findLast(({ role }) => role === 'assistant')?.turn;
  if (!last) return undefined;
  const firstToDiffer = (partsOf: (message: Turn) => string[]): number | undefined => {
    const [before = [], after = []] = [base ?? head, head].map((result) =>
      numbered(result?.messages).flatMap((message) => partsOf(message).map((part) => ({ part, turn: message.turn }))),
    );
    const at = (before.length > after.length ? before : after).findIndex(
      (_, at) => before[at]?.part !== after[at]?.part,
    );
    return (after[at] ?? before[at])?.turn;
  };
  const names = ({ tool_calls = [] }: Turn): string[] => tool_calls.map(({ name }) => name);
  const said = (message: Turn): string[] => (message.role === 'assistant' ? [turnText(message, true)] : []);
  const lastCall = head?.messages?.findLast(({ tool_calls }) => tool_calls)?.turn;
  return Math.min(last, firstToDiffer(names) ?? firstToDiffer(callsOf) ?? firstToDiffer(said) ?? lastCall ?? last);
}

function callsOf({ tool_calls = [] }: Turn): string[] {
  return tool_calls.map((call) => `${call.name}(${call.arguments})`);
}

/** What the user said in a turn, and what the assistant did. Each message is cut by itself, so that none hides a call. */
function exchangeIn(
  result: Result | null,
  turn: number,
  limit: number,
  reason: string,
): { said: string; done: string } {
  const own = numbered(result?.messages).filter((message) => message.turn === turn && message.role !== 'system');
  const linesOf = (message: Turn): string[] => {
    if (message.role === 'tool') return [`→ ${clip(message.text, Math.floor(limit / RESULT_SHARE))}`];
    return [shortened(message.text, limit, [reason]), ...callsOf(message).map((call) => clip(call, limit))];
  };
  const textOf = (isUser: boolean): string => {
    const lines = own.filter(({ role }) => (role === 'user') === isUser).flatMap(linesOf);
    return shortened(lines.filter(Boolean).join('\n'), LONGEST_TURN * limit, [reason]);
  };
  return { said: textOf(true), done: textOf(false) };
}

/** A turn on head, after the reply that led to it. Base's is shown too, where base was told the same. */
export function turnExcerpt(
  { base, head }: Pick<CaseReport, 'base' | 'head'>,
  turn: number,
  [baseName, headName]: readonly string[],
  limit: number,
  reason = head?.reason ?? '',
): Block[] {
  const [before, after] = [exchangeIn(base, turn, limit, reason), exchangeIn(head, turn, limit, reason)];
  if (!after.done) return [];
  const name = base ? headName : 'Assistant';
  const leadUp = numbered(head?.messages).findLast((one) => one.turn === turn - 1 && one.role === 'assistant');
  const isComparable = before.said === after.said && before.done !== after.done;
  const rows = [
    [`${name}, turn ${turn - 1}`, shortened(leadUp?.text ?? '', limit, [reason])],
    [`User, turn ${turn}`, after.said],
    [`${baseName}, turn ${turn}`, isComparable ? before.done : ''],
    [`${name}, turn ${turn}`, after.done],
  ];
  const sides: Excerpts['sides'] = rows.flatMap(([label = '', text]) => (text ? { label, text } : []));
  const title = `Turn ${turn}${leadUp?.text ? ', and what led to it' : ''}`;
  return [{ kind: 'excerpts', input: '', sides, title }];
}
