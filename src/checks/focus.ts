import { parsePath, select } from '../core/json-path.js';
import { asText } from '../core/text.js';
import { isFields } from '../core/values.js';
import type { Case } from '../model/suite.js';
import { type AnswerView, parseUnrounded } from './answer-view.js';
import { type Mismatch, type Test, Unreadable } from './definition.js';

/** The part of an answer that a check looks at: the whole output, or the value at its `path`. */
export class Focus {
  readonly name: string;
  private readonly path;

  /** A check that `searches` looks in every reply of a conversation that is graded whole, and not only the last. */
  constructor(
    written: string | undefined,
    private readonly searches = false,
  ) {
    this.name = written ?? 'the output';
    this.path = written === undefined ? undefined : parsePath(written);
  }

  value(answer: AnswerView): unknown {
    if (!this.path) return this.searches && answer.testCase.grade ? answer.spoken : (answer.output ?? '');
    if (answer.json === undefined) return new Unreadable(answer.whyNotJson);
    const value = select(answer.unrounded, this.path);
    return value === undefined ? new Unreadable(`${this.name} is missing`) : value;
  }

  /** The `mismatch` of a check that reads this part as text. */
  onText(mismatch: (text: string, answer: AnswerView) => Mismatch): Test['mismatch'] {
    return (answer) => {
      const value = this.value(answer);
      return value instanceof Unreadable ? value : mismatch(asText(value), answer);
    };
  }

  /** What a check with no `value` compares with: `expected`, or the same path in it when it has parts. */
  expected({ expected }: Case): unknown {
    const parsed = this.path && parseUnrounded(expected);
    return this.path && (isFields(parsed) || Array.isArray(parsed)) ? select(parsed, this.path) : expected;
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
