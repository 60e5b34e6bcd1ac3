import type { KeyPath } from '../../core/problem.js';
import type { Criterion, Evidence, Rubric, TreeNode } from '../../model/rubric-schema.js';
import { EVIDENCE } from '../../model/rubric-schema.js';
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

/** A gap for each criterion that `find` gives a key, a message and a fix. */
export function criterionGaps(rubric: Rubric, find: (criterion: Criterion) => [string, string, string] | false): Gap[] {
  return rubric.criteria.flatMap((criterion, index) => {
    const [key, message, fix] = find(criterion) || [];
    if (!key || !fix) return [];
    return [{ path: ['rubric', 'criteria', index, key], message: `criterion "${criterion.id}": ${message}`, fix }];
  });
}

export function treeGaps(rubric: Rubric): Gap[] {
  return criterionGaps(
    rubric,
    ({ tree }) =>
      tree !== undefined && [
        'tree',
        'its decision tree became instructions, so a model follows it and runs its checks, instead of code',
        'Compare some scores from both tools before you rely on it.',
      ],
  );
}
