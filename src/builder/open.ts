import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { prepareInspector } from '../checks/inspector.js';
import { decode } from '../core/decode.js';
import { messageOf, UsageError } from '../core/errors.js';
import { type Env, secretMasker } from '../core/secrets.js';
import { maskFor } from '../engine/mask.js';
import type { Shown } from '../judge/evidence.js';
import { loadSuite } from '../load/load.js';
import { EVIDENCE } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';
import { DiskSource } from '../repo/disk.js';
import { resolveInside } from '../repo/paths.js';
import { LARGEST_FILE, readDraft, rubricPath } from './draft.js';
import { EXAMPLE, type Start } from './start.js';

function readText(path: string): string {
  if (statSync(path).size > LARGEST_FILE)
    throw new UsageError(`${path} is larger than 10 MB. Give a file that holds only the rubric.`);
  return decode(readFileSync(path));
}

function readRubricFile(source: DiskSource, suiteFile: string, written: string): string {
  try {
    const bytes = source.read(resolveInside(posix.dirname(suiteFile), written));
    if (!bytes) throw new Error(`there is no file "${written}"`);
    return decode(bytes);
  } catch (error) {
    throw new UsageError(`The rubric of ${suiteFile} cannot be read: ${messageOf(error)}. Correct its "rubric" path.`);
  }
}

/** What the judge sees of the first case that the suite's rubric judges. It is masked, as in a report. */
async function sampleOf(suite: Suite, env: Env): Promise<Shown | undefined> {
  const testCase = suite.cases.find(({ rubric, criteria, error }) => !rubric && !criteria && error === undefined);
  if (!testCase) return undefined;
  const { inspector } = await prepareInspector(suite, { env: {}, untrusted: 'the builder runs no checks' });
  const mask = maskFor([[{ suite, inspector }, testCase]], secretMasker(env, 'report'));
  const shown = Object.fromEntries([...EVIDENCE, 'grade' as const].map((field) => [field, testCase[field]]));
  if (suite.target) shown.output = "(the target's output)";
  return JSON.parse(JSON.stringify(shown), (_, value) => (typeof value === 'string' ? mask(value) : value));
}

/** One empty case for each set of fields that the cases have, which is all that an export asks of them. */
function caseShapes(cases: Case[]): Case[] {
  const shapes = cases.map(({ expected, context, messages, tool_calls }) =>
    JSON.stringify({
      expected: expected === undefined ? undefined : '',
      context: context && [],
      messages: messages && [],
      tool_calls: tool_calls && [],
    }),
  );
  return [...new Set(shapes)].map((shape) => JSON.parse(shape));
}

/** Starts from a rubric file or a suite. Either may have problems: fixing those is what the page is for. */
export async function openFile(path: string | undefined, env: Env): Promise<Start> {
  if (!path) return EXAMPLE;
  const opened = { name: basename(path), text: readText(path) };
  const draft = readDraft(opened.text);
  if (!draft.suite) return opened;

  const real = realpathSync(path);
  const source = new DiskSource(dirname(real));
  const file = source.relativePath(real);
  const { suite } = await loadSuite(source, file, SCHEMAS);
  const named = rubricPath(draft);
  return {
    ...(named === undefined ? opened : { name: basename(named), text: readRubricFile(source, file, named) }),
    sample: suite && (await sampleOf(suite, env)),
    suite: suite && { judge: suite.judge, context: suite.context, cases: caseShapes(suite.cases) },
  };
}
