import { clip, count } from '../../core/text.js';
import { citedIn } from './cited.js';
import { laidOutApart } from './structure.js';
import { diffText, type Hunk, isChange, wordEdge } from './text.js';

/** Any report may hold thousands of long texts, so their diffs are kept cheap. */
const MOST_EDITS = 200;
/** The fewest characters to keep on each side of a change. */
const LEAST_MARGIN = 20;
/** A change keeps this many times as much of its text as an unchanged stretch does. */
const CHANGE_SHARE = 4;
/** Room for the mark of a cut, and for the words that finish either end. */
const SLACK = 60;
/** How far a cut may move to fall between words. */
const WORD_REACH = 12;
/** The margins shrink by this factor until the excerpts fit. */
const SHRINK = 0.7;

/** What stands where something was left out. */
export function gap(amount: number, noun: string): string {
  return `[… ${count(amount, noun)} …]`;
}

function withoutMiddle(text: string, keepStart: number, keepEnd: number): string {
  if (text.length <= keepStart + keepEnd + SLACK) return text;
  const from = wordEdge(text, keepStart, -1, WORD_REACH);
  const to = wordEdge(text, text.length - keepEnd, 1, WORD_REACH);
  return `${text.slice(0, from)}${gap(to - from, 'character')}${to < text.length ? ' ' : ''}${text.slice(to)}`;
}

/** Keeps both ends of a text, and each cited passage with `margin` characters around it. */
function cut(text: string, [keepStart, keepEnd]: [number, number], cited: readonly string[], margin: number): string {
  const places = cited.map((words) => [text.indexOf(words), words.length] as const).filter(([at]) => at >= 0);
  let [kept, done] = ['', 0];
  for (const [at, length] of places.sort(([a], [b]) => a - b)) {
    const [from, to] = [Math.max(done, at), Math.max(done, at + length)];
    kept += withoutMiddle(text.slice(done, from), kept ? margin : keepStart, margin) + text.slice(from, to);
    done = to;
  }
  return kept + withoutMiddle(text.slice(done), kept ? margin : keepStart, keepEnd);
}

/** What `texts` gives for the widest margin at which it fits. Only if none does are the cited passages given up. */
function fitted(limit: number, cited: string[], texts: (margin: number, cited: string[]) => string[]): string[] {
  for (let margin = limit; ; margin = Math.floor(margin * SHRINK)) {
    const made = texts(margin, cited);
    if (made.every(({ length }) => length <= limit)) return made;
    if (margin > LEAST_MARGIN) continue;
    if (cited.length === 0) return made.map((text) => clip(text, limit));
    return fitted(limit, cited.slice(0, Math.floor(cited.length / 2)), texts);
  }
}

/** The start and the end of a text that is longer than `limit`, and the passages of it that the `reasons` cite. */
export function shortened(text: string, limit: number, reasons: readonly string[] = []): string {
  if (text.length <= limit) return text;
  const keep = Math.floor((limit - SLACK) / 2);
  if (keep < LEAST_MARGIN) return clip(text, limit);
  const cutText = (margin: number, cited: string[]): string[] => {
    const end = cited.length > 0 ? margin : keep;
    return [cut(text, [end, end], cited, margin)];
  };
  return fitted(limit, citedIn(text, reasons), cutText)[0] ?? '';
}

function sideOf(hunks: readonly Hunk[], side: keyof Hunk, cited: readonly string[], margin: number): string {
  const pieces = hunks.map((hunk, index) => {
    if (isChange(hunk)) return cut(hunk[side], [CHANGE_SHARE * margin, CHANGE_SHARE * margin], cited, margin);
    return cut(hunk[side], [index === 0 ? 0 : margin, index === hunks.length - 1 ? 0 : margin], cited, margin);
  });
  return pieces.join('');
}

/**
 * Two texts in at most `limit` characters each, cut around their changes and the passages that the `reasons` cite.
 * What they share is cut alike, so the excerpts differ only where the texts do.
 */
export function excerpts(base: string, head: string, limit: number, reasons: readonly string[] = []): [string, string] {
  if (base.length <= limit && head.length <= limit) return [base, head];
  if (base === head) return Array(2).fill(shortened(head, limit, reasons)) as [string, string];
  const texts = laidOutApart(base, head);
  const hunks = diffText(...texts, MOST_EDITS);
  const passages = [...new Set(texts.toReversed().flatMap((text) => citedIn(text, reasons)))];
  const [before = '', after = ''] = fitted(limit, passages, (margin, cited) => [
    sideOf(hunks, 'base', cited, margin),
    sideOf(hunks, 'head', cited, margin),
  ]);
  return [before, after];
}
