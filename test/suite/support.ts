import { SCHEMAS } from '../../src/checks/check-schema.js';
import { loadSuite } from '../../src/load/load.js';
import { DiskSource } from '../../src/repo/disk.js';
import { scratch, write } from '../support/repo.js';

/** Loads the first file, which is the suite. */
export function load(files) {
  return loadSuite(new DiskSource(write(scratch(), files)), Object.keys(files)[0], SCHEMAS);
}

export const brief = (problems) => problems.map(({ file, line, column, rule }) => `${file}:${line}:${column} ${rule}`);
export const rules = (problems) => problems.map(({ rule }) => rule);

export const rubric = {
  pass_threshold: 0.7,
  criteria: [
    {
      id: 'accuracy',
      weight: 0.5,
      scale: 'likert_1_5',
      anchors: { 1: 'Invents terms.', 3: 'Omits one.', 5: 'Has all.' },
    },
    { id: 'tone', weight: 0.5, scale: 'pass_fail', description: 'Is it polite?' },
  ],
};
export const judged = { judge: { model: 'm' }, rubric };

/** The cases of one file, without their positions. */
export async function casesOf(name, content, suite = {}) {
  const { suite: loaded, problems } = await load({
    's.eval.yml': { cases: name, ...judged, ...suite },
    [name]: content,
  });
  return {
    cases: loaded?.cases.map(({ at, ...rest }) => rest),
    lines: loaded?.cases.map(({ at }) => at.line),
    problems,
  };
}
