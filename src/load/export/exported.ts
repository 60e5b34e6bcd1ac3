import type { KeyPath } from '../../core/problem.js';
import { type Criterion, EVIDENCE, type Evidence, type Rubric, type TreeNode } from '../../model/rubric-schema.js';
import type { Suite } from '../../model/suite.js';

// This folder imports nothing from Node, since the builder page bundles it for the browser.

export type ExportedSuite = Pick<Suite, 'judge' | 'context' | 'cases'>;

/** A rubric, with the suite that it came from unless it came from a file of its own. */
export interface Exportable {
  rubric: Rubric;
  suite?: ExportedSuite;
  /** Which of DeepEval's two kinds of passage every case has. By default, `context`. */
  passages?: readonly Passages[];
}

export type Passages = 'context' | 'retrieval_context';

/** Something that the other tool cannot express. The path is a suite's. */
export interface Gap {
  path: KeyPath;
  message: string;
  fix: string;
}

export interface Exported {
  text: string;
  gaps: Gap[];
}

export function sees(criterion: Criterion, field: Evidence): boolean {
  return (criterion.evidence ?? EVIDENCE).includes(field);
}

/** What a criterion asks of the judge, a paragraph each, apart from its anchors. */
export function instructions(criterion: Criterion, suite?: ExportedSuite): string[] {
  const { id, description, steps = [], tree } = criterion;
  const documents = sees(criterion, 'context') ? (suite?.context ?? []) : [];
  return [
    description?.trim() || `Judge the output's ${id.replaceAll('_', ' ')}.`,
    ...steps,
    ...(tree === undefined ? [] : [`Decide as follows.\n${treeText(tree, '')}`]),
    ...documents.map(({ text }) => `Reference document:\n${text.trim()}`),
  ];
}

function treeText(node: TreeNode, indent: string): string {
  if (typeof node !== 'object') return `The level is ${node}.`;
  const question = 'ask' in node ? node.ask : `Does the output pass the check ${JSON.stringify(node.check)}?`;
  const branch = (answer: 'yes' | 'no'): string =>
    `\n${indent}- If ${answer}: ${treeText(node[answer], `${indent}  `)}`;
  return question + branch('yes') + branch('no');
}

/** Notes that the other tool cannot express what a criterion says under `key`. */
type Lose = (key: string, message: string, fix: string) => void;

/** The gaps that `find` notes for each criterion, and one for each decision tree, which neither tool has. */
export function criterionGaps(rubric: Rubric, find: (criterion: Criterion, lose: Lose) => void): Gap[] {
  const gaps: Gap[] = [];
  for (const [index, criterion] of rubric.criteria.entries()) {
    const lose: Lose = (key, message, fix) =>
      gaps.push({ path: ['rubric', 'criteria', index, key], message: `criterion "${criterion.id}": ${message}`, fix });
    find(criterion, lose);
    const message = 'its decision tree became instructions, so a model follows it and runs its checks, instead of code';
    if (criterion.tree !== undefined)
      lose('tree', message, 'Compare some scores from both tools before you rely on it.');
  }
  return gaps;
}
