// Where a conversation went wrong, for a reader who will not read all of it.
import type { CaseReport, Result, Turn } from '../../model/report.js';
import { numbered } from '../../model/turns.js';
import { shortened } from '../diff/excerpts.js';
import type { Block, Excerpts } from './blocks.js';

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

function messageText({ role, text, tool_calls = [] }: Turn): string[] {
  const calls = tool_calls.map((call) => `${call.name}(${call.arguments})`);
  return role === 'tool' ? [`→ ${text}`] : [text, ...calls].filter(Boolean);
}

/** What the user said in a turn, and what the assistant did. */
function exchangeIn(messages: readonly Turn[] | undefined, turn: number): { said: string; done: string } {
  const own = numbered(messages).filter((message) => message.turn === turn && !/^(system|)$/.test(message.role));
  const textOf = (isUser: boolean): string =>
    own
      .filter(({ role }) => (role === 'user') === isUser)
      .flatMap(messageText)
      .join('\n');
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
  const [before, after] = [exchangeIn(base?.messages, turn), exchangeIn(head?.messages, turn)];
  if (!after.done) return [];
  const name = base ? headName : 'Assistant';
  const leadUp = numbered(head?.messages).findLast((one) => one.turn === turn - 1 && one.role === 'assistant');
  const isComparable = before.said === after.said && before.done !== after.done;
  const rows = [
    [`${name}, turn ${turn - 1}`, leadUp?.text],
    [`User, turn ${turn}`, after.said],
    [`${baseName}, turn ${turn}`, isComparable ? before.done : ''],
    [`${name}, turn ${turn}`, after.done],
  ];
  const sides: Excerpts['sides'] = rows.flatMap(([label = '', text]) =>
    text ? { label, text: shortened(text, limit, [reason]) } : [],
  );
  const title = `Turn ${turn}${leadUp?.text ? ', and what led to it' : ''}`;
  return [{ kind: 'excerpts', input: '', sides, ...{ title } }];
}
