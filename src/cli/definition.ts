import type { Command } from 'commander';
import type { Shell } from '../core/shell.js';

/** A command's process, and the exit code that it settles on. */
export interface Cli {
  shell: Shell;
  exitCode: number;
}

/** Adds one command to the program. It may throw `UsageError` or `RunError`. */
export type CommandDefinition = (program: Command, cli: Cli) => void;

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rubric-gate ${line}`).join('\n')}`;
}
