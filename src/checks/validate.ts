import { BadSetting } from '../core/bad-setting.js';
import type { KeyPath, Problem } from '../core/problem.js';
import { count } from '../core/text.js';
import { columnsHint, guessColumns } from '../load/column-hints.js';
import type { Check } from '../model/check.js';
import type { Rubric, TreeNode } from '../model/rubric-schema.js';
import type { Case, Suite } from '../model/suite.js';
import { checkIds } from './check-id.js';
import { definitionOf } from './check-schema.js';
import type { Test } from './definition.js';
import type { PreparedChecks } from './prepared-checks.js';

/** A check, and where it is in the suite or case that holds it. */
interface Written {
  check: Check;
  path: KeyPath;
}

function checksInTree(node: TreeNode | undefined, path: KeyPath): Written[] {
  if (typeof node !== 'object') return [];
  const own = 'check' in node ? [{ check: node.check, path: [...path, 'check'] }] : [];
  return [...own, ...checksInTree(node.yes, [...path, 'yes']), ...checksInTree(node.no, [...path, 'no'])];
}

/** A suite's or a case's checks, then those in its rubric's decision trees. */
export function checksOf({ checks = [], rubric }: { checks?: Check[]; rubric?: Rubric }): Written[] {
  return [
    ...checks.map((check, index) => ({ check, path: ['checks', index] })),
    ...(rubric?.criteria ?? []).flatMap(({ tree }, index) => checksInTree(tree, ['rubric', 'criteria', index, 'tree'])),
  ];
}

/** A check that has nothing to compare with would otherwise fail on both sides, and so never block anything. */
function unmetNeed(check: Check, test: Test, cases: readonly Case[], suite: Suite): Problem | undefined {
  const live = suite.target !== undefined;
  if (!test.lacks || (live && definitionOf(check).measured)) return undefined;
  const lacking = cases.filter((testCase) => (live || !testCase.error) && test.lacks?.(testCase));
  const [first] = lacking;
  if (!first) return undefined;
  const others = lacking.length > 1 ? `, nor ${lacking.length > 2 ? 'have' : 'has'} ` : '';
  const rest = others && count(lacking.length - 1, 'other case');
  const need = test.lacks(first);
  const message = `case "${first.id}" has no ${need} for the check ${checkIds([check])[0]}${others}${rest}`;
  const unmapped = need?.startsWith('"expected"') && suite.cases.every(({ expected }) => expected === undefined);
  const guesses = unmapped ? guessColumns(['expected'], Object.keys({ ...first.vars, ...first.references })) : [];
  const fix =
    guesses.length > 0
      ? columnsHint(guesses, suite.columns)
      : 'Add it, or move the check into the "checks" of the cases that it suits.';
  return new BadSetting('check-needs-field', message, fix).problemAt(first.at);
}

/** Makes every check of a suite ready, and reports those that cannot work. */
export async function validateChecks(suite: Suite, prepared: PreparedChecks): Promise<Problem[]> {
  const problems: Problem[] = [];
  const reported = new Set<BadSetting>();
  // Calibration cases are never inspected, but their policies mask.
  for (const testCase of suite.calibration ?? []) {
    for (const { check } of checksOf(testCase)) await prepared.prepare(check, testCase.at.file);
  }
  for (const owner of [undefined, ...suite.cases.filter(({ checks, rubric }) => checks || rubric)]) {
    for (const { check, path } of checksOf(owner ?? suite)) {
      const { test, broken } = await prepared.prepare(check, (owner?.at ?? suite.locate(path)).file);
      // A tree may only reach its check for the cases that have what it needs.
      const need = test && path[0] === 'checks' && unmetNeed(check, test, owner ? [owner] : suite.cases, suite);
      if (need) problems.push(need);
      if (!broken || reported.has(broken)) continue;
      reported.add(broken);
      const problem = broken.problemAt(owner?.at ?? suite.locate([...path, ...broken.key]));
      problems.push(owner ? { ...problem, message: `case "${owner.id}": ${problem.message}` } : problem);
    }
  }
  return problems;
}
