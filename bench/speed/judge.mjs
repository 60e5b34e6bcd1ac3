// One loopback endpoint for every tool: the judge, and the model behind a live target.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerTo, BLUNT, RUBRIC, RUDE } from './corpus.mjs';
import { serve } from './servers.mjs';

/**
 * How far samples of one reply spread, in levels of five: a fifth of the scale, like a judge recorded on Topical-Chat.
 * Half of the variance is common to a sample's criteria.
 */
const SPREAD = 0.8;
/** The least that a good reply is really worth. Cases lie evenly between this and 5, so a few are near the threshold. */
const WEAKEST = 3.7;
const REASON = 'The reply was read against the criterion, and this score is the level that describes it best.';

const uniform = (...key) => (createHash('sha1').update(key.join()).digest().readUInt32BE() + 0.5) / 2 ** 32;
const normal = (...key) =>
  Math.sqrt(-2 * Math.log(uniform(...key, 'radius'))) * Math.cos(2 * Math.PI * uniform(...key, 'angle'));

/** A level from 1 to 5. It is exact without a seed. `draw` counts how often this reply was judged on this criterion. */
function levelOf({ seed, booking, rude, wording }, criterion, draw) {
  if (seed === undefined) return rude ? 1 : 5;
  const worth = rude ? 1.5 : WEAKEST + (5 - WEAKEST) * uniform(seed, booking);
  const key = [seed, booking, wording, draw];
  const noise = (SPREAD * (normal(...key) + normal(...key, criterion.id))) / Math.SQRT2;
  return Math.min(5, Math.max(1, Math.round(worth + noise)));
}

const share = ({ scale }, level) => (scale === 'pass_fail' ? +(level >= 3) : (level - 1) / 4);

/** Judgements, as `[criterion, level]`, in the form that each tool asks for. */
const FORMS = {
  'rubric-gate': (levels) =>
    Object.fromEntries(
      levels.map(([criterion, level]) => [
        criterion.id,
        { reason: REASON, score: criterion.anchors ? level : share(criterion, level) },
      ]),
    ),
  promptfoo: ([one]) => ({ reason: REASON, pass: share(...one) >= 0.5, score: share(...one) }),
  deepeval: ([one], prompt) =>
    prompt.includes('"steps"')
      ? { steps: ['Read the input.', 'Check the output against it.'] }
      : { reason: REASON, score: Math.round(10 * share(...one)) },
};

/** Keeps each call, for billing. A tool's address is `${url}/<tool>/v1`. Call `reset` before each run. */
export async function startJudge() {
  const runs = new Map();
  function nextDraw(run, ...key) {
    const draw = run.draws.get(key.join()) ?? 0;
    run.draws.set(key.join(), draw + 1);
    return draw;
  }

  function judgement(run, tool, prompt, booking) {
    const wording = prompt.match(/Message [\d-]+\./)?.[0];
    const reply = { seed: run.seed, booking, wording, rude: prompt.includes(RUDE) };
    const named = RUBRIC.criteria.filter(({ description }) => prompt.includes(description.slice(0, 30)));
    // A tool that has the model write steps leaves the criterion's own words out of its second call.
    const levels = (named.length > 0 ? named : RUBRIC.criteria.slice(0, 1)).map((criterion) => [
      criterion,
      levelOf(reply, criterion, nextDraw(run, booking, wording, criterion.id)),
    ]);
    return JSON.stringify(FORMS[tool](levels, prompt));
  }

  /** A live target words each answer anew, and is rude where its prompt says so. */
  function answer(run, prompt, booking) {
    const version = prompt.match(/Version (\d+)\./)[1];
    const wording = `Message ${version}-${nextDraw(run, 'target', booking, version)}.`;
    return `${answerTo(booking, prompt.includes(`${BLUNT} ${booking}`))} ${wording}`;
  }

  const url = await serve(async (request, body) => {
    const run = runs.get(request.headers.authorization);
    const parts = body.messages.flatMap(({ content }) => (typeof content === 'string' ? { text: content } : content));
    const prompt = parts.map(({ text }) => text).join('\n');
    const booking = prompt.match(/for booking (B\d+)/)?.[1];
    const isTarget = prompt.includes('You answer members');
    const content = isTarget
      ? answer(run, prompt, booking)
      : judgement(run, request.url.split('/')[1], prompt, booking);
    const call = {
      parts,
      content,
      schema: body.response_format?.json_schema?.schema,
      explicit: body.prompt_cache_options?.mode === 'explicit',
      round: run.rounds + 1,
      start: performance.now(),
    };
    run.calls.push(call);
    if (run.delay > 0) await sleep(run.delay);
    call.end = performance.now();
    run.rounds = Math.max(run.rounds, call.round);
    const choice = { index: 0, message: { role: 'assistant', content }, logprobs: null, finish_reason: 'stop' };
    // A rough count, since an exact one would take CPU from the tool that is being timed. The bill is made afterwards.
    const [prompt_tokens, completion_tokens] = [prompt, content].map(({ length }) => Math.ceil(length / 4));
    const usage = { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens };
    const id = `reply-${call.start}`;
    return { body: { id, object: 'chat.completion', created: 0, model: body.model, choices: [choice], usage } };
  });

  return {
    url,
    /**
     * Starts a run: calls with this API key are answered after `delay` milliseconds, with noise if there is a `seed`.
     * Runs that share their `draws` never get the same reply twice.
     */
    reset({ delay, seed, key = 'loopback-key', draws = new Map() }) {
      const run = { delay, seed, calls: [], draws, rounds: 0 };
      runs.set(`Bearer ${key}`, run);
      return run;
    },
  };
}
