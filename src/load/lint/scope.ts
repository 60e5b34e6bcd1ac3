import type { KeyPath, Position, Problem } from '../../core/problem.js';
import { RULES, type Rule } from '../../core/rules.js';
import { count, grouped } from '../../core/text.js';

export type Place = Position & Pick<Problem, 'excerpt'>;

/** Finds a key or its value. A path that is not in the file leads to the nearest part that is. */
export type Locate = (path: KeyPath, part?: 'key' | 'value') => Place;

const MOST_PER_RULE = 100;

/** Gathers problems. Past a hundred of one rule it only counts, so a broken export of any size stays readable. */
export class ProblemList {
  /** How many errors there have been, listed or not. */
  errors = 0;
  private readonly problems: Problem[] = [];
  private readonly counts = new Map<Rule, number>();
  private readonly firstUnlisted = new Map<Rule, Place>();

  add(rule: Rule, message: string, fix: string, place: () => Place): void {
    const seen = (this.counts.get(rule) ?? 0) + 1;
    this.counts.set(rule, seen);
    if (RULES[rule] === 'error') this.errors++;
    if (seen <= MOST_PER_RULE) this.problems.push({ rule, severity: RULES[rule], ...place(), message, fix });
    else if (seen === MOST_PER_RULE + 1) this.firstUnlisted.set(rule, place());
  }

  sorted(): Problem[] {
    const unlisted = [...this.firstUnlisted].map(([rule, { file, line, column }]): Problem => {
      const total = this.counts.get(rule) ?? 0;
      const message = `${count(total - MOST_PER_RULE, 'more problem')} of this kind, ${grouped(total)} in all`;
      return {
        rule,
        severity: RULES[rule],
        file,
        line,
        column,
        message,
        fix: 'Fix those listed, then validate again.',
      };
    });
    // One file may be read twice, as cases and as calibration.
    const distinct = new Map(this.problems.map((p) => [`${p.file}:${p.line}:${p.column}:${p.message}`, p]));
    return [...distinct.values(), ...unlisted].sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}

/** A part of a file that a rule looks at. Rules name key paths; these become positions only when one reports. */
export class Scope {
  constructor(
    readonly problems: ProblemList,
    private readonly locate: Locate,
    private readonly path: KeyPath = [],
    /** Worded only if there is a problem, since every row of a file has a scope. */
    private readonly subject?: () => string,
  ) {}

  at(...keys: KeyPath): Scope {
    return new Scope(this.problems, this.locate, [...this.path, ...keys], this.subject);
  }

  /** Messages from the new scope start with what they are about, such as `criterion "tone"`. */
  about(subject: string): Scope {
    const outer = this.subject;
    return new Scope(this.problems, this.locate, this.path, () => (outer ? `${outer()}, ${subject}` : subject));
  }

  place(part?: 'key' | 'value'): Place {
    return this.locate(this.path, part);
  }

  report(rule: Rule, message: string, fix: string, part?: 'key' | 'value'): void {
    this.problems.add(rule, this.subject ? `${this.subject()}: ${message}` : message, fix, () => this.place(part));
  }
}

export function positionOf({ file, line, column }: Place): Position {
  return { file, line, column };
}
