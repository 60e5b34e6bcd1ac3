import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import * as z from 'zod';
import { END } from '../targets/simulated-user.js';
import type { Recording } from './recorded-model.js';

const stepSchema = z.union([
  z.object({ user: z.string() }),
  z.object({ agent: z.string() }),
  z.object({ call: z.tuple([z.string(), z.number()]) }),
]);
type Step = z.infer<typeof stepSchema>;

const conversationsSchema = z.array(
  z.object({
    cue: z.string().default('(scripted)'),
    prompt: z.string().optional(),
    steps: z.array(stepSchema),
    judgement: z.unknown(),
  }),
);

/** The words that a step leaves in later requests. A call leaves its id. */
function traceOf(step: Step): string {
  return 'call' in step ? step.call.join('_') : 'user' in step ? step.user : step.agent;
}

function replyOf(step: Step): Recording['replies'][number] {
  if (!('call' in step)) return traceOf(step);
  const [name, order] = step.call;
  const call = { id: traceOf(step), type: 'function', function: { name, arguments: JSON.stringify({ order }) } };
  return { tool_calls: [call] };
}

/** A recording for each step of each conversation, which answers a request that holds all the steps before it. */
export function recordedConversations(file: string): Recording[] {
  return conversationsSchema.parse(parse(readFileSync(file, 'utf8'))).flatMap(({ cue, prompt, steps, judgement }) => {
    const toUser = (before: Step[]): string[] => [END, cue, ...before.filter((step) => !('call' in step)).map(traceOf)];
    const toAgent = (before: Step[]): string[] => ['"tools"', ...(prompt ? [prompt] : []), ...before.map(traceOf)];
    const said = steps.map((step, at) => ({
      cues: ('user' in step ? toUser : toAgent)(steps.slice(0, at)),
      replies: [replyOf(step)],
    }));
    const judged = { cues: ['<messages>', ...steps.map(traceOf)], replies: [JSON.stringify(judgement)] };
    return [...said, { cues: toUser(steps), replies: [END] }, judged];
  });
}
