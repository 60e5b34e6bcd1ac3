import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { writeReports } from '../report/files.js';
import { EXIT_CODES, type Report } from '../report/model.js';
import { progressLine } from '../report/progress.js';
import { renderTerminal } from '../report/terminal.js';
import { type Cli, examples } from './definition.js';
import type { Options } from './options.js';
import { reportFile } from './report-file.js';
import type { Shell } from './shell.js';

const VIEWS = ['json', 'markdown', 'html', 'junit'] as const;

export type ViewFlags = Partial<Record<(typeof VIEWS)[number], string>>;

interface SharedFlags extends ViewFlags, Pick<Options, 'cacheDir' | 'concurrency' | 'budget' | 'dryRun'> {
  case?: string[];
  tag?: string[];
}

interface ReportCommand<Flags> {
  name: string;
  description: string;
  examples: string[];
  /** What the arguments are, if not suites. */
  argument?: [syntax: string, description: string];
  /** Calls nothing, so it has no use for the flags that choose cases and limit spending. */
  offline?: boolean;
  extend?(command: Command): void;
  /** May set `baseRef` in `flags`, for the views to print. */
  run(options: Options, flags: Flags & { baseRef?: string }): Promise<Report>;
}

/** Adds a command that ends in a report, with the flags that all such commands share. */
export function reportCommand<Flags extends object>(program: Command, cli: Cli, spec: ReportCommand<Flags>): void {
  const [syntax, meaning] = spec.argument ?? ['[suite...]', 'suite files, folders, globs or names (default: all)'];
  const command = program.command(spec.name).description(spec.description).argument(syntax, meaning);
  spec.extend?.(command);
  if (!spec.offline) {
    command
      .option('--case <id>', 'only this case (repeatable)', (id, ids: string[] = []) => [...ids, id])
      .option('--tag <tags>', 'only cases with one of these tags (repeatable)', (text, tags: string[] = []) => [
        ...tags,
        ...text.split(',').map((tag) => tag.trim()),
      ])
      .option('--concurrency <n>', 'most calls at once', wholeNumber)
      .option('--budget <usd>', 'stop calling models after this many dollars', dollars)
      .option('--dry-run', 'estimate calls and cost, and call nothing');
  }
  addViewFlags(command, cli.shell)
    .option('--cache-dir <dir>', 'where judgements and outputs are stored (default: .git/rubric-gate)')
    .addHelpText('after', examples(...spec.examples))
    .action(async (suites: string[], flags: SharedFlags & Flags & { baseRef?: string }) => {
      const progress = progressLine(cli.shell.stderr);
      const { cacheDir, concurrency, budget, dryRun, case: cases, tag: tags } = flags;
      const written = VIEWS.flatMap((view) => flags[view] ?? []);
      const options = {
        suites,
        cases,
        tags,
        cacheDir,
        concurrency,
        budget,
        dryRun,
        written,
        onProgress: progress.update,
      };
      const report = await spec.run(options, flags).finally(progress.clear);
      await present(report, flags, cli.shell);
      cli.exitCode = EXIT_CODES[report.status];
    });
}

export function addViewFlags(command: Command, shell: Shell): Command {
  const file = reportFile(shell);
  return command
    .option('--json <file>', 'write the report as JSON', file)
    .option('--markdown <file>', 'write the pull request comment', file)
    .option('--html <file>', 'write the report as one self-contained page', file)
    .option('--junit <file>', 'write JUnit XML', file);
}

/** Prints the terminal view, and writes the views that the flags ask for. */
export async function present(report: Report, flags: ViewFlags & { baseRef?: string }, shell: Shell): Promise<void> {
  const { stdout, env, cwd } = shell;
  const { baseRef } = flags;
  const colour = env.FORCE_COLOR
    ? env.FORCE_COLOR !== '0'
    : Boolean(stdout.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
  stdout.write(renderTerminal(report, { colour, columns: stdout.columns, baseRef }));
  const files = Object.fromEntries(VIEWS.map((view) => [view, flags[view] && resolve(cwd, flags[view])]));
  await writeReports(report, { ...files, baseRef });
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

function dollars(text: string): number {
  if (!/^\$?\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Give an amount of dollars, such as 0.50.');
  return Number(text.replace('$', ''));
}
