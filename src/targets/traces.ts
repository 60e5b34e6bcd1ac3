// What programs log and send in a verbose run. It is kept apart from their answers, since those are stored.
import type { LoggedCall } from '../calls/call-log.js';
import { type EndedTrial, Observer, type ObserverOptions, type Trial } from '../calls/observer.js';
import { remember } from '../core/remember.js';

const LONGEST_LOG = 1_000_000;

/** Nothing in it is masked yet. */
export class RawTrace {
  /** A list of calls for each attempt at the trial. */
  readonly attempts: { readonly calls: LoggedCall[] }[] = [];
  private printed = '';

  readonly print = (text = ''): void => {
    if (this.printed.length <= LONGEST_LOG) this.printed += text;
  };

  /** A long log is cut at the end of a line, since half of a key would not be masked. */
  get log(): string {
    const { printed } = this;
    if (printed.length <= LONGEST_LOG) return printed;
    return `${printed.slice(0, printed.lastIndexOf('\n', LONGEST_LOG) + 1)}[… the rest is left out …]`;
  }
}

export class Traces {
  private readonly all = new Map<string, RawTrace>();

  /** Without a trial, it is the trace of all that belongs to no one case. */
  of(suiteFile: string, trial?: Trial): RawTrace {
    return remember(this.all, JSON.stringify([suiteFile, trial?.caseId, trial?.sample]), () => new RawTrace());
  }
}

/** Also hands each trial's calls to its trace. */
export class TracingObserver extends Observer {
  private readonly traces = new Map<string, RawTrace>();

  constructor(
    options: ObserverOptions,
    private readonly traceOf: (trial?: Trial) => RawTrace,
  ) {
    super(options);
    traceOf().attempts.push(this.untied);
  }

  override begin(trial: Trial): string {
    const tag = super.begin(trial);
    this.traces.set(tag, this.traceOf(trial));
    return tag;
  }

  override async end(tag: string): Promise<EndedTrial> {
    const ended = await super.end(tag);
    this.traces.get(tag)?.attempts.push(ended.log);
    return ended;
  }
}
