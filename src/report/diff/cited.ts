import { escapeRegex } from '../../core/text.js';

/** What a reason puts in quotation marks, however short. */
const QUOTED = /(?<=["“„«「『`]|(?<!\p{L})['‘])[^"“”«»「」『』`\n]{3,}?(?=["“”»」』`]|['’](?!\p{L}))/gu;
/** Without quotation marks, a reason must repeat about this many characters of a text to count as citing it. */
const LEAST_REPEAT = 20;
const STEP = 5;
/** Reasons are searched only so far, since each step scans the whole text. */
const LONGEST_REASON = 2000;
/** Words that a text has more often than this point to no one place in it. */
const MOST_PLACES = 3;

/** The stretches of `text` that the reasons repeat, in any letter case. Those in quotation marks come first. */
export function citedIn(text: string, reasons: readonly string[]): string[] {
  const reason = reasons.join('\n').slice(0, LONGEST_REASON);
  // A full stop inside the marks is often the judge's own.
  const quoted = (reason.match(QUOTED) ?? []).map((words) => words.replace(/[.,…]+$/, ''));
  const windows: string[] = [];
  for (let at = 0; at + LEAST_REPEAT <= reason.length; at += STEP) windows.push(reason.slice(at, at + LEAST_REPEAT));
  const found = [...quoted, ...windows].flatMap((words) => {
    const places = words.trim() ? (text.match(new RegExp(escapeRegex(words), 'gi')) ?? []) : [];
    return places.length > MOST_PLACES ? [] : places;
  });
  return [...new Set(found)];
}
