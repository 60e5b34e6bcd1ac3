import { error, warning } from '@actions/core';
import { messageOf } from '../core/errors.js';
import type { Stream } from '../core/shell.js';
import { defuseCommands, printable } from '../report/safe-text.js';
import type { Annotation } from './annotations.js';

const PROGRESS_EVERY_MS = 10_000;

function harmless(text: string): string {
  return defuseCommands(printable(text));
}

/** The step's log, for text that cases and models had a hand in. */
export const log: Stream = { write: (text) => process.stdout.write(harmless(text)) };

export function annotate({ level, title, message, at }: Annotation): void {
  const place = at && { file: harmless(at.file), startLine: at.line, startColumn: at.column };
  (level === 'error' ? error : warning)(harmless(message), { title: harmless(title), ...place });
}

export function warn(message: string): void {
  warning(harmless(message));
}

/** For work that has no bearing on the verdict, whose failure is only a warning. */
export async function attempt(failure: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    warn(`${failure}: ${messageOf(error)}`);
  }
}

/** A log cannot redraw a line, so a long run gets a new one now and then. */
export function progressLog(): (done: number, total: number) => void {
  let last = Date.now();
  return (done, total) => {
    if (Date.now() - last < PROGRESS_EVERY_MS) return;
    last = Date.now();
    log.write(`${done} of ${total} model calls done\n`);
  };
}
