import { join } from 'node:path';
import { decode } from '../core/decode.js';
import { RunError, UsageError } from '../core/errors.js';
import { failed } from '../core/outcome.js';
import type { KeyPath } from '../core/problem.js';
import type { Shell } from '../core/shell.js';
import { list } from '../core/text.js';
import type { Workspace } from '../engine/workspace.js';
import { pinSteps } from '../judge/pin-steps.js';
import { draftSteps } from '../judge/steps.js';
import type { Llm } from '../llm/llm.js';
import type { JudgeSettings } from '../model/judge-schema.js';
import type { Criterion } from '../model/rubric-schema.js';
import type { DiskSource } from '../repo/disk.js';
import { usageText } from '../report/outline/figures.js';
import { type FileOutcome, withValidSuites, writeFile } from './file-command.js';

interface StepsFlags {
  criterion?: string[];
  force?: boolean;
  dryRun?: boolean;
  cacheDir?: string;
}

interface RubricFile {
  file: string;
  settings: JudgeSettings;
  /** Those that need steps, and where each is in the file. */
  wanted: { criterion: Criterion; path: KeyPath }[];
}

/** Each rubric once, though several suites may share it. */
function rubricFiles({ suites }: Workspace, flags: StepsFlags): RubricFile[] {
  const files = new Map<string, RubricFile>();
  const ids = new Set<string>();
  for (const { suite } of suites) {
    if (!suite.rubric || !suite.judge) continue;
    const { file } = suite.locate(['rubric', 'criteria']);
    const wanted = suite.rubric.criteria.flatMap((criterion, index) => {
      ids.add(criterion.id);
      const lacksSteps = criterion.tree === undefined && (flags.force || !criterion.steps?.length);
      const path = [...(file === suite.file ? ['rubric'] : []), 'criteria', index];
      return lacksSteps && (flags.criterion?.includes(criterion.id) ?? true) ? { criterion, path } : [];
    });
    files.set(file, { file, settings: suite.judge, wanted });
  }
  if (files.size === 0) throw new UsageError('No suite here has a rubric. Add one, then run "steps" again.');
  const unknown = flags.criterion?.find((id) => !ids.has(id));
  if (unknown) throw new UsageError(`No criterion has the id "${unknown}". The ids are ${list([...ids], 20)}.`);
  return [...files.values()].filter(({ wanted }) => wanted.length > 0);
}

/** Steps for each criterion that is wanted. A dry run gets none: each request is only added to the estimate. */
async function draft(llm: Llm, { settings, wanted }: RubricFile, afresh: boolean): Promise<string[][]> {
  const criteria = wanted.map(({ criterion }) => criterion);
  const drafted = await draftSteps(llm, criteria, settings, afresh ? llm.epoch : '');
  if (!failed(drafted)) return drafted.value;
  if (drafted.failure === 'not_stored') return [];
  throw new RunError(drafted.message);
}

/** Returns the steps as they should be shown. */
function pinInto(source: DiskSource, { file, wanted }: RubricFile, steps: string[][]): string {
  const shown = wanted.flatMap(({ criterion }, index) => [
    `  ${criterion.id}`,
    ...(steps[index] ?? []).map((step) => `    - ${step}`),
  ]);
  const text = wanted.reduce<string | undefined>(
    (edited, { path }, index) => edited && pinSteps(edited, path, steps[index] ?? []),
    decode(source.read(file) ?? Buffer.of()),
  );
  if (!text)
    throw new RunError(
      `${file} could not be edited safely, so it is unchanged. Add these steps to it by hand:\n${shown.join('\n')}`,
    );
  writeFile(join(source.root, file), text, 'w');
  return [`Wrote steps into ${file}:`, ...shown].join('\n');
}

function wouldWrite({ file, settings, wanted }: RubricFile): string {
  const ids = wanted.map(({ criterion: { id, steps } }) => (steps?.length ? `${id} (replacing its steps)` : id));
  return `Would write steps by ${settings.model} into ${file}, for ${list(ids, ids.length)}.`;
}

export function writeSteps(suites: string[], flags: StepsFlags, { cwd, env }: Shell): Promise<FileOutcome> {
  const { cacheDir, dryRun, force = false } = flags;
  return withValidSuites({ suites, cacheDir, dryRun, cwd, env }, async (workspace) => {
    const { source, llm } = workspace;
    const files = rubricFiles(workspace, flags);
    if (files.length === 0)
      return { summary: 'No criterion needs steps. Add --force to replace the ones that are there.' };
    const reports: string[] = [];
    for (const file of files) {
      const steps = await draft(llm, file, force);
      reports.push(dryRun ? wouldWrite(file) : pinInto(source, file, steps));
    }
    if (dryRun) {
      const estimate = `Dry run: nothing was called or written. It would take ${usageText(llm.estimate())}.`;
      return { summary: [...reports, estimate].join('\n') };
    }
    return {
      written: files.map(({ file }) => join(source.root, file)),
      summary: [...reports, 'A model wrote these: read and edit them before you commit.'].join('\n\n'),
    };
  });
}
