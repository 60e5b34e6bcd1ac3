import { expect } from 'vitest';
import { SCHEMAS } from '../../src/checks/check-schema.js';
import { prepareInspector } from '../../src/checks/inspector.js';
import { loadSuite } from '../../src/load/load.js';
import { DiskSource } from '../../src/repo/disk.js';
import { scratch, write } from '../support/repo.js';

export const AT = { file: 'a.eval.yml', line: 1, column: 1 };

export async function prepareFrom(source, options = {}, file = AT.file) {
  const loaded = await loadSuite(source, file, SCHEMAS);
  expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const prepared = await prepareInspector(loaded.suite, { env: { PATH: process.env.PATH }, ...options });
  return { ...prepared, suite: loaded.suite };
}

/** Loads a suite with one case, unless it brings its own. */
export function prepare(suite, files = {}, options = {}) {
  const cases = [{ id: 'a', input: 'x', output: 'y', expected: { a: 1 } }];
  const folder = write(scratch(), { [AT.file]: typeof suite === 'string' ? suite : { cases, ...suite }, ...files });
  return prepareFrom(new DiskSource(folder), options);
}

export const asCase = (fields, index = 0) => ({ id: `c${index}`, input: 'x', at: AT, ...fields });

export async function inspect(suite, cases, files = {}, options = {}) {
  const { inspector } = await prepare(suite, files, options);
  return inspector.inspect(cases.map(asCase));
}

export const call = (name, args = {}) => ({ type: 'function', function: { name, arguments: JSON.stringify(args) } });
