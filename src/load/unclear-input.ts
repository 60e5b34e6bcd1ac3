// Any column may hold the answer, so a target gets a whole row as its input only where that is known to be safe.
import { list } from '../core/text.js';
import { quote } from '../core/wording.js';
import type { Case } from '../model/suite.js';
import { columnsHint, guessColumns, inYaml } from './column-hints.js';
import { columnsIn, mayBeAnswer } from './column-names.js';
import type { Scope } from './lint/scope.js';
import type { SuiteFile } from './suite-file.js';

const allForTheTarget = (names: readonly string[]): string =>
  `If all are for the target, say so under "columns": vars: [${names.map(inYaml).join(', ')}]`;

/**
 * Reports cases whose input is several columns that nobody chose, and says whether there are any. Only in those is
 * `input` the very object that `vars` is.
 */
export function reportUnclearInput(cases: readonly Case[], scope: Scope): boolean {
  const unclear = cases.find(({ input, vars }) => input === vars);
  if (!unclear) return false;
  const names = columnsIn(unclear.vars);
  const message = `the cases have no "input", so the target would get ${list(names.map(quote), 12)}, and one may be the answer`;
  const input = guessColumns(['input'], names)[0]?.[1] ?? names[0] ?? '';
  const fix = `Name the input in the suite, as in columns: { input: ${inYaml(input)}, vars: [] }, and add "expected" for any answer.`;
  scope.report('unclear-input', message, `${fix} ${allForTheTarget(names)}`);
  return true;
}

/**
 * A template takes only the variables that it names, but a program is handed them all. They are safe if the answer has
 * a field of its own, or if `columns.vars` chooses them.
 */
export function lintProgramInput(cases: readonly Case[], file: string, { settings, scope }: SuiteFile): void {
  const { target, columns } = settings;
  if (!target || target.prompt || target.request || columns?.vars) return;
  if (cases.some(({ expected }) => expected !== undefined)) return;
  // Cases in the suite itself were written for its target.
  const fromFiles = cases.filter(({ at }) => at.file !== file);
  if (reportUnclearInput(fromFiles, scope.at('cases'))) return;
  const doubtful = cases.find(({ vars = {} }) => Object.keys(vars).some(mayBeAnswer));
  if (!doubtful) return;
  const names = columnsIn(doubtful.vars);
  const answer = names.find(mayBeAnswer) ?? '';
  const message = `the target would get ${quote(answer)}, which may be the answer`;
  const fix = `${columnsHint([['expected', answer]], columns)}. ${allForTheTarget(names)}`;
  scope.at('cases').report('unclear-input', message, fix);
}
