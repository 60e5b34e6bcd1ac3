import { OutsideRepository } from './errors.js';
import type { KeyPath, Position, Problem } from './problem.js';
import { RULES, type Rule } from './rules.js';

/** A setting that cannot work as written. `key` leads to it from the check or target that holds it. */
export class BadSetting extends Error {
  constructor(
    readonly rule: Rule,
    message: string,
    readonly fix: string,
    readonly key: KeyPath = [],
  ) {
    super(message);
  }

  problemAt(position: Position): Problem {
    return { ...position, rule: this.rule, severity: RULES[this.rule], message: this.message, fix: this.fix };
  }
}

/** What a validating step threw, as a bad setting. Any other error is a bug, and is thrown again. */
export function asBadSetting(error: unknown, key: KeyPath = []): BadSetting {
  if (error instanceof BadSetting) return error;
  if (!(error instanceof OutsideRepository)) throw error;
  return new BadSetting('outside-repository', error.message, 'Use a file inside the repository.', key);
}
