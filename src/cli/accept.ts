import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { waiverFile } from '../engine/accept.js';
import { check } from '../engine/pipeline.js';
import { totalUsage } from '../model/report-parts.js';
import { git } from '../repo/git.js';
import type { CommandDefinition } from './definition.js';
import { reportCommand } from './reporting.js';

function someText(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('Say why the change is intended.');
  return text.trim();
}

export const acceptCommand: CommandDefinition = (program, cli) =>
  reportCommand<{ base?: string; reason: string; allCases?: boolean }>(program, cli, {
    name: 'accept',
    description: 'write a waiver file for all that check finds',
    examples: ['accept --base main --reason "The refund window is now 14 days."'],
    extend: (command) =>
      command
        .requiredOption('--reason <text>', 'why the change is intended', someText)
        .option('--base <ref>', 'compare with the merge base of HEAD and this (default: the main branch)')
        .option('--all-cases', 'run every case, even once a drop is proven'),
    run: async (options, { base, reason, allCases }) => {
      const { cwd } = cli.shell;
      const report = await check({ ...options, base, allCases });
      const waiver = waiverFile(report.suites, reason);
      if (!waiver)
        return {
          ...report,
          notes: [...report.notes, 'There is nothing that a waiver could accept, so none was written.'],
        };
      const path = join(git(cwd, ['rev-parse', '--show-toplevel']), waiver.file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, waiver.text);
      // The second check shows what the pull request will now say. It replays from the store.
      const accepted = await check({ ...options, base, allCases });
      const note = `Wrote ${relative(realpathSync(cwd), path)}. Commit it with the change.`;
      return { ...accepted, usage: totalUsage([report.usage, accepted.usage]), notes: [...accepted.notes, note] };
    },
  });
