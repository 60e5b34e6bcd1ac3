import { isDeepStrictEqual } from 'node:util';
import { type Document, parseDocument, type YAMLSeq } from 'yaml';
import * as z from 'zod';
import { UsageError } from '../core/errors.js';
import type { TextFile } from '../model/suite.js';
import { tryGit } from '../repo/git.js';
import type { Source } from '../repo/source.js';
import { SUITE_GLOB } from '../repo/suite-files.js';
import { templateText } from './template.js';

/** Opens a comment in a suite that holds, as YAML, what the suite adds to the workflow. `import` writes one. */
export const NEEDS_LINE = '# In a workflow, this suite needs:';
const NEEDS = new RegExp(`^${NEEDS_LINE}\\r?\\n((?:#  .*\\r?\\n)+)`, 'm');

const fields = z.record(z.string(), z.unknown());
const needsSchema = z.strictObject({
  steps: z.array(fields).default([]),
  with: fields.default({}),
  env: fields.default({}),
});
type Needs = z.infer<typeof needsSchema>;

const GATE_FILE = '.github/workflows/rubric-gate.yml';
const MONITOR_FILE = '.github/workflows/rubric-gate-monitor.yml';

export function defaultBranch(root: string): string {
  const remote = tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])?.replace(/^origin\//, '');
  const usual = ['main', 'master'].find((name) => tryGit(root, ['show-ref', name]));
  return remote ?? usual ?? (tryGit(root, ['branch', '--show-current']) || 'main');
}

function suiteNeeds(source: Source, unwritten: Record<string, string>): Needs[] {
  const written = source.glob([SUITE_GLOB]).map((path) => [path, String(source.read(path))]);
  return [...written, ...Object.entries(unwritten)].flatMap(([path, text = '']) => {
    const comment = NEEDS.exec(text)?.[1];
    if (!comment) return [];
    const document = parseDocument(comment.replace(/^#/gm, ''));
    const needs = document.errors.length === 0 && needsSchema.safeParse(document.toJS()).data;
    if (needs) return [needs];
    throw new UsageError(
      `In ${path}, the comment under "${NEEDS_LINE}" is not YAML with the keys steps, with and env. Mend it or delete it.`,
    );
  });
}

function withNeeds(workflow: Document, job: string, needs: Needs[]): string {
  const stepsPath = ['jobs', job, 'steps'];
  const { items } = workflow.getIn(stepsPath) as YAMLSeq;
  const steps = needs.flatMap((need) => need.steps);
  const distinct = steps.filter((step, index) => steps.findIndex((other) => isDeepStrictEqual(other, step)) === index);
  items.splice(-1, 0, ...distinct.map((step) => workflow.createNode(step)));
  for (const key of ['with', 'env'] as const) {
    for (const [name, value] of needs.flatMap((need) => Object.entries(need[key]))) {
      workflow.setIn([...stepsPath, items.length - 1, key, name], value);
    }
  }
  return workflow.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

/** The gate's workflow and the monitor's. Where a workflow already runs the gate, only the gate's, under that path. */
export function workflowFiles(
  source: Source,
  branch: string,
  unwritten: Record<string, string>,
): [gate: TextFile, ...monitor: TextFile[]] {
  const runsGate = (path: string): boolean =>
    path !== MONITOR_FILE && /uses:.*\/rubric-gate@/.test(String(source.read(path)));
  const existing = source.glob(['.github/workflows/*.{yml,yaml}']).find(runsGate);
  const needs = suiteNeeds(source, unwritten);
  const workflow = parseDocument(templateText('workflow.yml'));
  workflow.setIn(['on', 'push', 'branches', 0], branch);
  const gate = { path: existing ?? GATE_FILE, text: withNeeds(workflow, 'rubric-gate', needs) };
  if (existing) return [gate];
  return [gate, { path: MONITOR_FILE, text: withNeeds(parseDocument(templateText('monitor.yml')), 'monitor', needs) }];
}
