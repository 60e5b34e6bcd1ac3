import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../core/text.js';
import type { CaseReport, Part, Result, Turn } from '../../../model/report.js';
import { numbered } from '../../../model/turns.js';
import { type Aligned, align } from '../../diff/align.js';
import { sameTurn } from '../../diff/structure.js';
import { callsText, speakerOf, turnText } from '../../page/answer-text.js';
import { Fold } from '../../page/text.js';
import { type Names, TextRow } from './text-row.js';

/** A list of this many items is shown whole. A longer one keeps its changes, their neighbours and its end. */
const SHORT_LIST = 6;
const SAME = 'same on both sides';
const HIDDEN_CHANGE = 'differs, in text that is masked or left out';
/** A trial does not say what differed before its text was masked and cut. */
const SAME_AS_SHOWN = 'same, as far as shown';

/** What a case asks, and which parts of it differed between the sides before any text was masked or cut. */
export type Asked = Partial<Pick<CaseReport, 'input' | 'expected' | 'base_input' | 'base_expected' | 'differs'>>;

interface ListProps<Item> {
  title: string;
  noun: string;
  lists: (Item[] | undefined)[];
  same(base: Item, head: Item): boolean;
  /** `number` counts the item within its own side. */
  rowOf(row: Aligned<Item>, number: number): VNode;
  note: string;
  /** Whether a reason is about this row, which then stays in sight. */
  isCited?(row: Aligned<Item>): boolean;
}

function ListRows<Item>({ title, noun, lists, same, rowOf, note, isCited }: ListProps<Item>): VNode | null {
  const [base = [], head = []] = lists.length > 1 ? lists : [lists[0], lists[0]];
  const rows = useMemo(() => align(base, head, same), [...lists]);
  if (rows.length === 0 && note !== HIDDEN_CHANGE) return null;
  const changed = rows.filter((row) => !row.same).length;
  const isShown = (at: number): boolean =>
    rows.length <= SHORT_LIST ||
    at === rows.length - 1 ||
    rows.slice(at, at + 2).some((row) => isCited?.(row)) ||
    [at - 1, at, at + 1].some((near) => rows[near]?.same === false);
  const view = (row: Aligned<Item>): VNode => {
    const side = row.head === undefined ? 'base' : 'head';
    return rowOf(row, rows.filter((other) => other[side] !== undefined).indexOf(row) + 1);
  };
  const foldAt = (from: number): VNode | null => {
    if (from > 0 && !isShown(from - 1)) return null;
    const end = rows.findIndex((_, at) => at > from && isShown(at));
    return (
      <Fold class="fold skipped" summary={count(end - from, lists.length > 1 ? `unchanged ${noun}` : noun)}>
        {() => rows.slice(from, end).map(view)}
      </Fold>
    );
  };
  return (
    <>
      <h3 class="part">
        {title} <span class="quiet">{changed ? `${count(changed, noun)} changed` : lists.length > 1 && note}</span>
      </h3>
      {rows.map((row, at) => (isShown(at) ? view(row) : foldAt(at)))}
    </>
  );
}

/** A changed turn names its speaker in its text if that changed, and is not laid out if that would hide the change. */
function turnTexts({ base, head, same }: Aligned<Turn>): (string | undefined)[] {
  if (same || !base || !head) return (same ? [head] : [base, head]).map((turn) => turn && turnText(turn));
  if (speakerOf(base) !== speakerOf(head)) return [base, head].map((turn) => `${speakerOf(turn)}: ${turnText(turn)}`);
  return [base, head].map((turn) => turnText(turn, turnText(base) === turnText(head)));
}

function turnTitle({ base, head }: Aligned<Turn>): string {
  const onEachSide = (part: (turn: Turn) => unknown): string =>
    [...new Set([base, head].flatMap((turn) => (turn ? [part(turn)] : [])))].join(' → ');
  const speakers = onEachSide(speakerOf);
  return speakers && `Turn ${onEachSide(({ turn }) => turn)} · ${speakers}`;
}

interface Props {
  item?: Asked;
  results: Result[];
  names: Names;
  /** The turn on head that went wrong. */
  cited?: number;
}

/** What the application was given and what it did, on each side. A trial has no `item`. */
export function Evidence({ item, results, names, cited }: Props): VNode {
  const conversations = useMemo(() => results.map(({ messages }) => numbered(messages)), [results[0], results[1]]);
  const isCited = ({ head }: Aligned<Turn>): boolean => cited !== undefined && head?.turn === cited;
  const noteOn = (part: Part): string => (!item ? SAME_AS_SHOWN : item.differs?.includes(part) ? HIDDEN_CHANGE : SAME);
  const text = (title: string, part: Part, texts: (string | undefined)[]): VNode => (
    <TextRow title={title} texts={texts} names={names} note={noteOn(part)} />
  );
  const sides = (base: string | undefined, head: string | undefined): (string | undefined)[] =>
    base === undefined ? [head] : [base, head];
  const hasLists = results.some(({ messages, context }) => messages?.length || context?.length);
  return (
    <>
      {item && (item.input || item.base_input) && text('Input', 'input', sides(item.base_input, item.input))}
      {item && text('Expected', 'expected', sides(item.base_expected, item.expected))}
      <ListRows<Turn>
        title="Conversation"
        noun="message"
        lists={conversations}
        isCited={isCited}
        same={sameTurn}
        rowOf={(row) => {
          const view = <TextRow title={turnTitle(row)} texts={turnTexts(row)} names={names} />;
          return isCited(row) ? <div class="cited">{view}</div> : view;
        }}
        note={noteOn('messages')}
      />
      <ListRows<string>
        title="Retrieved passages"
        noun="passage"
        lists={results.map(({ context }) => context)}
        same={Object.is}
        rowOf={({ base, head, same }, number) => (
          <TextRow title={`Passage ${number}`} texts={same ? [head] : [base, head]} names={names} />
        )}
        note={noteOn('context')}
      />
      {hasLists && <h3 class="part">Answer</h3>}
      {text(
        'Tool calls',
        'tool_calls',
        results.map(({ tool_calls }) => tool_calls && callsText(tool_calls)),
      )}
      {text(
        'Output',
        'output',
        results.map(({ output }) => output),
      )}
    </>
  );
}
