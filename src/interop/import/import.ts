import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, posix } from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import { isFields, valueAt } from '../../core/values.js';
import { readRows } from '../../load/formats/rows.js';
import { ProblemList, topOf } from '../../load/lint/scope.js';
import type { TextFile } from '../../model/suite.js';
import { madeByCode } from './adapter.js';
import { Config, type Entry, type ImportOptions } from './config.js';
import { importDataset, isDataset } from './dataset.js';
import { Destination, realPath, slug, sourceAround } from './destination.js';
import { importPromptfoo } from './promptfoo.js';

const USUAL_NAMES = 'yaml yml json cjs cts js mjs mts ts'.split(' ').map((ending) => `promptfooconfig.${ending}`);
const SIGNS_OF_PROMPTFOO = ['prompts', 'providers', 'targets', 'tests', 'defaultTest', 'scenarios'];

/**
 * Works out the suites for a promptfoo config or a DeepEval dataset. Paths are absolute, and nothing is written. With
 * an error among the problems, `out` is not to be written.
 */
export async function planImport(
  given: string,
  folder: string,
  cwd: string,
  options: Omit<ImportOptions, 'cwd'>,
): Promise<{ out: Destination; problems: Problem[]; noteFile?: string }> {
  const path = fileAt(given);
  const source = sourceAround(dirname(path), cwd);
  const out = new Destination(realPath(folder), source, cwd);
  const settings = { ...options, cwd: source.relativePath(cwd) || '.' };
  const config = new Config(source, source.relativePath(path), out, settings);
  const name = await convert(config, path);

  // A line of a config may hold a key, so none is quoted.
  const unquoted = config.problems.sorted().map(({ excerpt: _, ...problem }) => problem);
  if (config.problems.errors > 0) return { out, problems: unquoted };
  const problems = [...unquoted, ...config.notes.problems()];
  if (out.suites.length === 0) {
    const fix = 'Give it tests, inline or in a CSV, JSONL or YAML file, and a prompt that is text or a function.';
    problems.push({
      rule: 'no-cases',
      severity: 'error',
      ...topOf(config.file),
      message: 'it has no tests that can be imported',
      fix,
    });
    return { out, problems };
  }
  const noteFile = out.add(name, '.import.md', config.notes.markdown(config.file));
  return { out, problems, noteFile };
}

function fileAt(given: string): string {
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const path = (isFolder ? USUAL_NAMES.map((name) => join(given, name)) : [given]).find((file) => existsSync(file));
  if (!path)
    throw new UsageError(
      `There is no ${isFolder ? 'promptfoo config in' : 'file'} ${given}. Name a promptfoo config or a DeepEval dataset.`,
    );
  return realpathSync(path);
}

/** Returns the name that the suites were given. */
async function convert(config: Config, path: string): Promise<string> {
  const [file] = config.texts(posix.basename(config.file), config.top);
  if (!file) return '';
  const top = /\.[cm]?[jt]s$/i.test(path) ? configFromCode(config) : configIn(config, file);
  const name = nameFor(path, top);
  if (top) {
    config.top = top;
    config.folder = config.pathOf(String(valueAt(top.value, ['basePath']) ?? '.'));
    importPromptfoo(config, name);
    return name;
  }
  const rows = await readRows(file, config.problems);
  if (config.problems.errors > 0) return name;
  if (!isDataset(rows)) {
    throw new UsageError(
      `${basename(path)} is neither a promptfoo config, with "prompts" or "tests", nor a dataset with an "input" column. If it holds promptfoo tests, import the config that names it.`,
    );
  }
  importDataset(config, rows, name);
  return name;
}

function configIn(config: Config, file: TextFile): Entry | undefined {
  // A .json file that holds JSON Lines is no document, but its rows may still be read.
  const value = /\.(ya?ml|json)$/i.test(file.path) && config.document(file, new ProblemList())?.value;
  const isConfig = isFields(value) && SIGNS_OF_PROMPTFOO.some((key) => value[key]);
  return isConfig ? config.document(file) : undefined;
}

function configFromCode(config: Config): Entry {
  return { ...config.top, value: madeByCode(config, 'is code'), origin: { file: config.file, keys: [] } };
}

function nameFor(path: string, top?: Entry): string {
  const description = valueAt(top?.value, ['description']);
  const stem = parse(path).name.replace(/promptfoo|config/gi, '');
  return slug(stem) || (typeof description === 'string' && slug(description, 4)) || 'promptfoo';
}
