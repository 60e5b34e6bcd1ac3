import { InvalidArgumentError } from 'commander';
import { RunError, UsageError } from '../core/errors.js';
import type { Shell } from '../core/shell.js';
import { count } from '../core/text.js';
import type { LabelOptions } from '../engine/label.js';
import { usageText } from '../report/outline/figures.js';
import { progressLine } from '../report/progress.js';
import { type CommandDefinition, examples } from './definition.js';
import { type FileOutcome, fileAction } from './file-command.js';
import { pageFile } from './page-file.js';
import { addRunFlags, wholeNumber } from './reporting.js';

interface Flags extends Pick<LabelOptions, 'count' | 'cacheDir' | 'concurrency' | 'budget' | 'dryRun'> {
  out: string;
  case?: string[];
  tag?: string[];
}

const DEFAULT_FILE = 'rubric-label.html';
/** Enough for figures that mean something, and about a quarter of an hour's work. */
const DEFAULT_COUNT = 30;
const MOST_OUTPUTS = 1000;

function outputCount(text: string): number {
  if (wholeNumber(text) > MOST_OUTPUTS) throw new InvalidArgumentError(`Give at most ${MOST_OUTPUTS}.`);
  return Number(text);
}

export const labelCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('label')
    .description('write an offline page for labelling outputs, to calibrate the judge with')
    .argument('[suite]', "a suite's file or name (default: the only one with a rubric)")
    .option('-o, --out <file>', 'where the page goes', DEFAULT_FILE)
    .option('--count <n>', 'how many outputs to label', outputCount, DEFAULT_COUNT)
    .addHelpText('after', examples('label', 'label refunds --count 50', 'label refunds --case late-return'));
  fileAction<Flags>(addRunFlags(command), cli, (suites, flags) => writePage(cli.shell, suites, flags));
};

async function writePage({ cwd, env, stderr }: Shell, suites: string[], flags: Flags): Promise<FileOutcome> {
  const { label } = await import('../engine/label.js');
  const { isLabelPage, renderLabelPage } = await import('../report/label/page.js');
  const { out, case: cases, tag: tags, ...rest } = flags;
  const file = pageFile(cwd, out, { name: 'labelling', defaultFile: DEFAULT_FILE, matches: isLabelPage });
  const progress = progressLine(stderr);
  const options = { ...rest, cwd, env, suites, cases, tags, written: [file.path], onProgress: progress.update };
  const { report, page } = await label(options).finally(progress.clear);

  const { status, problems, errors, notes, usage, estimate } = report;
  if (errors.length > 0) throw new (status === 'invalid' ? UsageError : RunError)(errors.join('\n'));
  if (!page) {
    const summary = estimate && status === 'pass' ? `Dry run: it would take ${usageText(estimate)}.` : '';
    return { written: [], problems, summary, usage };
  }
  const chosen = `Chose ${count(page.items.length, 'output')} of ${page.suite.name} to label (${usageText(usage)}).`;
  const summary = [chosen, ...notes, file.write(await renderLabelPage(page))].join('\n');
  return { written: [file.path], problems, summary, usage };
}
