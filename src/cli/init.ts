import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import type { Shell } from '../core/shell.js';
import { nextSteps, suiteFiles } from '../init/starter.js';
import type { TemplateName } from '../init/template.js';
import { defaultBranch, workflowFiles } from '../init/workflow.js';
import { DiskSource } from '../repo/disk.js';
import { type FileOutcome, isTaken, writeFile } from './file-command.js';

interface InitFlags {
  template: TemplateName;
  out: string;
  judgeModel: string;
  workflowOnly?: boolean;
}

export async function init(_: string[], flags: InitFlags, shell: Shell): Promise<FileOutcome> {
  const { template, out, judgeModel, workflowOnly } = flags;
  const cwd = realpathSync(shell.cwd);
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
