import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { waiverFile } from '../engine/accept.js';
import type { CheckOptions } from '../engine/options.js';
import { check } from '../engine/pipeline.js';
import type { Report } from '../model/report.js';
import { totalUsage } from '../model/report-parts.js';
import { git } from '../repo/git.js';
import { writeFile } from './file-command.js';

const NOTHING_TO_ACCEPT = 'The gate offers no waiver for this change, so none was written.';

export async function accept(options: CheckOptions & { reason: string }): Promise<Report> {
  const { cwd = '.', reason } = options;
  const report = await check(options);
  const waiver = waiverFile(report.suites, reason);
  if (!waiver) return { ...report, notes: [...report.notes, NOTHING_TO_ACCEPT] };
  const path = join(git(cwd, ['rev-parse', '--show-toplevel']), waiver.file);
  writeFile(path, waiver.text, 'w');
  // The second check shows what the pull request will now say. It replays from the store.
  const accepted = await check(options);
  const note = `Wrote ${relative(realpathSync(cwd), path)}. Commit it with the change.`;
  return { ...accepted, usage: totalUsage([report.usage, accepted.usage]), notes: [...accepted.notes, note] };
}
