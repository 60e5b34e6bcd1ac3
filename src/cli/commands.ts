// Every command, in the order of the help. What only one command needs is loaded when that one runs.
import { Option } from 'commander';
import type { Shell } from '../core/shell.js';
import { blame } from '../engine/blame.js';
import type { Options } from '../engine/options.js';
import { check, merge } from '../engine/pipeline.js';
import { run } from '../engine/run.js';
import { parseShard } from '../engine/shard.js';
import { validate } from '../engine/validate.js';
import { STARTER_MODEL, TEMPLATE_NAMES } from '../init/template.js';
import { accept } from './accept.js';
import { writing } from './file-command.js';
import { dollars, realReason, repeated, repeatedList, wholeNumber, wholeNumberUpTo } from './flag-values.js';
import { PAGE_FILES } from './page-file.js';
import { reporting } from './reporting.js';

interface CommandSpec {
  description: string;
  /** What each argument is, by its syntax. */
  takes?: Record<string, string>;
  options: Option[];
  /** What each report file holds, by the flag that names it. */
  writes: Record<string, string>;
  examples: string[];
  /** Gives the exit code, or throws `UsageError` or `RunError`. Each action names the type of its own flags. */
  action(args: string[], flags: never, shell: Shell, command: string): Promise<number>;
}

const MOST_SAMPLES = 100;
const MOST_TO_LABEL = 1000;
/** Enough for figures that mean something, and about a quarter of an hour's work. */
const USUAL_TO_LABEL = 30;
const EXPORT_FORMATS = ['promptfoo', 'deepeval', 'json'];

const SUITES = { '[suite...]': 'suite files, folders, globs or names (default: all)' };
const STORE = new Option('--cache-dir <dir>', 'where judgements and outputs are stored (default: .git/rubric-gate)');
/** Every command takes the flag, so that a script can always pass it. */
const UNLISTED_STORE = new Option('--cache-dir <dir>').hideHelp();
const FRESH = new Option('--fresh', 'measure everything again, and replace the stored results');
const BASE = [
  new Option('--base <ref>', 'compare with the merge base of HEAD and this (default: the main branch)'),
  new Option('--all-cases', 'run every case, even once a drop is proven'),
];
/** For a command that calls models or targets. */
const RUN = [
  new Option('--case <id>', 'only this case (repeatable)').argParser(repeated),
  new Option('--tag <tags>', 'only cases with one of these tags (repeatable)').argParser(repeatedList),
  new Option('--concurrency <n>', 'most calls at once').argParser(wholeNumber),
  new Option('--budget <usd>', 'stop calling models after this many dollars').argParser(dollars),
  new Option('--dry-run', 'estimate calls and cost, and call nothing'),
  STORE,
];
const REPORT = {
  json: 'the report as JSON',
  markdown: 'the pull request comment',
  html: 'the report as one self-contained page',
  junit: 'JUnit XML',
};
const OUTCOME = { json: 'what was done as JSON', markdown: 'what was done as Markdown' };

