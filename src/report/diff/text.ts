import { diffArrays } from 'diff';

/** A stretch of two texts. It is a change when its sides differ. */
export interface Hunk {
  base: string;
  head: string;
}

/** Scripts that put no spaces between words, where each character is compared by itself. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** A word in any script, a line ending, a run of spaces, or one character with all that modifies it. */
const WORD = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}_][\p{M}\u200c\u200d]*){1,200}|\r?\n|[ \t]+|.(?:[\p{M}\p{EMod}]|\u200d.){0,20}`;
/** Past this many characters, words would take too much memory, so only lines are compared. */
const LONGEST_BY_WORD = 400_000;
/** How far to look for a space, so that the shared start and end do not stop inside a word. */
const LONGEST_WORD = 100;

export function isChange({ base, head }: Hunk): boolean {
  return base !== head;
}

/** The nearest place to `from`, going in the direction of `step`, that follows a space or at least splits no character. */
export function wordEdge(text: string, from: number, step: 1 | -1, reach = LONGEST_WORD): number {
  for (let at = from; Math.abs(at - from) <= reach; at += step) {
    if (at <= 0 || at >= text.length || text[at - 1] === ' ' || text[at - 1] === '\n') return at;
  }
  return /[\udc00-\udfff]/.test(text[from] ?? '') ? from + step : from;
}

/** How many characters the texts share at their start, and at their end. */
function sharedEnds(base: string, head: string): [number, number] {
  const shortest = Math.min(base.length, head.length);
  let start = 0;
  while (start < shortest && base[start] === head[start]) start++;
  start = start && wordEdge(base, start - 1, -1);
  let end = 0;
  while (end < shortest - start && base.at(-1 - end) === head.at(-1 - end)) end++;
  return [start, end && base.length - wordEdge(base, base.length - end + 1, 1)];
}

function hunksOf(base: string, head: string, unit: RegExp, maxEditLength: number): Hunk[] | undefined {
  return diffArrays(base.match(unit) ?? [], head.match(unit) ?? [], { maxEditLength })?.map((part) => {
    const text = part.value.join('');
    return { base: part.added ? '' : text, head: part.removed ? '' : text };
  });
}

/** Joins neighbours of one kind, and changes that only a space keeps apart, so that a rewritten phrase is one change. */
function joined(hunks: Hunk[]): Hunk[] {
  const result: Hunk[] = [];
  let wasChange: boolean | undefined;
  for (const [index, hunk] of hunks.entries()) {
    const [last, next] = [result.at(-1), hunks[index + 1]];
    const bridges: boolean = wasChange === true && hunk.base === ' ' && next !== undefined && isChange(next);
    const changes: boolean = bridges || isChange(hunk);
    if (last && wasChange === changes) {
      last.base += hunk.base;
      last.head += hunk.head;
    } else result.push({ ...hunk });
    wasChange = changes;
  }
  return result;
}

/**
 * Both texts in full, divided into what they share and what changed. The work grows with the square of `mostEdits`.
 * Past that many it compares lines in place of words, and then takes all between the first and last change as one.
 */
export function diffText(base: string, head: string, mostEdits = 1_000): Hunk[] {
  if (base === head) return [{ base, head }];
  const [start, end] = sharedEnds(base, head);
  const [before, after] = [base.slice(start, base.length - end), head.slice(start, head.length - end)];
  const isShort = before.length + after.length <= LONGEST_BY_WORD;
  const byWord = isShort ? hunksOf(before, after, new RegExp(WORD, 'gsu'), mostEdits) : undefined;
  const middle = byWord ?? hunksOf(before, after, /[^\n]+\n?|\n/g, mostEdits) ?? [{ base: before, head: after }];
  const shared = (text: string): Hunk[] => (text ? [{ base: text, head: text }] : []);
  return joined([...shared(base.slice(0, start)), ...middle, ...shared(base.slice(base.length - end))]);
}
