// What other tools call a case's fields. Every name here is compared as `looseName` writes it.
import { asList } from '../core/values.js';
import { looseName } from '../core/wording.js';
import { CASE_FIELDS, type CaseField, type Columns } from '../model/suite-schema.js';

/** What a column holds. Retrieved passages join the case's `context`. */
export type Role = CaseField | 'retrieved';

/** Our own names, DeepEval's, and others that can mean only one thing. */
export const ROLES: ReadonlyMap<string, Role> = new Map<string, Role>([
  ['actualoutput', 'output'],
  ['expectedoutput', 'expected'],
  ['expectedoutcome', 'expected'],
  ['toolscalled', 'tool_calls'],
  ['turns', 'messages'],
  ['retrievalcontext', 'retrieved'],
  ['caseid', 'id'],
  ...CASE_FIELDS.map((field) => [looseName(field), field] as const),
]);

/** A column that holds the right answer whole. */
const REFERENCE =
  /^((groundtruth|ideal|reference)s?|(expected|groundtruth|ideal|reference|gold|golden|correct)(answer|response|reply|output|result|label)s?)$/;
/** Any other that says what is right: all that is "expected", LangSmith's `outputs`, and the references of Ragas. */
const OTHER_REFERENCE = /^(expected|expectation|groundtruth|outputs$|reference(context|toolcalls|topics|trajectory))/;
const INSPECT_SAMPLE = /^(target|choices|metadata|sandbox|files|setup)$/;

/** The names of Ragas, Azure AI, OpenTelemetry and others, the likeliest first. They could also be anyone's variables. */
const BORROWED = {
  input: ['userinput', 'query', 'question', 'inputs', 'genaiinputmessages'],
  output: ['response', 'answer', 'genaioutputmessages'],
  context: ['retrievedcontexts', 'contexts'],
  messages: ['conversation'],
  tool_calls: ['toolinvocations', 'functioncalls', 'predictedtrajectory'],
};

/** An entry of a suite's `columns`, but for `vars`. */
export interface Mapping {
  role: CaseField;
  label?: string;
  column: string;
}

export function mappingsIn(columns: Columns): Mapping[] {
  return CASE_FIELDS.flatMap((role) => {
    const column = columns[role];
    if (typeof column === 'string') return [{ role, column }];
    return Object.entries(column ?? {}).map(([label, column]) => ({ role, label, column }));
  });
}

/** A column by its name in any case, or a nested value by its dotted path. */
export function pathOf(column: string, names: readonly string[]): string[] | undefined {
  const name = names.includes(column) ? column : names.find((name) => looseName(name) === looseName(column));
  if (name !== undefined) return [name];
  const path = column.split('.');
  return names.includes(path[0] ?? '') ? path : undefined;
}

/** Whether a name is one that a case file is expected to have, which tells a table's header from a title above it. */
export function isKnownName(name: string, columns: Columns): boolean {
  const loose = looseName(name);
  const others = [...Object.values(BORROWED).flat(), ...mappingsIn(columns).map(({ column }) => looseName(column))];
  return ROLES.has(loose) || REFERENCE.test(loose) || others.includes(loose);
}

/** The columns that a case's variables came from. A table's `Home Town` is also `home_town`, and is listed once. */
export function columnsIn(vars: object = {}): string[] {
  const names = Object.keys(vars);
  return names.filter((name, index) => names.findIndex((other) => looseName(other) === looseName(name)) === index);
}

/** Whether a column holds what a case asks. */
export function isInputName(name: string, { input, vars = [] }: Columns): boolean {
  const usual = ['input', 'messages', 'turns', 'scenario', 'vars', ...BORROWED.input, ...BORROWED.messages];
  return usual.includes(looseName(name)) || [...asList(input), ...vars].some((column) => pathOf(column, [name]));
}

/** A name that is the answer in one dataset and a variable in another, so that only the user can say. */
export function mayBeAnswer(name: string): boolean {
  return /^(answers?|solutions?|label|gold|golden|completion)$/.test(looseName(name));
}

/** The columns among `names` that give away the right answer, the one that holds it whole first. */
export function referenceColumns(names: readonly string[]): { whole: string[]; all: string[] } {
  const loose = names.map(looseName);
  // Beside variables of the user's own, `target` is more likely a language or an audience.
  const inspect =
    !loose.some((name) => ROLES.get(name) === 'expected') &&
    loose.includes('input') &&
    (loose.includes('epoch') || loose.every((name) => ROLES.has(name) || INSPECT_SAMPLE.test(name)));
  const others = names.filter((name) => !ROLES.has(looseName(name)));
  const whole = others.filter((name) => REFERENCE.test(looseName(name)) || (inspect && looseName(name) === 'target'));
  // A flattened table writes a nested value as `outputs.answer`.
  const partial = others.filter((name) => name.split('.').some((part) => OTHER_REFERENCE.test(looseName(part))));
  return { whole, all: [...new Set([...whole, ...partial])] };
}

/** Whether a list in this column is of answers that are each right, and not one answer that is a list. */
export function listsAlternatives(name: string): boolean {
  return /^(ideal|target|(groundtruth|ideal|reference)s|.+answers)$/.test(looseName(name));
}

/**
 * The columns among `names` that stand in for fields which the row lacks. When a target makes the outputs, all of a
 * row's variables may be its input, so names are borrowed only from a row that is plainly an evaluation's.
 */
export function borrowedColumns(
  names: readonly string[],
  has: (role: Role) => boolean,
  outputsElsewhere: boolean,
): [Role, string][] {
  const find = (role: keyof typeof BORROWED): string | undefined =>
    BORROWED[role].flatMap((wanted) => names.filter((name) => looseName(name) === wanted))[0];
  const plainly =
    referenceColumns(names).all.length > 0 || names.some((name) => looseName(name) === 'retrievedcontexts');
  const wanted = {
    input: !has('messages') && (plainly || !outputsElsewhere),
    // With no reference beside it, "answer" is as likely to be the reference.
    output: !outputsElsewhere && (looseName(find('output') ?? '') !== 'answer' || has('expected') || find('context')),
    context: !has('retrieved') && (plainly || !outputsElsewhere),
    messages: !outputsElsewhere && !has('input') && !find('input'),
    tool_calls: !outputsElsewhere,
  };
  return (['input', 'output', 'context', 'messages', 'tool_calls'] as const).flatMap((role): [Role, string][] => {
    const name = find(role);
    return name && wanted[role] && !has(role) ? [[role, name]] : [];
  });
}

/** A tag without its capitals, spaces, hyphens and underscores. Other signs count, so that C++ is not C#. */
export function tagName(tag: string): string {
  return tag
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}
