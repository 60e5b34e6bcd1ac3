// What programs log and send in a verbose run. It is kept apart from their answers, since those are stored.
import type { CallLog } from '../calls/call-log.js';
import type { Trial } from '../calls/observer.js';
import { remember } from '../core/remember.js';

const LONGEST_LOG = 1_000_000;

/** Nothing in it is masked yet. */
export class RawTrace {
  /** The calls of each attempt at the trial. */
  readonly attempts: CallLog[] = [];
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
