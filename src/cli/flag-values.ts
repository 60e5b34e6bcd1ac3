// Parsers for the values of flags.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Shell } from '../core/shell.js';
import { GIVE_A_REASON, isPlaceholder } from '../load/waiver-reasons.js';

const INPUT_FILE = /\.(ya?ml|jsonl|ndjson|csv|tsv|eval\.json)$/i;

/** Parses a flag that names a report to write. Typed as a switch, `--json a.eval.yml` would destroy the suite. */
export function reportFile({ cwd }: Shell): (path: string) => string {
  return (path) => {
    const existing = statSync(resolve(cwd, path), { throwIfNoEntry: false });
    if (!existing?.isDirectory() && !(existing?.size && INPUT_FILE.test(path))) return path;
    const what = existing.isDirectory() ? 'a folder' : 'a suite or a file of cases, which would be overwritten';
    throw new InvalidArgumentError(`That is ${what}. Give the flag a file to write the report to.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function repeatedList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

export function realReason(text: string): string {
  if (isPlaceholder(text)) throw new InvalidArgumentError(`That is a placeholder. ${GIVE_A_REASON}`);
  return text.trim();
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (wholeNumber(text) > most) throw new InvalidArgumentError(`Give at most ${most}.`);
    return Number(text);
  };
}

export function dollars(text: string): number {
  if (!/^\$?\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Give an amount of dollars, such as 0.50.');
  return Number(text.replace('$', ''));
}
