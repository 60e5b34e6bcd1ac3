import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { messageOf, RunError, UsageError } from '../core/errors.js';
import { hasErrors, type Problem } from '../core/problem.js';
import type { Shell } from '../core/shell.js';
import type { Options } from '../engine/options.js';
import { fromWorkspace, type Workspace } from '../engine/workspace.js';
import { EXIT_CODES, noUsage, type Status, type Usage } from '../model/report.js';
import { fenced } from '../report/markdown-text.js';
import type { ViewFlags } from '../report/present.js';
import { renderProblems } from '../report/problems.js';
import { harmless } from '../report/safe-text.js';

/** What a command that writes files, rather than a report on suites, did. */
export interface FileOutcome {
  /** Absolute paths. */
  written?: string[];
  problems?: Problem[];
  /** What to tell the user, after the problems. */
  summary?: string;
  /** Goes alone to standard output, so that it can be piped; the rest then goes to standard error. */
  content?: string;
  /** For a command that calls a model. */
  usage?: Usage;
}

type FileCommand<Flags> = (args: string[], flags: Flags, shell: Shell) => Promise<FileOutcome>;

/** The action of a command that writes files: it loads the command, runs it and reports what it did. */
export function writing<Flags>(load: () => Promise<FileCommand<Flags>>) {
  return async (args: string[], flags: Flags & ViewFlags, shell: Shell, command: string): Promise<number> => {
    const act = await load();
    try {
      const outcome = await act(args, flags, shell);
      const status = hasErrors(outcome.problems ?? []) ? 'invalid' : 'pass';
      const text = describe(outcome);
      if (outcome.content !== undefined) shell.stdout.write(outcome.content);
      (outcome.content === undefined ? shell.stdout : shell.stderr).write(text);
      record(command, shell, flags, { status, text, ...outcome });
      return EXIT_CODES[status];
    } catch (error) {
      const status = error instanceof UsageError ? 'invalid' : 'error';
      record(command, shell, flags, { status, text: messageOf(error), errors: [messageOf(error)] });
      throw error;
    }
  };
}

/** Runs `act` on the loaded suites. If they have errors, those are the outcome. */
export async function withValidSuites(
  options: Options,
  act: (workspace: Workspace) => Promise<FileOutcome>,
): Promise<FileOutcome> {
  const { report, value } = await fromWorkspace(options, act);
  return { usage: report.usage, ...(value ?? { problems: report.problems }) };
}

function describe({ problems = [], summary }: FileOutcome): string {
  const parts = [renderProblems(problems, { colour: false }), summary && `${harmless(summary)}\n`];
  return parts.filter(Boolean).join('\n');
}

function record(
  command: string,
  { cwd }: Shell,
  { json, markdown }: ViewFlags,
  result: FileOutcome & { status: Status; text: string; errors?: string[] },
): void {
  const { status, text, problems = [], errors = [], written = [], usage = noUsage() } = result;
  const files = written.map((path) => relative(cwd, path));
  const report = { version: 1, command, status, problems, errors, usage, suites: [], files };
  if (json) writeFile(resolve(cwd, json), `${JSON.stringify(report, null, 2)}\n`, 'w');
  if (markdown) writeFile(resolve(cwd, markdown), `${fenced(text.trimEnd(), 'text')}\n`, 'w');
}

/** With the flag `wx`, an existing file or link is never written through. */
export function writeFile(path: string, text: string, flag: 'w' | 'wx' = 'wx'): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw new RunError(`Could not write ${path} (${messageOf(error)}). Choose a place that can be written to.`);
  }
}

export function isTaken(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

export function alreadyHolds(path: string, text: string): boolean {
  return existsSync(path) && statSync(path).isFile() && readFileSync(path, 'utf8') === text;
}
