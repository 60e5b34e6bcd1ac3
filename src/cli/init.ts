import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { Option } from 'commander';
import { STARTER_MODEL, TEMPLATE_NAMES, type TemplateName } from '../init/template.js';
import { DiskSource } from '../repo/disk.js';
import { type CommandDefinition, examples } from './definition.js';
import { type FileOutcome, fileAction, isTaken, writeFile } from './file-command.js';

interface InitFlags {
  template: TemplateName;
  out: string;
  judgeModel: string;
  workflowOnly?: boolean;
}

export const initCommand: CommandDefinition = (program, cli) => {
  const command = program
    .command('init')
    .description('write a suite, sample cases and GitHub workflows, keeping existing files')
    .addOption(new Option('-t, --template <name>', 'what you are gating').choices(TEMPLATE_NAMES).default('support'))
    .option('--out <folder>', 'where the suite goes', 'evals')
    .option('--judge-model <model>', 'the judge that the suite names', STARTER_MODEL)
    .option('--workflow-only', 'write the workflows alone, for suites that you already have')
    .addHelpText('after', examples('init', 'init --template function', 'init --template rag --out search/evals'));
  fileAction<InitFlags>(command, cli, (_, flags) => init(realpathSync(cli.shell.cwd), flags));
};

async function init(cwd: string, { template, out, judgeModel, workflowOnly }: InitFlags): Promise<FileOutcome> {
  const { nextSteps, suiteFiles } = await import('../init/starter.js');
  const { defaultBranch, workflowFiles } = await import('../init/workflow.js');
  const source = new DiskSource(cwd);
  const branch = defaultBranch(source.root);
  const toRoot = relative(resolve(cwd, out), source.root).replaceAll(sep, '/');
  const suite = workflowOnly ? {} : suiteFiles(template, judgeModel, toRoot);
  const workflows = workflowFiles(source, branch, suite);
  const [workflow, monitor] = workflows;
  const workflowPath = join(source.root, workflow.path);
  const files = [
    ...Object.entries(suite).map(([name, text]) => ({ path: resolve(cwd, out, name), text })),
    ...workflows.map(({ path, text }) => ({ path: join(source.root, path), text })),
  ];

  const fresh = files.filter(({ path }) => !isTaken(path));
  for (const { path, text } of fresh) writeFile(path, text);
  const written = fresh.map(({ path }) => path);
  const lines = files.map((file) => {
    const path = relative(cwd, file.path);
    return fresh.includes(file) ? `Wrote ${path}` : `Kept  ${path}, which already exists`;
  });
  // A workflow that was kept may be set up already, so the steps follow the file on disk.
  const isReadable = statSync(workflowPath, { throwIfNoEntry: false })?.isFile();
  const steps = nextSteps({
    template: workflowOnly ? undefined : template,
    folder: out,
    workflow: { ...workflow, text: isReadable ? readFileSync(workflowPath, 'utf8') : workflow.text },
    monitor: monitor && written.includes(join(source.root, monitor.path)) ? monitor.path : undefined,
    branch,
  });
  return { written, summary: [...lines, '', steps].join('\n') };
}
