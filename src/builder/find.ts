import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { UsageError } from '../core/errors.js';
import { list } from '../core/text.js';
import { suiteName } from '../load/load.js';
import { DiskSource } from '../repo/disk.js';
import { allSuiteFiles, isWanted } from '../repo/suite-files.js';

/** The file at `typed`, or else the one suite that it names as it would for a run. The suite need not be valid. */
export function findFile(cwd: string, typed: string): string {
  const path = resolve(realpathSync(cwd), typed);
  if (existsSync(path) && statSync(path).isFile()) return path;
  const source = new DiskSource(realpathSync(cwd));
  const all = allSuiteFiles(source);
  const wanted = [{ typed, path: source.relativePath(path) }];
  const found = all.filter((file) => isWanted({ file, name: suiteName(source, file, SCHEMAS) }, wanted));
  if (found.length > 1) throw new UsageError(`"${typed}" matches ${list(found)}. Give the path of one.`);
  if (found[0]) return join(source.root, found[0]);
  const remedy = all.length > 0 ? `The suites here are ${list(all)}.` : 'Give the path of a rubric or a suite.';
  throw new UsageError(`There is no file or suite "${typed}". ${remedy}`);
}
