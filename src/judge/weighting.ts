import type { Span } from '../core/json.js';
import type { TokenChoice, TokenLogprobs } from '../llm/request.js';
import type { Scale } from '../model/scale.js';
import type { Item } from './prompt.js';
import { findObjects, type ObjectSpan } from './verdict-spans.js';

interface Placed extends Span {
  choice: TokenLogprobs;
}

/** A chosen token this likely needs no alternatives: they could not move the score. */
const CERTAIN = 0.99;

/** Some servers give a token as its vocabulary spells it, with a mark for each space or line break. */
function spelt(token: string): string {
  return token.replace(/[▁ĠĊĉ]|<0x0[9AD]>/g, ' ');
}

/** Joins the tokens, a character for each byte, since one token may hold only part of a character. */
function layOut(tokens: readonly TokenLogprobs[]): { text: string; placed: Placed[] } {
  let text = '';
  const placed = tokens.map((choice) => {
    const start = text.length;
    text += choice.bytes?.length ? Buffer.from(choice.bytes).toString('latin1') : spelt(choice.token);
    return { choice, start, end: text.length };
  });
  return { text, placed };
}

/**
 * The score that some leading digits stand for. A model that writes a digit at a time has not said what would have
 * followed, so of the likely endings this takes the one nearest its choice: beside a 9, a 1 is the start of 10.
 */
function complete(digits: string, chosen: string, { low, high }: Scale, open: boolean): number | undefined {
  const rest = chosen.slice(digits.length);
  const top = String(high).startsWith(digits) ? [high] : [];
  const endings = open ? [digits, digits + rest.slice(0, 1), digits + rest, ...top] : [digits];
  return endings
    .map(Number)
    .filter((score) => score >= low && score <= high)
    .sort((a, b) => Math.abs(a - Number(chosen)) - Math.abs(b - Number(chosen)))[0];
}

function alternativesTo({ token, top_logprobs }: TokenLogprobs): TokenChoice[] {
  const others = [...(top_logprobs ?? [])];
  const own = others.findIndex((other) => other.token === token);
  if (own >= 0) others.splice(own, 1);
  return others;
}

/** The mean of the scores that the judge might have written at `span`, each weighted by its probability. */
function expectedScore(
  placed: Placed[],
  span: Span,
  chosen: string,
  scale: Scale,
  byDigit: boolean,
): number | undefined {
  // The token after the score counts too: after a 1, it might have been the 0 of 10.
  const tokens = placed.filter(({ start, end }) => end > span.start && start <= span.end);
  const open = byDigit || tokens.filter(({ start }) => start < span.end).length > 1;
  let reach = 1;
  let mass = 0;
  let sum = 0;
  for (const { choice, start } of tokens) {
    const written = chosen.slice(0, Math.max(0, start - span.start));
    let elsewhere = 0;
    for (const { token, logprob } of alternativesTo(choice)) {
      const [, digits = '', after = ''] =
        (written ? /^(\d*)([\s\S]*)/ : /^[\s":]*(\d*)([\s\S]*)/).exec(spelt(token)) ?? [];
      const isScore = (digits || (written && written !== chosen)) && /^(\.0*)?([\s",}]|$)/.test(after);
      const score = isScore ? complete(written + digits, chosen, scale, open && digits !== '' && !after) : undefined;
      if (score === undefined) continue;
      elsewhere += Math.exp(logprob);
      sum += reach * Math.exp(logprob) * score;
    }
    mass += reach * elsewhere;
    reach *= written === chosen ? Math.max(0, 1 - elsewhere) : Math.exp(choice.logprob);
  }
  if (mass === 0 && !(reach >= CERTAIN)) return undefined;
  const mean = (sum + reach * Number(chosen)) / (mass + reach);
  return Number.isFinite(mean) ? Number(mean.toFixed(6)) : undefined;
}

/** Gives each item's probability-weighted score, or undefined where the logprobs offer no other score. */
export function weighScores(
  tokens: readonly TokenLogprobs[],
  verdict: string,
  scores: ObjectSpan['scores'],
): (item: Item) => number | undefined {
  const { text, placed } = layOut(tokens);
  const literals = (source: string, spans: Span[]): string[] => spans.map(({ start, end }) => source.slice(start, end));
  const chosen = literals(verdict, scores);
  // The tokens are searched afresh, since they may include thinking that the reply's text leaves out.
  const twin = findObjects(text).findLast(
    (found) => literals(text.slice(found.start), found.scores).join() === chosen.join(),
  );
  const byDigit = !tokens.some((choice) =>
    [choice, ...(choice.top_logprobs ?? [])].some(({ token }) => /\d\d/.test(token)),
  );

  return ({ id, scale }) => {
    const index = scores.findIndex(({ member }) => member === id);
    const [span, literal = ''] = [twin?.scores[index], chosen[index]];
    const whole = /^(\d+)(\.0+)?$/.exec(literal)?.[1];
    if (!twin || !span || !whole) return undefined;
    const start = twin.start + span.start;
    return expectedScore(placed, { start, end: start + whole.length }, whole, scale, byDigit);
  };
}
