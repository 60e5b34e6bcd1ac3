import { SCHEMAS } from '../checks/check-schema.js';
import { UsageError } from '../core/errors.js';
import { hasErrors, type KeyPath, type Position, type Problem } from '../core/problem.js';
import type { Shell } from '../core/shell.js';
import { count, list } from '../core/text.js';
import { looseName } from '../core/wording.js';
import { fromWorkspace } from '../engine/workspace.js';
import { toDeepEval } from '../load/export/deepeval.js';
import type { Exportable, Exported, Gap, Passages } from '../load/export/exported.js';
import { toPromptfoo } from '../load/export/promptfoo.js';
import { type Row, readRows } from '../load/formats/rows.js';
import { ProblemList, positionOf } from '../load/lint/scope.js';
import { readRubricFile } from '../load/rubric-file.js';
import type { Suite } from '../model/suite.js';

const WRITERS = {
  promptfoo: toPromptfoo,
  deepeval: toDeepEval,
  json: ({ rubric }: Exportable): Exported => ({ text: `${JSON.stringify(rubric, null, 2)}\n`, gaps: [] }),
};
export type Format = keyof typeof WRITERS;

interface Found {
  subject?: Exportable & { suite?: Suite; locate(path: KeyPath): Position };
  problems: Problem[];
}

/** The rubric that `named` leads to, in another tool's terms. There is no text if it is invalid. */
export async function exportAs(
  format: Format,
  named: string[],
  shell: Shell,
): Promise<{ text?: string; problems: Problem[] }> {
  const { subject, problems } = rubricFile(named[0], shell) ?? (await suiteRubric(named, shell));
  if (!subject || hasErrors(problems)) return { problems };
  const passages = format === 'deepeval' && subject.suite ? await passagesOf(subject.suite) : undefined;
  const { text, gaps } = WRITERS[format]({ ...subject, passages });
  const notes = [...gaps, ...(subject.suite ? suiteGaps(subject.suite, format) : [])].map(
    ({ path, ...gap }): Problem => ({ rule: 'not-exported', severity: 'warning', ...subject.locate(path), ...gap }),
  );
  return { text, problems: notes };
}

/** Loading joins DeepEval's two kinds of passage, so the files are read again to see which of them every case has. */
async function passagesOf({ source, file: suiteFile, cases }: Suite): Promise<Passages[]> {
  const rows: Row[] = [];
  for (const path of new Set(cases.map(({ at }) => at.file))) {
    const read = await readRows({ path, text: source.text(path) }, new ProblemList());
    for (const row of read) if (path !== suiteFile || !row.fields.cases) rows.push(row);
  }
  const allHave = (name: RegExp): boolean =>
    rows.length > 0 &&
    rows.every(({ fields }) =>
      Object.entries(fields).some(([key, value]) => name.test(looseName(key)) && String(value ?? '') !== ''),
    );
  const retrieved = allHave(/^retriev(al|ed)contexts?$/);
  if (allHave(/^context$/)) return retrieved ? ['context', 'retrieval_context'] : ['context'];
  // Passages that no case holds are those that the target retrieves.
  return retrieved || cases.every(({ context }) => !context) ? ['retrieval_context'] : ['context'];
}

function rubricFile(typed: string | undefined, { cwd }: Shell): Found | undefined {
  const read = typed === undefined ? undefined : readRubricFile(typed, cwd, SCHEMAS);
  if (!read) return undefined;
  const { rubric, locate, problems } = read;
  return { subject: rubric && { rubric, locate: (path) => positionOf(locate(path.slice(1))) }, problems };
}

async function suiteRubric(suites: string[], shell: Shell): Promise<Found> {
  const { report, value: loaded } = await fromWorkspace({ ...shell, suites }, async (workspace) => workspace.suites);
  const { problems } = report;
  if (!loaded) return { problems };
  const found = loaded.flatMap(({ suite }) =>
    suite.rubric ? { suite, rubric: suite.rubric, locate: suite.locate } : [],
  );
  if (found.length === 1) return { subject: found[0], problems };
  if (found.length > 1)
    throw new UsageError(`Name the suite to export: ${list(found.map(({ suite }) => suite.file))} have rubrics.`);
  const files = list(loaded.map(({ suite }) => suite.file));
  throw new UsageError(`There is no rubric to export in ${files}. Name a suite that has a "rubric", or a rubric file.`);
}

/** What else decides a case's verdict in the suite. */
function suiteGaps(suite: Suite, format: Format): Gap[] {
  const ownMeasures = suite.cases.filter(({ rubric, criteria, checks }) => rubric ?? criteria ?? checks).length;
  const parts: [key: string, present: boolean, what: string][] = [
    ['schema', suite.schema !== undefined, 'the output schema'],
    ['checks', suite.checks.length > 0, count(suite.checks.length, 'check')],
    ['cases', ownMeasures > 0, `the checks and criteria that belong to ${count(ownMeasures, 'single case')}`],
    ['context', format === 'json' && suite.context.length > 0, 'the context files'],
  ];
  const fix = 'Rebuild that in the other tool, or expect verdicts to differ.';
  return parts.flatMap(([key, present, what]) =>
    present ? { path: [key], message: `only the rubric is exported, without ${what}`, fix } : [],
  );
}
