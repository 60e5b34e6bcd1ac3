import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { waiverFile } from '../engine/accept.js';
import { check } from '../engine/pipeline.js';
import { GIVE_A_REASON, isPlaceholder } from '../load/waiver-reasons.js';
import { totalUsage } from '../model/report-parts.js';
import { git } from '../repo/git.js';
import type { CommandDefinition } from './definition.js';
import { writeFile } from './file-command.js';
import { addBaseFlags, reportCommand } from './reporting.js';

const NOTHING_TO_ACCEPT = 'The gate offers no waiver for this change, so none was written.';

function realReason(text: string): string {
  if (isPlaceholder(text)) throw new InvalidArgumentError(`That is a placeholder. ${GIVE_A_REASON}`);
  return text.trim();
}

export const acceptCommand: CommandDefinition = (program, cli) =>
  reportCommand<{ reason: string }>(program, cli, {
    name: 'accept',
    description: 'write a waiver file for all that check finds',
    examples: ['accept --base main --reason "The refund window is now 14 days."'],
    extend: (command) =>
      addBaseFlags(command.requiredOption('--reason <text>', 'why the change is intended', realReason)),
    run: async (options, { reason }) => {
      const { cwd } = cli.shell;
      const report = await check(options);
      const waiver = waiverFile(report.suites, reason);
      if (!waiver) return { ...report, notes: [...report.notes, NOTHING_TO_ACCEPT] };
      const path = join(git(cwd, ['rev-parse', '--show-toplevel']), waiver.file);
      writeFile(path, waiver.text, 'w');
      // The second check shows what the pull request will now say. It replays from the store.
      const accepted = await check(options);
      const note = `Wrote ${relative(realpathSync(cwd), path)}. Commit it with the change.`;
      return { ...accepted, usage: totalUsage([report.usage, accepted.usage]), notes: [...accepted.notes, note] };
    },
  });
