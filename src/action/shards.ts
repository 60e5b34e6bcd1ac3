import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import * as z from 'zod';
import { UsageError } from '../core/errors.js';
import { list } from '../core/text.js';
import { tryGit } from '../repo/git.js';

const withBase = z.object({ commits: z.object({ base: z.string() }) });

/** The files that the `merge` input names, from the first of `folders` that has any, and the commit that they need. */
export function findShards(written: string[], folders: string[]): { files: string[]; base?: string } {
  const files =
    folders.map((folder) => written.flatMap((path) => expand(folder, path))).find((found) => found.length > 0) ?? [];
  if (!files[0]) {
    throw new UsageError(
      `The input merge (${list(written)}) names no shard files. Look at the shard jobs, and at the step that downloads their artifacts.`,
    );
  }
  const planted = files.find((file) => tryGit(dirname(file), ['ls-files', '--', basename(file)]));
  if (planted) {
    throw new UsageError(
      `The shard file ${planted} is committed, so its judgements cannot be trusted. Download the shards to a folder under runner.temp.`,
    );
  }
  return { files, base: baseOf(files[0]) };
}

/** A file, every JSON file below a folder, or a glob's matches. */
function expand(folder: string, written: string): string[] {
  const { base, glob } = picomatch.scan(written.replaceAll(sep, '/'));
  const start = resolve(folder, base);
  const stats = statSync(start, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [start] : [];
  const matches = picomatch(glob ? [glob, `${glob}/**`] : '**');
  return readdirSync(start, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json') && matches(name.replaceAll(sep, '/')))
    .map((name) => join(start, name))
    .sort();
}

/** A file that is no shard is for the pipeline to refuse. */
function baseOf(file: string): string | undefined {
  try {
    return withBase.parse(JSON.parse(readFileSync(file, 'utf8'))).commits.base;
  } catch {
    return undefined;
  }
}
