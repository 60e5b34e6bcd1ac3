import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { messageOf, UsageError } from '../core/errors.js';
import { digest } from '../core/hash.js';
import { list } from '../core/text.js';
import type { Shard, Usage } from '../model/report.js';
import type { CheckOptions } from './options.js';
import type { Workspace } from './workspace.js';

const MOST_SHARDS = 256;

type Part = NonNullable<CheckOptions['shard']>;

const shardReport = z.object({
  version: z.literal(1),
  usage: z.object({
    calls: z.int(),
    input_tokens: z.number(),
    output_tokens: z.number(),
    cost_usd: z.number().nullable(),
    target: z.object({ calls: z.int(), requests: z.int().optional(), cost_usd: z.number().nullable() }).optional(),
  }),
  commits: z.object({ base: z.string().optional() }),
  shard: z.object({
    index: z.int().min(1),
    count: z.int().min(1).max(MOST_SHARDS),
    run: z.string(),
    suites: z.array(z.string()),
    tags: z.array(z.string()),
    cases: z.array(z.string()),
    entries: z.record(z.string(), z.object({ value: z.unknown(), epoch: z.string() })),
  }),
});

export function parseShard(text: string): Part {
  const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new UsageError(
    `"${text}" is not a shard. Write it as 2/8, counting from 1, with at most ${MOST_SHARDS} shards.`,
  );
}

/** Depends on the id alone, so that adding or reordering cases moves no other. */
export function inShard(id: string, { index, count }: Part): boolean {
  return Number.parseInt(digest(id).slice(0, 8), 16) % count === index - 1;
}

/** Names what is being compared, so that shards of different comparisons cannot be merged. */
function runName(
  { source, suites }: Workspace,
  base: string | undefined,
  { tags = [], cases = [] }: CheckOptions,
): string {
  const contents = suites.map(({ suite }) => [
    suite.file,
    suite.rubric,
    suite.judge,
    suite.cases.map((testCase) => digest({ ...testCase, at: undefined })),
  ]);
  return digest(base, source.commit(), tags, cases, contents);
}

/** What a shard hands to `merge`: all that it paid for. */
export function shardOf(workspace: Workspace, part: Part, base: string | undefined, options: CheckOptions): Shard {
  const { suites = [], tags = [], cases = [] } = options;
  return { ...part, run: runName(workspace, base, options), suites, tags, cases, entries: workspace.store.used() };
}

export function adoptShards(
  workspace: Workspace,
  shards: readonly Shard[],
  base: string | undefined,
  options: CheckOptions,
): void {
  if (shards[0]?.run !== runName(workspace, base, options)) {
    throw new UsageError(
      'These shards are foreign: they were made from other files. Merge in a checkout of the same commit.',
    );
  }
  for (const { entries } of shards) workspace.store.adopt(entries);
}

/** Reads the JSON reports of one whole set of shards, given as files or as folders that hold them. */
export function readShards(paths: readonly string[]): { base?: string; shards: [Shard, ...Shard[]]; usages: Usage[] } {
  const reports = paths.flatMap(filesAt).map((file) => ({ file, ...readShard(file) }));
  const [first] = reports;
  if (!first) throw new UsageError('There are no shard reports to merge. Pass the --json file of every shard.');
  const { count, run } = first.shard;
  const seen = new Map<number, string>();
  for (const { file, shard } of reports) {
    if (shard.run !== run || shard.count !== count) {
      throw new UsageError(
        `${file} is a foreign shard: it is not of the same comparison as ${first.file}. Run every shard on the same commits with the same settings.`,
      );
    }
    const twin = seen.get(shard.index);
    if (twin) throw new UsageError(`Shard ${shard.index}/${count} is a duplicate: ${twin} and ${file}. Pass it once.`);
    seen.set(shard.index, file);
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const names = list(missing.map((index) => `${index}/${count}`));
    throw new UsageError(
      `Missing ${missing.length === 1 ? 'shard' : 'shards'} ${names}. Run what is missing, then merge again.`,
    );
  }
  const others = reports.slice(1).map(({ shard }) => shard);
  return { base: first.commits.base, shards: [first.shard, ...others], usages: reports.map(({ usage }) => usage) };
}

function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${path} is missing. Pass the --json file of every shard.`);
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => join(path, name));
}

function readShard(file: string): z.infer<typeof shardReport> {
  try {
    return shardReport.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'it has no shard in it' : messageOf(error);
    throw new UsageError(
      `${file} is not a finished shard's report (${cause}). See why that shard stopped, or make it with check --shard 2/8 --json FILE.`,
    );
  }
}
