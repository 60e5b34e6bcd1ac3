import type { KeyPath, Position, Problem } from '../../core/problem.js';
import { RULES, type Rule } from '../../core/rules.js';
import { count, grouped } from '../../core/text.js';
import { didYouMean, quote } from '../../core/wording.js';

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

  /** A place that is costly to find can be given as a function, which is called only if the problem is listed. */
  add(rule: Rule, message: string, fix: string, at: Place | (() => Place)): void {
    const place = (): Place => (typeof at === 'function' ? at() : at);
    const seen = (this.counts.get(rule) ?? 0) + 1;
    this.counts.set(rule, seen);
    if (RULES[rule] === 'error') this.errors++;
    if (seen <= MOST_PER_RULE) this.problems.push({ rule, severity: RULES[rule], ...place(), message, fix });
    else if (seen === MOST_PER_RULE + 1) this.firstUnlisted.set(rule, place());
  }

  sorted(): Problem[] {
    const unlisted = [...this.firstUnlisted].map(([rule, place]): Problem => {
      const total = this.counts.get(rule) ?? 0;
      const message = `${count(total - MOST_PER_RULE, 'more problem')} of this kind, ${grouped(total)} in all`;
      const fix = 'Fix those listed, then validate again.';
      return { rule, severity: RULES[rule], ...positionOf(place), message, fix };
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

  /** Reports an unknown name. The fix is to use `meant` if there is such a suggestion, and `otherwise` if not. */
  suggest(rule: Rule, message: string, meant: string | undefined, otherwise: string, part?: 'key' | 'value'): void {
    const fix = meant ? `${part === 'key' ? 'Rename' : 'Change'} it to ${quote(meant)}.` : otherwise;
    this.report(rule, message + didYouMean(meant), fix, part);
  }
}

export function positionOf({ file, line, column }: Place): Position {
  return { file, line, column };
}

/** The place for a problem with a whole file. */
export function topOf(file: string): Position {
  return { file, line: 1, column: 1 };
}

/** A scope whose problems are all placed at the top of a file. With no list, they go unreported. */
export function fileScope(file: string, problems = new ProblemList()): Scope {
  return new Scope(problems, () => topOf(file));
}
