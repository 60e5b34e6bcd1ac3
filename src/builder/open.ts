import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, posix } from 'node:path';
import { SCHEMAS } from '../checks/check-schema.js';
import { prepareInspector } from '../checks/inspector.js';
import { decode } from '../core/decode.js';
import { messageOf, UsageError } from '../core/errors.js';
import type { Shown } from '../judge/evidence.js';
import { validateRubricText } from '../load/lint/rubric-text.js';
import { loadSuite } from '../load/load.js';
import { EVIDENCE } from '../model/rubric-schema.js';
import type { Suite } from '../model/suite.js';
import { DiskSource } from '../repo/disk.js';
import { resolveInside } from '../repo/paths.js';
import { detectDraft, LARGEST_FILE, rubricOfSuite } from './draft.js';
import { EXAMPLE, type Start, stemOf } from './start.js';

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

/** What the judge sees of the first case that the suite's rubric judges. A page gets passed on, so it is masked. */
async function sampleOf(suite: Suite): Promise<Shown | undefined> {
  const testCase = suite.cases.find(({ rubric, criteria, error }) => !rubric && !criteria && error === undefined);
  if (!testCase) return undefined;
  const { inspector } = await prepareInspector(suite, { env: {}, untrusted: 'the builder runs no checks' });
  const mask = inspector.masker(testCase);
  const shown = Object.fromEntries(EVIDENCE.map((field) => [field, testCase[field]]));
  if (suite.target) shown.output = "(the target's output)";
  return JSON.parse(JSON.stringify(shown), (_, value) => (mask && typeof value === 'string' ? mask(value) : value));
}

/** Starts from a rubric file, or from a suite's rubric. Either may have problems: fixing those is what the page is for. */
export async function openFile(path: string | undefined): Promise<Start> {
  if (!path) return EXAMPLE;
  const text = readText(path);
  const draft = detectDraft(text);
  const held = rubricOfSuite(draft);
  if (!draft.tree && /\.eval\.\w+$/i.test(path)) {
    const [problem] = validateRubricText(text, path, SCHEMAS).problems;
    throw new UsageError(`${path}:${problem?.line}:${problem?.column}: ${problem?.message}. ${problem?.fix}`);
  }
  if (!held) return { ...EXAMPLE, text, stem: stemOf(basename(path), false) };

  const real = realpathSync(path);
  const source = new DiskSource(dirname(real));
  const file = source.relativePath(real);
  const { suite } = await loadSuite(source, file, SCHEMAS);
  const setting = { sample: (suite && (await sampleOf(suite))) ?? EXAMPLE.sample, context: suite?.context ?? [] };
  if ('inline' in held) return { ...setting, text: held.inline.text, stem: stemOf(basename(file), true), suite: file };
  if (held.path === undefined) return { ...setting, text: EXAMPLE.text, stem: stemOf(basename(file), true) };
  return { ...setting, text: readRubricFile(source, file, held.path), stem: stemOf(basename(held.path), false) };
}
