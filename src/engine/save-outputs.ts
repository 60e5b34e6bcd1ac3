import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import * as z from 'zod';
import { withoutKeys } from '../checks/masking.js';
import { decode } from '../core/decode.js';
import { UsageError } from '../core/errors.js';
import { asText } from '../core/text.js';
import type { Measurement } from '../measure/measure.js';
import { ANSWER_FIELDS } from '../model/suite.js';

const savedRow = z.object({ id: z.coerce.string() });

/** The lines of an outputs file by id. Read before the run, so that nothing is paid for and then refused. */
export function readSavedOutputs(file: string): Map<string, string> {
  if (!/\.(jsonl|ndjson)$/i.test(file)) {
    throw new UsageError(
      `--save-outputs takes a .jsonl file, not "${basename(file)}". Name the suite before the flag.`,
    );
  }
  const lines = existsSync(file) ? decode(readFileSync(file)).split(/\r?\n/) : [];
  try {
    return new Map(lines.filter((line) => line.trim()).map((line) => [savedRow.parse(JSON.parse(line)).id, line]));
  } catch {
    throw new UsageError(`${file} exists and does not hold JSON Lines with ids. Give --save-outputs another file.`);
  }
}

/** Writes the outputs that arrived. Rows of other cases stay, so that a filtered or failed run loses none. */
export function saveOutputs(file: string, saved: Map<string, string>, measurements: readonly Measurement[]): void {
  for (const { answered, task, outputEpoch, failure } of measurements) {
    const { id } = answered;
    if (outputEpoch === undefined) {
      const tried = failure && failure.failure !== 'no_key' && failure.failure !== 'not_stored';
      if (tried && !saved.has(id)) saved.set(id, JSON.stringify({ id, error: failure.message }));
      continue;
    }
    // A conversation or passages that the target was given are part of the case, and not of its answer.
    const given = (field: string): boolean =>
      (field === 'messages' || field === 'context') && answered[field] === task.testCase[field];
    const fresh = ANSWER_FIELDS.filter((field) => !given(field)).map((field) => [field, answered[field]]);
    const earlier = saved.has(id) ? JSON.parse(saved.get(id) ?? '') : {};
    saved.set(
      id,
      JSON.stringify({ ...earlier, id, ...withoutKeys(Object.fromEntries(fresh), asText(answered.expected)) }),
    );
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, [...saved.values()].map((line) => `${line}\n`).join(''));
}
