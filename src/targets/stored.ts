import * as z from 'zod';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { type Dated, type Failure, failed } from '../core/outcome.js';
import { InFlight, remember } from '../core/remember.js';
import { asList } from '../core/values.js';
import { callSummarySchema } from '../model/calls.js';
import type { Answer, Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { answerSchema, converted, hasOutput, sentCase } from './answer.js';
import { Inputs } from './inputs.js';
import type { Context, Generated, Request } from './types.js';

/** An application that makes its own model calls. */
export interface Producer {
  /** Names all that the outputs depend on. */
  origin(): string;
  /** Set where base is rebuilt in head's job: head's suite. Such outputs are no record. */
  rebuiltBeside?: Suite;
  /** One promise for each request. `exposure` is as in `Generated`. */
  produce(requests: Request[]): Promise<Promise<Produced>[]>;
}

export interface Produced {
  made: Answer | Failure;
  exposure?: string;
}

interface Job {
  request: Request;
  settle(produced: Produced): void;
}

const STORED_FORMAT = 'target-output/1';
const NOT_STORED: Failure = { failure: 'not_stored', message: 'The target was not run, and its output is not stored.' };
const storedSchema = answerSchema.extend({ calls: callSummarySchema.optional() }).refine(hasOutput);
const markSchema = z.literal(true);
const rebuiltSchema = z.object({ answer: storedSchema, doubt: z.string().optional() });

/** An answer that was made from old replies cannot show how good the application is today. */
function dated<Kept extends Dated<Answer>>(kept: Kept): Kept {
  return { ...kept, epoch: kept.value.calls?.replayed ?? kept.epoch };
}

/** Answers from the store, and has the producer make the rest, within the budget. */
export class StoredAnswers {
  private readonly discarded = new Map<string, boolean>();
  private headFiles?: string;

  constructor(
    private readonly producer: Producer,
    private readonly settings: TargetSettings,
    private readonly context: Context,
  ) {}

  generate(requests: readonly Request[]): Promise<Generated>[] {
    const origin = this.producer.origin();
    // Two sides with one fingerprint must share one output, even when they ask at the same moment. A failure is not
    // stored, so it is kept here.
    const shared = this.context.runtime.once(['answers'], () => new InFlight<Generated>(failed));
    const jobs: Job[] = [];
    const outcomes = requests.map(async (request) => {
      const sent = sentCase(request.testCase);
      const key = digest(STORED_FORMAT, origin, sent, request.draw.sample, ...asList(request.testCase.user));
      const known = request.draw.rerun ? undefined : this.read(key);
      // The store may hold messages in a form that is converted today.
      const answer = known && converted(known.value, sent, this.settings.reply === 'promptfoo');
      if (answer && 'failure' in answer) return answer;
      if (answer)
        return dated({ ...known, value: known.value.calls ? { ...answer, calls: known.value.calls } : answer });
      if (request.draw.storedOnly) return shared.get(key) ?? NOT_STORED;
      return shared.share(key, async () =>
        this.write(key, await new Promise<Produced>((settle) => jobs.push({ request, settle }))),
      );
    });
    void this.work(jobs);
    return outcomes;
  }

  /** No later run uses the outputs that these runs made. */
  discard(epochs: Iterable<string>): void {
    for (const epoch of epochs) this.context.store.put(this.markOf(epoch), true);
  }

  private markOf(epoch: string): string {
    return digest(STORED_FORMAT, 'discarded', this.producer.origin(), epoch);
  }

  /** Where a rebuilt base keeps an output. One that head's work may have reached is kept for this change alone. */
  private rebuiltKey(key: string, isExposed: boolean): string | undefined {
    const head = this.producer.rebuiltBeside;
    if (!head) return undefined;
    this.headFiles ??= new Inputs(head, { inputs: (head.target ?? this.settings).inputs }, () => []).fingerprint;
    return digest(key, 'borrowed', head.target?.setup, isExposed && this.headFiles);
  }

  private read(key: string): (Dated<Answer> & Pick<Generated, 'exposure' | 'recorded'>) | undefined {
    const { store } = this.context;
    const isDiscarded = (epoch: string): boolean =>
      remember(this.discarded, epoch, () => store.get(this.markOf(epoch), markSchema) !== undefined);
    const recorded = store.get(key, storedSchema, isDiscarded);
    if (recorded) return { ...recorded, recorded: this.producer.rebuiltBeside !== undefined };
    for (const isExposed of [true, false]) {
      const apart = this.rebuiltKey(key, isExposed);
      const rebuilt = apart && store.get(apart, rebuiltSchema, isDiscarded);
      if (rebuilt) return { value: rebuilt.value.answer, epoch: rebuilt.epoch, exposure: rebuilt.value.doubt };
    }
    return undefined;
  }

  private write(key: string, { made, exposure }: Produced): Generated {
    const { store } = this.context;
    if ('failure' in made) return { ...made, exposure };
    const apart = this.rebuiltKey(key, exposure !== undefined);
    store.put(apart ?? key, apart ? { answer: made, doubt: exposure } : made);
    return dated({ value: made, epoch: store.epoch, exposure });
  }

  private async work(jobs: Job[]): Promise<void> {
    const { llm, name, untrusted, dryRun } = this.context;
    const fail = (failure: Failure): void => {
      for (const { settle } of jobs.splice(0)) settle({ made: failure });
    };
    const failureOf = (error: unknown): Produced => ({ made: { failure: 'error', message: messageOf(error) } });
    if (untrusted && !dryRun) return fail({ failure: 'error', message: untrusted });
    while (jobs.length > 0) {
      const grants = await llm.reserve(name, jobs.length);
      if ('failure' in grants) return fail(grants);
      const batch = jobs.splice(0, grants.length);
      const answers = this.producer.produce(batch.map(({ request }) => request));
      for (const [index, { settle }] of batch.entries()) {
        const pending = answers.then((all) => all[index] as Promise<Produced>).catch(failureOf);
        void pending.then((produced) => {
          const answer: Answer = 'failure' in produced.made ? {} : produced.made;
          grants[index]?.(answer.cost_usd, answer.calls?.replayed !== undefined);
          settle(produced);
        });
      }
    }
  }
}
