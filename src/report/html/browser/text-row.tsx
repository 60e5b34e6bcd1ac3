import type { ComponentChild, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { count } from '../../../core/text.js';
import { laidOutApart } from '../../diff/structure.js';
import { diffText, type Hunk, isChange, wordEdge } from '../../diff/text.js';
import { Text, Well } from '../../page/text.js';
import { printable } from '../../safe-text.js';
import { Row } from './row.js';

export type Names = readonly [base: string, head: string];

/** The unchanged text that stays in sight on each side of a change: this many characters, or lines if that is less. */
const MARGIN = 120;
const MARGIN_LINES = 3;
/** Less than this is not worth a button. */
const LEAST_FOLD = 80;
/** Spaces that look like an ordinary one, or like nothing. */
const UNSEEN = /[\u00a0\u00ad\u2000-\u200b\u200e\u200f\u2028\u2029\u202f\u2060\ufeff]/g;
const SIGNS: Record<string, string> = { ' ': '·', '\t': '→', '\n': '↵\n' };

/** A changed text, with a sign for whatever would not show. */
function visible(text: string, other: string): string {
  const isOnlySpacing = text.replace(/\s/g, '') === other.replace(/\s/g, '');
  const signed = text
    .replaceAll('\r', '␍')
    .replace(UNSEEN, (character) => `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`);
  return printable(signed.replace(isOnlySpacing ? /[ \t\n]/g : /\n/g, (space) => SIGNS[space] ?? space));
}

/** The parts of an unchanged text that stay in sight. */
function margins(text: string, isFirst: boolean, isLast: boolean): [start: string, end: string] {
  const start = text
    .slice(0, wordEdge(text, MARGIN, -1))
    .split('\n', MARGIN_LINES)
    .join('\n');
  const end = text.slice(Math.max(0, wordEdge(text, text.length - MARGIN, 1)));
  return [isFirst ? '' : start, isLast ? '' : end.split('\n').slice(-MARGIN_LINES).join('\n')];
}

interface Props {
  title: string;
  /** Base's and head's, or the only one. */
  texts: readonly (string | undefined)[];
  names?: Names;
  /** What to say when two texts read the same. */
  note?: string;
}

function Difference({ title, texts: [base, head], names }: Props): VNode {
  const hunks = useMemo(() => diffText(...laidOutApart(base ?? '', head ?? '')), [base, head]);
  const changes = hunks.filter(isChange);
  const [unfolded, setUnfolded] = useState<readonly Hunk[]>([]);
  const [current, setCurrent] = useState<Hunk>();
  const row = useRef<HTMLElement>(null);

  const nextChange = (): void => {
    const index = (changes.indexOf(current as Hunk) + 1) % changes.length;
    setCurrent(changes[index]);
    for (const well of row.current?.querySelectorAll<HTMLElement>('.well') ?? []) {
      const mark = well.querySelectorAll<HTMLElement>('del, ins')[index];
      well.scrollTop = (mark?.offsetTop ?? 0) - well.clientHeight / 3;
    }
  };

  const hunkView = (hunk: Hunk, index: number, isBase: boolean): ComponentChild => {
    const [text, other, Mark] = isBase
      ? ([hunk.base, hunk.head, 'del'] as const)
      : ([hunk.head, hunk.base, 'ins'] as const);
    if (isChange(hunk)) return <Mark class={hunk === current ? 'current' : undefined}>{visible(text, other)}</Mark>;
    const [start, end] = margins(text, index === 0, index === hunks.length - 1);
    const folded = text.length - start.length - end.length;
    if (folded < LEAST_FOLD || text.length < 2 * MARGIN) return printable(text);
    const isOpen = unfolded.includes(hunk);
    const toggle = (): void => setUnfolded(isOpen ? unfolded.filter((other) => other !== hunk) : [...unfolded, hunk]);
    // The button stays once it is pressed, so that the keyboard keeps its place.
    return (
      <>
        {printable(start)}
        <button type="button" class="link" dir="ltr" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? 'Hide' : 'Show'} {count(folded, 'unchanged character')}
        </button>
        {isOpen && printable(text.slice(start.length, start.length + folded))}
        {printable(end)}
      </>
    );
  };

  const isLong = Math.max(base?.length ?? 0, head?.length ?? 0) > 4 * MARGIN;
  const heading = (
    <>
      <Text>{title}</Text>
      {isLong && changes.length > 0 && (
        <button type="button" class="link" onClick={nextChange}>
          {current
            ? `Change ${changes.indexOf(current) + 1} of ${changes.length}`
            : `Jump to ${count(changes.length, 'change')}`}
        </button>
      )}
    </>
  );
  const cells = [base, head].map((text, side) => (
    <Well text={text}>{hunks.map((hunk, index) => hunkView(hunk, index, side === 0))}</Well>
  ));
  return <Row title={heading} element={row} cells={cells} names={names} />;
}

/** A text once, or on both sides with its changes marked. */
export function TextRow({ title, texts, names, note }: Props): VNode | null {
  const [base, head] = texts;
  if (texts.every((text) => text === undefined)) return null;
  if (texts.length > 1 && base !== head) return <Difference title={title} texts={texts} names={names} />;
  const heading = (
    <>
      <Text>{title}</Text> {texts.length > 1 && <span class="quiet sameness">{note}</span>}
    </>
  );
  return <Row title={heading} cells={[<Well text={texts.at(-1)} />]} />;
}
