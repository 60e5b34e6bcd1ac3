import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '../http/retry.js';
import { readError } from '../llm/protocols/protocol.js';
import type { Answer } from '../model/suite.js';
import type { EndedTrial, Observer, Trial, Untied } from './observer.js';
import { eventsIn } from './reading.js';
import type { Outage } from './reply.js';

export type Made = Answer | Outage;

/** Has the program answer these cases, each under its tag. No promise rejects. */
export type Ask<T> = (trials: (T & { tag: string })[]) => Promise<Made>[];

const ATTEMPTS = 3;
const FILTER_CODES = ['content_filter', 'content_policy_violation'];

/** Whether the provider's content filter rejected the trial's last call. */
function wasFiltered({ log }: EndedTrial): boolean {
  const reply = log.calls.at(-1)?.reply;
  return reply?.isRejection === true && FILTER_CODES.includes(readError(eventsIn(reply.body.toString())).code);
}

/** A replayed reply may name something that the provider has since forgotten, as `previous_response_id` does. */
function mayHaveExpired({ settled }: EndedTrial, untied?: Untied): boolean {
  const chained = untied?.rejectedAfterReplay.some(({ request }) => request.identity.body.previous_response_id);
  return settled.rejectedAfterReplay.length > 0 || chained === true;
}

/**
 * One promise for each trial: its answer with what its calls show, or the provider's failure if one stands. A trial
 * that a passing failure cut short is run again.
 */
export function observeTrials<T extends Trial>(
  observer: Observer,
  trials: T[],
  ask: Ask<T>,
  attempt = 1,
): Promise<Made>[] {
  const tagged = trials.map((trial) => ({ ...trial, tag: observer.begin(trial) }));
  const endings = ask(tagged).map(async (asked, index) => {
    const trial = tagged[index] as T & { tag: string };
    return { trial, said: await asked, ended: await observer.end(trial.tag) };
  });
  // An untied call may be any trial's, so what one of them sent is known only when all have ended.
  let settling: Promise<Untied> | undefined;
  const settleUntied = async (): Promise<Untied> =>
    observer.settleUntied((await Promise.all(endings)).every(({ said }) => !('failure' in said)));

  const results = endings.map(async (ending): Promise<{ made: Made } | { again: T; at: number }> => {
    const { trial, said, ended } = await ending;
    if (observer.hasUntied) settling ??= settleUntied();
    const untied = await settling;
    const lost = untied?.failed && untied.failed.at < ended.endedAt ? untied.failed.reply.outage : undefined;
    const made = ended.outage ?? lost ?? said;
    if (!trial.live && mayHaveExpired(ended, untied)) return { again: { ...trial, live: true }, at: 0 };
    if (!('failure' in made)) return { made: observer.complete(made, ended, untied) };
    const { retryAt, ...failure } = made;
    if (failure.failure === 'crashed' && wasFiltered(ended)) return { made: { ...failure, failure: 'filtered' } };
    return retryAt !== undefined && attempt < ATTEMPTS ? { again: trial, at: retryAt } : { made: failure };
  });

  // All together, so that a command starts once for them.
  let retries: Promise<Map<T, Promise<Made> | undefined>> | undefined;
  async function retry(): NonNullable<typeof retries> {
    const wanted = (await Promise.all(results)).filter((result) => 'again' in result);
    await sleep(wanted.reduce((wait, { at }) => Math.max(wait, at - Date.now()), backoffMs(attempt)));
    const again = wanted.map((result) => result.again);
    const made = observeTrials(observer, again, ask, attempt + 1);
    return new Map(again.map((trial, index) => [trial, made[index]]));
  }
  return results.map(async (pending) => {
    const result = await pending;
    if ('made' in result) return result.made;
    retries ??= retry();
    return (await retries).get(result.again) as Promise<Made>;
  });
}

/** The hashes of the requests that a trial makes, up to the first that fails. */
export async function requestsOf<T extends Trial>(observer: Observer, trial: T, ask: Ask<T>): Promise<string[]> {
  const tag = observer.begin(trial);
  await ask([{ ...trial, tag }])[0];
  const calls = [...observer.untied.calls, ...(await observer.end(tag)).log.calls];
  const failed = calls.findIndex(({ reply }) => reply.outage);
  return calls.slice(0, failed < 0 ? undefined : failed + 1).map(({ request }) => request.hash);
}
