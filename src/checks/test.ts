import { parseJson } from '../core/json.js';
import { parsePath, valueAt } from '../core/json-path.js';
import { isFields } from '../core/values.js';
import type { Case } from '../model/suite.js';
import type { Subject } from './subject.js';

/** The answer is not of a kind that the check can read. That fails the check with or without `not`. */
export class Unreadable {
  constructor(readonly reason: string) {}
}

export type Fault = string | Unreadable | undefined;

/** A check made ready to run on many answers. */
export interface Test {
  /** Why the check does not hold, or undefined when it does. */
  fault(subject: Subject): Fault;
  /** What was found when it holds: the reason for failing under `not`. */
  met(subject: Subject): string;
  /** What the check needs from a case and this one does not have. */
  lacks?(testCase: Case): string | undefined;
}

/** The part of an answer that a check looks at: the whole output, or the value at its `path`. */
export class Focus {
  readonly name: string;
  private readonly path;

  constructor(written: string | undefined) {
    this.name = written ?? 'the output';
    this.path = written === undefined ? undefined : parsePath(written);
  }

  value(subject: Subject): unknown {
    if (!this.path) return subject.output ?? '';
    if (subject.json === undefined) return new Unreadable(subject.whyNotJson);
    const value = valueAt(subject.json, this.path);
    return value === undefined ? new Unreadable(`${this.name} is missing`) : value;
  }

  /** What a check with no `value` compares with: `expected`, or the same path in it when it has parts. */
  expected({ expected }: Case): unknown {
    const parsed = this.path && parseJson(expected);
    return this.path && (isFields(parsed) || Array.isArray(parsed)) ? valueAt(parsed, this.path) : expected;
  }

  /** The `lacks` of a check that falls back on `expected` unless it was given a value. */
  needsExpected(given: unknown): Test['lacks'] {
    if (given !== undefined) return undefined;
    const need = this.path ? `"expected" value for ${this.name}` : '"expected"';
    return (testCase) => {
      const expected = this.expected(testCase);
      return expected === undefined || expected === '' ? need : undefined;
    };
  }
}
