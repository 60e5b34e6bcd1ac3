import type { CaseReport, SuiteReport } from '../../model/report.js';
import { type Block, code, type Detail, table } from './blocks.js';

const LEAST_ROWS = 50;

/** "3 of 10 passed". */
export function repeatsText({ repeats }: CaseReport): string {
  if (!repeats) return '';
  const { passed, trials, errors } = repeats;
  return `${passed} of ${trials} passed${errors ? `, and ${errors} gave no result` : ''}`;
}

/** Every case of `run --repeat`, worst first. */
export function repeatsTable({ cases }: SuiteReport, { rows }: Detail): Block[] {
  const passes = ({ repeats }: CaseReport): number => repeats?.passed ?? 0;
  const repeated = cases.filter(({ repeats }) => repeats).sort((a, b) => passes(a) - passes(b));
  return table(['Case', 'Trials'], repeated, Math.max(rows, LEAST_ROWS), (item) => [
    [code(item.id)],
    [repeatsText(item)],
  ]);
}
