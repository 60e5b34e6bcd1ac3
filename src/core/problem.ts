/** A place in a file. The path is relative to the repository, with forward slashes; counting starts at 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Position {
  rule: string;
  severity: 'error' | 'warning';
  /** Names the criterion or case and the offending value. */
  message: string;
  /** The one thing to do about it. */
  fix: string;
  /** The offending line, and how many characters from `column` to underline. */
  excerpt?: { text: string; length: number };
}

export type KeyPath = readonly (string | number)[];

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}
