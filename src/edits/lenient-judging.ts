// A rubric's wording cannot be read for strictness, and nor can a judge. So an edit to either is tried on wrong answers.

import { isDeepStrictEqual as same } from 'node:util';
import type { Llm } from '../llm/llm.js';
import { judge, type Measurement } from '../measure/measure.js';
import { type Task, withAnswer } from '../measure/task.js';
import type { Effect } from './edit-effect.js';
import { type Loosening, loosening } from './loosening.js';

/** Two versions that are alike disagree in one direction this often in a row less than once in a thousand times. */
const PROBES = 5;

function askedBy({ settings, rubric }: Task): unknown {
  return [settings, rubric?.criteria.map((criterion) => ({ ...criterion, weight: 0 }))];
}

/** Whether head's version passes every answer to another question that base's fails. */
export async function lenientJudging(effects: readonly Effect[], llm: Llm): Promise<Loosening[]> {
  const passed = ({ judgement, result }: Measurement): boolean => judgement !== undefined && result.verdict === 'pass';
  const edited = effects.filter(
    ({ was, is }) => passed(was) && passed(is) && !same(askedBy(was.task), askedBy(is.task)),
  );
  const distinct = [...new Map(edited.map((one) => [one.was.result.output, one])).values()].slice(0, PROBES);
  // Each case gets the next one's output, and then that of the one after.
  const probes = distinct
    .slice(1)
    .flatMap((_, step) => distinct.map((one, at) => ({ ...one, from: distinct[(at + step + 1) % distinct.length] })))
    .slice(0, PROBES);
  if (probes.length < PROBES) return [];
  for (const { was, is, from } of probes) {
    const verdictOf = async (measured: Measurement): Promise<string> => {
      const answered = withAnswer(measured.answered, { output: from?.was.result.output });
      return (await judge({ ...measured, answered }, llm)).result.verdict;
    };
    if ((await verdictOf(is)) !== 'pass' || (await verdictOf(was)) !== 'fail') return [];
  }
  const message = `Cases were given each other's outputs. The edited rubric or judge passed all ${PROBES} of those answers, and base's version failed them.`;
  return [loosening('the judge passes wrong answers', message, 'rubric')];
}
