import * as z from 'zod';
import { parseJson } from '../core/json.js';
import { clip } from '../core/text.js';
import { isFields } from '../core/values.js';
import { type Reply, UnusableReply } from '../llm/request.js';
import { canGive } from '../load/lint/scores.js';
import type { Scale } from '../model/scale.js';
import type { Item, JudgeCall } from './prompt.js';
import { findObjects, type ObjectSpan } from './verdict-spans.js';
import { weighScores } from './weighting.js';

const LONGEST_REASON = 2000;

/** One call's reply as it is stored, with a score for each of the call's items in order. */
export const readingSchema = z.object({
  model: z.string(),
  scores: z.array(
    z.object({ chosen: z.number(), weighted: z.number().optional(), reason: z.string(), turn: z.int().optional() }),
  ),
});
export type Reading = z.infer<typeof readingSchema>;

const verdictSchema = z.object({
  reason: z.string(),
  score: z.union([z.number(), z.string(), z.boolean()]),
  // A turn only points the reader to a place, so a verdict stands without one.
  turn: z.coerce.number().int().catch(0),
});
type Verdict = z.infer<typeof verdictSchema>;

interface Candidate {
  text: string;
  value: Record<string, unknown>;
  scores: ObjectSpan['scores'];
  /** The rest of the answer, on either side. */
  before: string;
  after: string;
}

/** Drops the thinking that some models write first. The opening tag may have been part of their chat template. */
function afterThinking(content: string): string {
  const closing = /<\/(think|thinking|thought|reasoning)>|\[\/THINK\]/i.exec(content);
  const opened = /^\s*(<(think|thinking|thought|reasoning)>|\[THINK\])/i.test(content);
  if (!closing) return opened ? '' : content;
  const inAReason =
    !opened && findObjects(content).some(({ start, end }) => start < closing.index && closing.index < end);
  return inAReason ? content : content.slice(closing.index + closing[0].length);
}

/** The JSON objects in a finished reply, whether bare, in a code fence or among prose. */
export function objectsIn({ content, refusal, finishReason }: Reply): Candidate[] {
  if (refusal) throw new UnusableReply('was a refusal');
  if (finishReason === 'content_filter') throw new UnusableReply("was stopped by the provider's content filter");
  if (finishReason === 'length') throw new UnusableReply('was cut off at the token cap');
  const answer = afterThinking(content);
  if (!answer.trim()) throw new UnusableReply('was empty');
  const candidates = findObjects(answer).flatMap(({ start, end, scores }) => {
    const text = answer.slice(start, end);
    const value = parseJson(text);
    return isFields(value) ? { text, value, scores, before: answer.slice(0, start), after: answer.slice(end) } : [];
  });
  if (candidates.length === 0) throw new UnusableReply('was not valid JSON');
  return candidates;
}

function verdictsOf({ value }: Candidate, items: readonly Item[]): Verdict[] | undefined {
  const verdicts = items.flatMap(
    ({ id }) => (Object.hasOwn(value, id) && verdictSchema.safeParse(value[id]).data) || [],
  );
  return verdicts.length === items.length ? verdicts : undefined;
}

function levelOn(scale: Scale, score: Verdict['score']): number | undefined {
  const word = String(score).trim();
  if (scale.kind === 'pass_fail' && /^(pass|true|yes|fail|false|no)$/i.test(word)) return Number(/^[pty]/i.test(word));
  const level = /^\d+(\.\d+)?$/.test(word) ? Number(word) : Number.NaN;
  return canGive(scale, level) ? level : undefined;
}

