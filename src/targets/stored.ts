import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Dated, Failure, Outcome } from '../core/outcome.js';
import type { Answer } from '../model/suite.js';
import { answerSchema, converted, hasOutput, type SentCase, sentCase } from './answer.js';
import type { Context, Request } from './types.js';

type Made = Answer | Failure;

/** An application that makes its own model calls. */
export interface Producer {
  /** Names all that the outputs depend on. */
  origin(): string;
  verbatim: boolean;
  /** Whether it may run without some of the user's git-ignored files. What it then makes is stored apart. */
  mayLack?(): boolean;
  /** Gets ready, once. Outputs made under the `doubt` that it gives are not stored. */
  start(): Promise<{ produce(requests: Request[]): Promise<Made>[]; doubt?: string; lacking?: boolean }>;
}

interface Job {
  request: Request;
  settle(made: Made): void;
}

const STORED_FORMAT = 'target-output/1';
const NOT_STORED: Failure = { failure: 'not_stored', message: 'The target was not run, and its output is not stored.' };
const storedSchema = answerSchema.refine(hasOutput);

/** Answers from the store, and has the producer make the rest, within the budget. */
export class StoredAnswers {
  /** The producer's, once a first output has been made under it. */
  doubt?: string;
  /** Some first output was made without those files. */
  lacked = false;
  private started?: ReturnType<Producer['start']>;
  private readonly unstored = new Map<string, Dated<Answer>>();

  constructor(
    private readonly producer: Producer,
    private readonly context: Context,
  ) {}

  generate(requests: readonly Request[]): Promise<Outcome<Answer>>[] {
    const { store, runtime } = this.context;
    const origin = this.producer.origin();
    const jobs: Job[] = [];
    const outcomes = requests.map(async (request) => {
      const sent = sentCase(request.testCase);
      const key = digest(STORED_FORMAT, origin, sent, request.draw.sample);
      const known = store.get(key, storedSchema) ?? this.unstored.get(key);
      if (known) return this.reread(known, sent);
      const apart = (): string => digest(key, 'lacking');
      const lacking = this.producer.mayLack?.() && store.get(apart(), storedSchema);
      this.lacked ||= Boolean(lacking) && request.draw.sample === '';
      if (lacking) return this.reread(lacking, sent);
      if (request.draw.storedOnly) return NOT_STORED;
      return runtime.answers.share(key, async () => {
        const made = await new Promise<Made>((settle) => jobs.push({ request, settle }));
        if ('failure' in made) return made;
        const site = await this.started;
        if (!site?.doubt) return store.put(site?.lacking ? apart() : key, made);
        this.unstored.set(key, { value: made, epoch: store.epoch });
        return { value: made, epoch: store.epoch };
      });
    });
    void this.work(jobs);
    return outcomes;
  }

  /** The store may hold messages in a form that is converted today. */
  private reread({ value, epoch }: Dated<Answer>, sent: SentCase): Outcome<Answer> {
    const answer = converted(value, sent, this.producer.verbatim);
    return 'failure' in answer ? answer : { value: answer, epoch };
  }

  private async work(jobs: Job[]): Promise<void> {
    const { llm, name, untrusted, dryRun } = this.context;
    const fail = (failure: Failure): void => {
      for (const { settle } of jobs.splice(0)) settle(failure);
    };
    const failureOf = (error: unknown): Failure => ({ failure: 'error', message: messageOf(error) });
    if (untrusted && !dryRun) return fail({ failure: 'error', message: untrusted });
    while (jobs.length > 0) {
      const grants = await llm.reserve(name, jobs.length);
      if ('failure' in grants) return fail(grants);
      const batch = jobs.splice(0, grants.length);
      this.started ??= this.producer.start();
      const answers = this.started.then(({ produce, doubt, lacking = false }) => {
        if (batch.some(({ request }) => request.draw.sample === '')) [this.doubt, this.lacked] = [doubt, lacking];
        return produce(batch.map(({ request }) => request));
      });
      for (const [index, { settle }] of batch.entries()) {
        const made = answers.then((all) => all[index] as Promise<Made>).catch(failureOf);
        void made.then((answer) => {
          grants[index]?.('failure' in answer ? undefined : answer.cost_usd);
          settle(answer);
        });
      }
    }
  }
}
