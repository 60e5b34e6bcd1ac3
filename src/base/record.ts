// The stored format of a record. It is pinned by test/formats/history-v1, so fields may be added but never changed.
import * as z from 'zod';
import type { HistoryMeasure } from '../model/history.js';
import { mean } from '../stats/numbers.js';

/** One measurement of one case: a value for each of a record's measures, null where the case did not get that far. */
export type Sample = (number | null)[];

/** Every record's first two measures. */
export const [PASSED, SCORED] = [0, 1];

const names = z.array(z.string());
const commitSchema = z.object({
  sha: z.string().regex(/^[0-9a-f]{7,64}$/),
  subject: z.string().optional(),
  uncommitted: z.literal(true).optional(),
});
const measureSchema = z.object({
  id: z.string(),
  kind: z.enum(['total', 'criterion', 'check', 'metric']),
  unit: z.enum(['ms', 'usd', 'tokens', 'score', 'number']),
  label: z.string(),
});

/** `key` is a hash of what the case asks, and `answer` of the answer in its first sample. */
export type Row = [id: string, key: string, answer: string, samples: Sample[]];

/** Tested by hand, since a year of records holds millions of values. */
function isRow(row: unknown, width: number): boolean {
  if (!Array.isArray(row) || !Array.isArray(row[3]) || row[3].length === 0) return false;
  const isSample = (sample: unknown): boolean =>
    Array.isArray(sample) && sample.length === width && sample.every((v) => v === null || typeof v === 'number');
  return typeof row[0] === 'string' && typeof row[1] === 'string' && row[3].every(isSample);
}

export const recordSchema = z
  .object({
    version: z.literal(1),
    suite: z.string(),
    file: z.string(),
    date: z.iso.datetime(),
    commit: commitSchema.optional(),
    /** That commit's own date, which orders it where a shallow clone cannot. */
    committed: z.string().optional(),
    /** `monitor` draws fresh samples. A push repeats what the gate measured, which may have been stored long before. */
    trigger: z.enum(['monitor', 'push']),
    /** A hash of how the suite measures. Only records of one series compare. */
    series: z.string(),
    /** A hash of the target's files and settings, or of the saved outputs. */
    application: z.string(),
    /** The tags that chose the cases, if any did. */
    tags: names.optional(),
    drift: z.enum(['target', 'judge']).optional(),
    /** Nothing before this record is compared with again. */
    accepted: z.literal(true).optional(),
    /** The answers of the first samples were saved beside the record. */
    answers: z.literal(true).optional(),
    /** The versions of the packages that the target loaded, by name. */
    packages: z.record(z.string(), z.string()).optional(),
    models: z.object({ target: names, judge: names }),
    measures: z.array(measureSchema).min(2),
    cases: z.custom<Row[]>(Array.isArray),
  })
  .refine(({ cases, measures }) => cases.length > 0 && cases.every((row) => isRow(row, measures.length)));

export type SuiteRecord = z.infer<typeof recordSchema> & {
  /** Its file's name, less the ending: the run's epoch, which sorts by time, and the trigger. */
  name: string;
};

/** Whether most of its cases got no answer. It then shows only that the application could not run. */
export function isUnable({ cases }: SuiteRecord): boolean {
  return 2 * cases.filter(([, , , [sample]]) => sample?.[PASSED] === null).length > cases.length;
}

/** JSON with a line for each case, so that git stores only what moved. */
export function recordText({ name, cases, ...header }: SuiteRecord): string {
  const rows = cases.map((row) => JSON.stringify(row)).join(',\n');
  return `${JSON.stringify(header).slice(0, -1)},"cases":[\n${rows}\n]}\n`;
}

/** A criterion and a metric may share an id, so the kind counts too. −1 if it is not there. */
export function indexOfMeasure(
  measures: readonly HistoryMeasure[],
  { id, kind }: Pick<HistoryMeasure, 'id' | 'kind'>,
): number {
  return measures.findIndex((measure) => measure.id === id && measure.kind === kind);
}

/** Where a record keeps each of these measures, or −1. */
export function columnsOf(record: SuiteRecord, measures: readonly HistoryMeasure[]): number[] {
  return measures.map((measure) => indexOfMeasure(record.measures, measure));
}

export function valuesAt(samples: readonly Sample[], column: number): number[] {
  const values: number[] = [];
  for (const sample of samples) if (typeof sample[column] === 'number') values.push(sample[column]);
  return values;
}

/** NaN, which no comparison accepts, when no sample has a value. */
export function meanAt(samples: readonly Sample[], column: number): number {
  return mean(valuesAt(samples, column));
}

/** The mean of each of a record's cases that has a value. */
export function caseMeans({ cases }: SuiteRecord, column: number): number[] {
  return cases.map((row) => meanAt(row[3], column)).filter(Number.isFinite);
}

/** To four significant digits: finer than any judge or `min_drop`, and short enough to keep records small. */
export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}
