import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count } from '../../../core/text.js';
import type { CaseReport, Part, Result, Turn } from '../../../model/report.js';
import { type Aligned, align } from '../../diff/align.js';
import { sameText, sameTurn } from '../../diff/structure.js';
import { callsText, turnText } from '../../page/answer-text.js';
import { Row } from './row.js';
import { type Names, TextRow } from './text-row.js';

/** A list of this many items is shown whole. A longer one keeps its changes, their neighbours and its end. */
const SHORT_LIST = 6;
const SAME = 'same on both sides';
const HIDDEN_CHANGE = 'differs, in text that is masked or left out';

interface ListProps<Item> {
  title: string;
  noun: string;
  lists: (Item[] | undefined)[];
  same(base: Item, head: Item): boolean;
  /** `number` counts the item within its own side. */
  titleOf(row: Aligned<Item>, number: number): string;
  textOf(item: Item): string;
  names: Names;
  note: string;
}

function ListRows<Item>({ title, noun, lists, same, titleOf, textOf, names, note }: ListProps<Item>): VNode | null {
  const [base = [], head = []] = lists.length > 1 ? lists : [lists[0], lists[0]];
  const rows = useMemo(() => align(base, head, same), [...lists]);
  const [isWhole, setWhole] = useState(false);
  if (rows.length === 0 && note === SAME) return null;
  const changed = rows.filter((row) => !row.same).length;
  const isShown = (at: number): boolean =>
    isWhole ||
    rows.length <= SHORT_LIST ||
    at === rows.length - 1 ||
    [at - 1, at, at + 1].some((near) => rows[near]?.same === false);
  const foldAt = (from: number): VNode | null => {
    if (from > 0 && !isShown(from - 1)) return null;
    const hidden = rows.findIndex((_, at) => at > from && isShown(at)) - from;
    return (
      <Row title="">
        <button type="button" class="link wide" onClick={() => setWhole(true)}>
          Show {count(hidden, lists.length > 1 ? `unchanged ${noun}` : noun)}
        </button>
      </Row>
    );
  };
  const numberAt = (at: number): number => {
    const side = rows[at]?.head === undefined ? 'base' : 'head';
    return rows.slice(0, at + 1).filter((row) => row[side] !== undefined).length;
  };
  return (
    <>
      <h3 class="part">
        {title} <span class="quiet">{changed ? `${count(changed, noun)} changed` : lists.length > 1 && note}</span>
      </h3>
      {rows.map((row, at) => {
        if (!isShown(at)) return foldAt(at);
        const texts = (row.same ? [row.head] : [row.base, row.head]).map((item) =>
          item === undefined ? undefined : textOf(item),
        );
        return <TextRow title={titleOf(row, numberAt(at))} texts={texts} names={names} />;
      })}
    </>
  );
}

function roleOf({ base, head }: Aligned<Turn>): string {
  return [...new Set([base?.role, head?.role].filter(Boolean))].join(' → ');
}

/** What the application was given and what it did, on each side. A trial has no `item`. */
export function Evidence({ item, results, names }: { item?: CaseReport; results: Result[]; names: Names }): VNode {
  const noteOn = (part: Part): string => (item?.differs?.includes(part) ? HIDDEN_CHANGE : SAME);
  const text = (title: string, part: Part, texts: (string | undefined)[]): VNode => (
    <TextRow title={title} texts={texts} names={names} note={noteOn(part)} />
  );
  const sides = (base: string | undefined, head: string | undefined): (string | undefined)[] =>
    base === undefined ? [head] : [base, head];
  const hasLists = results.some(({ messages, context }) => messages?.length || context?.length);
  return (
    <>
      {item && text('Input', 'input', sides(item.base_input, item.input))}
      {item && text('Expected', 'expected', sides(item.base_expected, item.expected))}
      <ListRows
        title="Conversation"
        noun="turn"
        lists={results.map(({ messages }) => messages)}
        same={sameTurn}
        titleOf={roleOf}
        textOf={turnText}
        names={names}
        note={noteOn('messages')}
      />
      <ListRows<string>
        title="Retrieved passages"
        noun="passage"
        lists={results.map(({ context }) => context)}
        same={sameText}
        titleOf={(_, number) => `Passage ${number}`}
        textOf={(passage) => passage}
        names={names}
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
