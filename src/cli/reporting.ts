import { type Command, InvalidArgumentError } from 'commander';
import type { Shell } from '../core/shell.js';
import type { Options } from '../engine/options.js';
import { EXIT_CODES, type Report } from '../model/report.js';
import { present, VIEWS, type ViewFlags } from '../report/present.js';
import { progressLine } from '../report/progress.js';
import { type Cli, examples } from './definition.js';
import { reportFile } from './report-file.js';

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
  run(options: Options, flags: Flags): Promise<Report>;
}

/** Adds a command that ends in a report, with the flags that all such commands share. */
export function reportCommand<Flags extends object>(program: Command, cli: Cli, spec: ReportCommand<Flags>): void {
  const [syntax, meaning] = spec.argument ?? ['[suite...]', 'suite files, folders, globs or names (default: all)'];
  const command = program.command(spec.name).description(spec.description).argument(syntax, meaning);
  spec.extend?.(command);
  if (!spec.offline) addRunFlags(command);
  addViewFlags(command, cli.shell)
    .option('--cache-dir <dir>', 'where judgements and outputs are stored (default: .git/rubric-gate)')
    .addHelpText('after', examples(...spec.examples))
    .action(async (suites: string[], flags: SharedFlags & Flags) => {
      const progress = progressLine(cli.shell.stderr);
      const { cacheDir, concurrency, budget, dryRun, case: cases, tag: tags } = flags;
      const written = VIEWS.flatMap((view) => flags[view] ?? []);
      const options = {
        cwd: cli.shell.cwd,
        env: cli.shell.env,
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

/** The flags that choose cases and limit spending. */
export function addRunFlags(command: Command): Command {
  return command
    .option('--case <id>', 'only this case (repeatable)', (id, ids: string[] = []) => [...ids, id])
    .option('--tag <tags>', 'only cases with one of these tags (repeatable)', (text, tags: string[] = []) => [
      ...tags,
      ...text.split(',').map((tag) => tag.trim()),
    ])
    .option('--concurrency <n>', 'most calls at once', wholeNumber)
    .option('--budget <usd>', 'stop calling models after this many dollars', dollars)
    .option('--dry-run', 'estimate calls and cost, and call nothing');
}

export function addViewFlags(command: Command, shell: Shell): Command {
  const file = reportFile(shell);
  return command
    .option('--json <file>', 'write the report as JSON', file)
    .option('--markdown <file>', 'write the pull request comment', file)
    .option('--html <file>', 'write the report as one self-contained page', file)
    .option('--junit <file>', 'write JUnit XML', file);
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

function dollars(text: string): number {
  if (!/^\$?\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Give an amount of dollars, such as 0.50.');
  return Number(text.replace('$', ''));
}