export const COMMANDS: Record<string, CommandSpec> = {
  demo: {
    description: 'watch the gate decide example pull requests and catch a drift, with no key',
    options: [
      new Option('--live', "use a real judge in place of the recorded one, and leave out the agent's scene"),
      new Option('--model <name>', "the judge's model, with --live"),
      UNLISTED_STORE,
    ],
    writes: REPORT,
    examples: ['demo', 'demo --html report.html', 'demo --live'],
    action: async (_, flags, shell) => (await import('../demo/demo.js')).demo(flags, shell),
  },
  init: {
    description: 'write a suite, sample cases and GitHub workflows, keeping existing files',
    options: [
      new Option('-t, --template <name>', 'what you are gating').choices(TEMPLATE_NAMES).default('support'),
      new Option('--out <folder>', 'where the suite goes').default('evals'),
      new Option('--judge-model <model>', 'the judge that the suite names').default(STARTER_MODEL),
      new Option('--workflow-only', 'write the workflows alone, for suites that you already have'),
      UNLISTED_STORE,
    ],
    writes: OUTCOME,
    examples: ['init', 'init --template function', 'init --template rag --out search/evals'],
    action: writing(async () => (await import('./init.js')).init),
  },
  validate: {
    description: 'lint suites, rubrics and cases, with no key and no network',
    takes: SUITES,
    options: [STORE],
    writes: REPORT,
    examples: ['validate', 'validate evals/refunds.eval.yml', 'validate rubric.yml'],
    action: reporting(validate),
  },
  run: {
    description: 'score the working tree, and exit 1 if a case fails',
    takes: SUITES,
    options: [
      new Option('--failed', 'only the cases that failed when run or check last ran them'),
      new Option('--repeat <n>', 'make this many new trials of each case, which must all pass').argParser(wholeNumber),
      new Option('--verbose', "print each case's transcript, its model calls and what the target logged"),
      FRESH,
      new Option('--save-outputs [file]', "write the target's outputs (default: SUITE.outputs.jsonl)"),
      ...RUN,
    ],
    writes: REPORT,
    examples: [
      'run',
      'run refunds --case late-return',
      'run --failed --repeat 10',
      'run --case late-return --verbose',
      'run --dry-run',
      'run agent --save-outputs outputs.jsonl',
    ],
    action: reporting(run),
  },
  check: {
    description: 'the gate: compare the working tree with base, and exit 1 on a regression',
    takes: SUITES,
    options: [
      ...BASE,
      new Option('--shard <i/n>', 'measure one part of the cases, for merge to decide').argParser(parseShard),
      ...RUN,
    ],
    writes: REPORT,
    examples: [
      'check --base main',
      'check evals/refunds.eval.yml --base main --case late-return',
      'check --base main --tag smoke --html report.html',
      'check --base main --shard 2/8 --json shard-2.json',
    ],
    action: reporting(check),
  },
  blame: {
    description: 'run the check, then undo parts of the change to name the edit that made it red',
    takes: SUITES,
    options: [...BASE, ...RUN],
    writes: REPORT,
    examples: ['blame --base main', 'blame refunds --base main --case late-return'],
    action: reporting(blame),
  },
  accept: {
    description: 'write a waiver file for all that check finds',
    takes: SUITES,
    options: [
      new Option('--reason <text>', 'why the change is intended').argParser(realReason).makeOptionMandatory(),
      ...BASE,
      ...RUN,
    ],
    writes: REPORT,
    examples: ['accept --base main --reason "The refund window is now 14 days."'],
    action: reporting(accept),
  },
  merge: {
    description: 'give one verdict from the reports of check --shard',
    takes: { '<report...>': "every shard's JSON report, or folders that hold them" },
    options: [new Option('--base <ref>', 'the base to name in the report; the shards fix the commit'), ...RUN],
    writes: REPORT,
    examples: ['merge shard-1.json shard-2.json', 'merge shards/ --markdown comment.md'],
    action: reporting((options: Options) => merge(options.suites ?? [], { ...options, suites: [] })),
  },
  compare: {
    description: "rank a suite's target and its candidates on the same cases",
    takes: SUITES,
    options: [FRESH, ...RUN],
    writes: REPORT,
    examples: ['compare', 'compare refunds --html models.html', 'compare --tag hard --budget 2', 'compare --dry-run'],
    action: reporting(async (options) => (await import('../engine/candidates.js')).compare(options)),
  },
  monitor: {
    description: 'measure afresh, add a record, and exit 1 if the target or the judge has drifted',
    takes: SUITES,
    options: [new Option('--accept', 'make these results the new normal'), ...RUN],
    writes: REPORT,
    examples: ['monitor', 'monitor refunds --dry-run', 'monitor --accept'],
    action: reporting(async (options) => (await import('../engine/monitor.js')).monitor(options)),
  },
  history: {
    description: 'show how the suites have done over time',
    takes: SUITES,
    options: [
      new Option('--branch <name>', "read the records on this git branch, not the store's"),
      new Option('--last <n>', 'how many records of each suite to print').argParser(wholeNumber).default(30),
      new Option('--cache-dir <dir>', 'where the records are stored (default: .git/rubric-gate)'),
    ],
    writes: {
      html: 'the charts as one self-contained page',
      json: 'the history as JSON',
      markdown: 'the table as Markdown, as for a job summary',
    },
    examples: ['history', 'history refunds --branch rubric-gate-history --html history.html'],
    action: async (suites, flags, shell) => (await import('./history.js')).showHistory(suites, flags, shell),
  },
  label: {
    description: 'write an offline page for labelling outputs, to calibrate the judge with',
    takes: { '[suite]': "a suite's file or name (default: the only one with a rubric)" },
    options: [
      new Option('-o, --out <file>', 'where the page goes').default(PAGE_FILES.labelling),
      new Option('--count <n>', 'how many outputs to label')
        .argParser(wholeNumberUpTo(MOST_TO_LABEL))
        .default(USUAL_TO_LABEL),
      ...RUN,
    ],
    writes: OUTCOME,
    examples: ['label', 'label refunds --count 50', 'label refunds --case late-return'],
    action: writing(async () => (await import('./label.js')).writeLabelPage),
  },
  calibrate: {
    description: 'measure the judge against labels, and probe it for bias',
    takes: SUITES,
    options: [
      new Option('--samples <n>', 'judgements to average for each labelled case')
        .argParser(wholeNumberUpTo(MOST_SAMPLES))
        .default(1),
      new Option('--probe-cases <n>', 'outputs to probe for bias, or 0 for no probes (default: 20)').argParser(
        (text) => (text === '0' ? 0 : wholeNumber(text)),
      ),
      ...RUN,
    ],
    writes: REPORT,
    examples: ['calibrate', 'calibrate refunds --samples 5 --html judge.html', 'calibrate --probe-cases 0 --dry-run'],
    action: reporting(async (options) => (await import('../engine/calibrate.js')).calibrate(options)),
  },
  prompt: {
    description: 'print exactly what the judge is sent for a case, and call nothing',
    takes: { '[suite]': 'a suite file or name (default: the first that has the case)', '[case]': 'the same as --case' },
    options: [
      new Option('--case <id>', 'the case to show (default: the first that is judged)'),
      new Option('--body', 'print the whole request as JSON, with its parameters and reply schema'),
      STORE,
    ],
    writes: OUTCOME,
    examples: ['prompt refunds --case late-return', 'prompt refunds --body'],
    action: writing(async () => (await import('./prompt.js')).showPrompt),
  },
  steps: {
    description: "have the judge draft evaluation steps, and write them into the suite's rubric",
    takes: SUITES,
    options: [
      new Option('--criterion <id>', 'only this criterion (repeatable)').argParser(repeated),
      new Option('--force', 'replace steps that are already there'),
      new Option('--dry-run', 'say what would be drafted and what it would cost; call nothing and write nothing'),
      STORE,
    ],
    writes: OUTCOME,
    examples: ['steps --dry-run', 'steps refunds', 'steps refunds --criterion tone --force'],
    action: writing(async () => (await import('./steps.js')).writeSteps),
  },
  builder: {
    description: 'write an offline page for editing a rubric in a browser',
    takes: { '[file]': "a rubric file, or a suite's file or name, to start from" },
    options: [new Option('-o, --out <file>', 'where the page goes').default(PAGE_FILES.builder), UNLISTED_STORE],
    writes: OUTCOME,
    examples: ['builder', 'builder refunds --out refunds.html'],
    action: writing(async () => (await import('./builder.js')).writeBuilder),
  },
  import: {
    description: 'turn a promptfoo config or a DeepEval dataset into a suite',
    takes: { '<file>': 'a promptfoo config, or a DeepEval dataset' },
    options: [
      new Option('-o, --out <folder>', 'where the suites go').default('evals'),
      new Option('--judge-model <model>', "the judge that the suites name; by default, the config's grading provider"),
      new Option('--run-code', 'have promptfoo run the code that makes the config or its tests'),
      new Option('--overwrite', 'replace the files of an earlier import'),
      UNLISTED_STORE,
    ],
    writes: OUTCOME,
    examples: ['import promptfooconfig.yaml --out evals', 'import tests/goldens.json --out evals'],
    action: writing(async () => (await import('./import.js')).importFile),
  },
  export: {
    description: 'write a rubric as promptfoo assertions, DeepEval GEval metrics or JSON',
    takes: { '[suite]': 'a suite or a rubric file; by default, the one suite that has a rubric' },
    options: [
      new Option('-f, --format <format>', "by default from --out's extension, else json").choices(EXPORT_FORMATS),
      new Option('--to <format>').choices(EXPORT_FORMATS).hideHelp(),
      new Option('-o, --out <file>', 'where to write it; by default, standard output'),
      new Option('--force', 'replace the file if it exists'),
      UNLISTED_STORE,
    ],
    writes: OUTCOME,
    examples: [
      'export refunds --format promptfoo --out refunds.promptfoo.yaml',
      'export evals/rubric.yml --format deepeval --out refund_metrics.py',
    ],
    action: writing(async () => (await import('./export.js')).exportRubric),
  },
};
