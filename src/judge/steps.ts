import * as z from 'zod';
import type { Outcome } from '../core/outcome.js';
import type { Llm } from '../llm/llm.js';
import { type Reply, UnusableReply } from '../llm/request.js';
import { fitsScale } from '../load/lint/judge-text.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import type { Criterion } from '../model/rubric-schema.js';
import { scaleOf } from '../model/scale.js';
import { describeCriterion, strictObject } from './prompt.js';
import { objectsIn } from './reply.js';
import { toJudge } from './request.js';

const TASK = `You write evaluation steps for a judge that grades a language model's output. The judge sees the input, the output and any reference or context.
For each criterion, write three or four steps. Each is one short sentence that says what to look at or compare. Add no requirement that the criterion lacks, and mention no scores. Write in the criterion's language.
Reply with JSON only, a key for each criterion: {"<criterion>":["<step>","<step>"]}`;

const step = z
  .string()
  .transform((text) =>
    text
      .replace(/\s+/g, ' ')
      .replace(/^ ?(step )?\d+[.):] /i, '')
      .trim(),
  )
  .pipe(z.string().min(1));
const stepsSchema = z.array(z.array(step).min(1));

function readSteps(reply: Reply, criteria: readonly Criterion[]): string[][] {
  const written = objectsIn(reply).at(-1)?.value ?? {};
  const { data } = stepsSchema.safeParse(criteria.map(({ id }) => written[id]));
  if (!data) throw new UnusableReply('did not give steps for every criterion');
  const misfit = criteria.find((criterion, index) => data[index]?.some((text) => !fitsScale(text, scaleOf(criterion))));
  if (misfit) throw new UnusableReply(`gave ${misfit.id} steps with scores that its scale cannot give`);
  return data;
}

/** One call that drafts the evaluation steps of each criterion, in order. `sample` asks for another draft. */
export function draftSteps(
  llm: Llm,
  criteria: readonly Criterion[],
  settings: JudgeSettings,
  sample: string,
): Promise<Outcome<string[][]>> {
  const schema = strictObject(criteria.map(({ id }) => [id, { type: 'array', items: { type: 'string' } }]));
  const wanted = { format: { name: 'steps', schema }, size: criteria.length, firstSample: true };
  const { request, stored } = toJudge(settings, wanted);
  const described = criteria.map((criterion) => describeCriterion({ ...criterion, steps: [] }));
  const messages = [
    { role: 'system', content: TASK },
    { role: 'user', content: described.join('\n\n') },
  ];
  const read = (reply: Reply): string[][] => readSteps(reply, criteria);
  return llm.ask({ ...request, messages, identity: [messages, stored], shape: stepsSchema, read }, { sample });
}
