import type { Check } from '../model/check.js';
import type { TreeNode } from '../model/rubric-schema.js';
import { levelOf } from '../model/scale.js';

/** How the tree's checks came out for one case. */
export type CheckAnswers = ReadonlyMap<Check, { pass: boolean; reason: string }>;

/** The distinct questions that the checks leave within reach. With no answer to a check, both its branches are. */
export function openQuestions(node: TreeNode, checks?: CheckAnswers): string[] {
  if (typeof node !== 'object') return [];
  const answer = 'check' in node ? checks?.get(node.check) : undefined;
  const branches = answer ? [answer.pass ? node.yes : node.no] : [node.yes, node.no];
  const below = branches.flatMap((branch) => openQuestions(branch, checks));
  return [...new Set('ask' in node ? [node.ask, ...below] : below)];
}

/** Follows the answers to a leaf. The reason is the path taken. */
export function walkTree(
  root: TreeNode,
  checks: CheckAnswers,
  answerTo: (question: string) => { pass: boolean; reason: string } | undefined,
): { score: number; reason: string } {
  const path: string[] = [];
  let node = root;
  while (typeof node === 'object') {
    const answer = 'ask' in node ? answerTo(node.ask) : checks.get(node.check);
    if (!answer) throw new Error('a decision tree reached a node that was not answered');
    const label = 'ask' in node ? node.ask : `Check ${node.check.id ?? node.check.type}:`;
    path.push(`${label} ${answer.pass ? 'yes' : 'no'}${answer.reason ? ` (${answer.reason})` : ''}`);
    node = answer.pass ? node.yes : node.no;
  }
  return { score: levelOf(node), reason: [...path, String(node)].join(' → ') };
}
