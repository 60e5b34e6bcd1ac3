import { digest } from '../core/hash.js';
import type { Failure, Outcome } from '../core/outcome.js';
import type { Answer } from '../model/suite.js';
import type { Store } from '../store/store.js';
import { answerSchema, type SentCase, sentCase } from './answer.js';
import type { Request, TargetOptions } from './target.js';

/** Starts making an answer for each case. The promises never reject. */
export type Producer = (cases: SentCase[]) => Promise<Answer | Failure>[];

const STORED_FORMAT = 'target-output/1';
const NOT_STORED: Failure = { failure: 'not_stored', message: 'The target was not run, and its output is not stored.' };

/** Two sides with one fingerprint must share one output, even when they ask at the same moment. */
const underWay = new WeakMap<Store, Map<string, Promise<Outcome<Answer>>>>();

/** Answers from the store, and has `produce` make the rest. `origin` names all that the outputs depend on. */
export function storedOrMade(
  requests: readonly Request[],
  origin: string,
  produce: Producer,
  { store, dryRun }: TargetOptions,
): Promise<Outcome<Answer>>[] {
  const pending = underWay.get(store) ?? new Map<string, Promise<Outcome<Answer>>>();
  underWay.set(store, pending);
  const missing = new Map<string, SentCase>();
  const lookups = requests.map(({ testCase, draw }) => {
    const sent = sentCase(testCase);
    const key = digest(STORED_FORMAT, origin, sent, draw.sample);
    const known = store.get(key, answerSchema) ?? (draw.storedOnly || dryRun ? NOT_STORED : pending.get(key));
    if (!known) missing.set(key, sent);
    return { key, known };
  });

  const answers = missing.size > 0 ? produce([...missing.values()]) : [];
  for (const [index, key] of [...missing.keys()].entries()) {
    const saved = (answers[index] as Promise<Answer | Failure>).then((answer) => {
      pending.delete(key);
      return 'failure' in answer ? answer : store.put(key, answer);
    });
    pending.set(key, saved);
  }
  return lookups.map(async ({ key, known }) => known ?? (pending.get(key) as Promise<Outcome<Answer>>));
}