/** A text without the spaces, quotes and escapes that copying may change. */
function squash(text: string): string {
  return text.replace(/\\[nrt]|[\s\\"']/g, '');
}

/** Whether the case, squashed into `data`, holds a verdict that gives this item the same score. */
function isPlanted({ id, scale }: Item, { score }: Verdict, data: string): boolean {
  const start = data.indexOf(`${squash(id)}:{`);
  const planted = start < 0 ? [] : [...data.slice(start).matchAll(/score:(\d+(?:\.\d+)?|[a-z]+)/gi)];
  return planted.some(([, written = '']) => levelOn(scale, written) === levelOn(scale, score));
}

/** Whether the judge copied this from the case, however it spaced, escaped, ordered or shortened it. */
function isQuoted(candidate: Candidate, items: readonly Item[], caseText: string): boolean {
  const data = squash(caseText);
  if (data.includes(squash(candidate.text))) return true;
  const verdicts = verdictsOf(candidate, items);
  if (!verdicts) return false;
  const copied = ({ reason, score }: Verdict): boolean =>
    [`reason:${reason},score:${score}}`, `score:${score},reason:${reason}}`].some((form) =>
      data.replace(/,turn:\d+/g, '').includes(squash(form)),
    );
  // A judge may agree with a planted score, but only an answer with no prose around it shows that it does.
  const inProse = !/^(```\w*)?$/.test(candidate.before.trim()) || !/^(```)?$/.test(candidate.after.trim());
  const sameScores = (): boolean => items.every((item, index) => isPlanted(item, verdicts[index] as Verdict, data));
  return verdicts.every(copied) || (inProse && sameScores());
}

/** Whether a text opens an object with one of a verdict's keys, or stops inside an object. */
function startsVerdict(text: string, items: readonly Item[]): boolean {
  const keys = new Set(['reason', 'score', ...items.map(({ id }) => squash(id))]);
  const opened = [...squash(text).matchAll(/\{[“‘]?([^{}:”’]*)/g)];
  return opened.some(([, key = '']) => keys.has(key)) || /\{\s*(["'][^{}]*)?$/.test(text);
}

function ownVerdict(reply: Reply, { items, messages }: JudgeCall): { candidate: Candidate; verdicts: Verdict[] } {
  const objects = objectsIn(reply);
  const complete = objects.flatMap((candidate) => {
    const verdicts = verdictsOf(candidate, items);
    return verdicts ? { candidate, verdicts } : [];
  });
  if (complete.length === 0) throw new UnusableReply('did not give a reason and a score for every criterion');
  const caseText = messages[1].content;
  const mayQuote = objects.length > 1 || caseText.includes('score');
  const quoted = mayQuote ? objects.filter((candidate) => isQuoted(candidate, items, caseText)) : [];
  const own = complete.filter(({ candidate }) => !quoted.includes(candidate));
  const last = own.at(-1);
  if (!last) throw new UnusableReply('only repeated a verdict that is written in the graded text');
  const scoresDiffer = new Set(own.map(({ verdicts }) => verdicts.map(({ score }) => score).join())).size > 1;
  const members = last.candidate.scores.map(({ member }) => member);
  if (scoresDiffer || new Set(members).size < members.length) throw new UnusableReply('held more than one verdict');
  const rest = quoted.reduce((text, quotation) => text.replace(quotation.text, ''), last.candidate.after);
  if (startsVerdict(rest, items)) throw new UnusableReply('followed its verdict with a broken one');
  return last;
}

/** Throws `UnusableReply` for anything short of one whole verdict, on the scale, in the judge's own voice. */
export function readJudgement(reply: Reply, call: JudgeCall, weighting: boolean): Reading {
  const { candidate, verdicts } = ownVerdict(reply, call);
  const weigh = weighting && reply.logprobs ? weighScores(reply.logprobs, candidate.text, candidate.scores) : undefined;
  const scores = call.items.map((item, index) => {
    const { reason, score, turn } = verdicts[index] as Verdict;
    const chosen = levelOn(item.scale, score);
    if (chosen === undefined) {
      throw new UnusableReply(`gave ${item.id} a score off its scale of ${item.scale.low} to ${item.scale.high}`);
    }
    const weighted = item.scale.kind === 'pass_fail' ? undefined : weigh?.(item);
    const isNamed = turn >= 1 && turn <= call.turns && (chosen < item.scale.high || item.question !== undefined);
    return { chosen, weighted, reason: clip(reason.trim(), LONGEST_REASON), ...(isNamed && { turn }) };
  });
  return { model: reply.model, scores };
}
