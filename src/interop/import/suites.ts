import { asText } from '../../core/text.js';
import { asList, type Fields } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { Assertion } from './assertions.js';
import { isScript } from './checks.js';
import type { Config } from './config.js';
import { type Grading, gradingOf } from './grading.js';
import { fill, replaceBlocks } from './placeholders.js';
import { type Group, type Outputs, outputsOf } from './target.js';
import type { Test } from './tests.js';

const LONGEST_TAG = 60;

/** Writes a group's suite and cases. `judgeOf` is asked only if something needs a judge. */
export function addSuite(config: Config, group: Group, judgeOf: (tests: readonly Test[]) => string): void {
  const { name, stem, tests, sharedFiles } = group;
  const outputs = outputsOf(config, group);
  const context = new Set<string>();
  const inputs = tests.map((test) => inputOf(config, test, outputs));
  const gradings = tests.map((test, index) => {
    // A block that `defaultTest` pastes in is pointed at instead, so that all cases share one rubric.
    const point = (variable: string): string | undefined => {
      const file = sharedFiles.get(variable);
      if (file) context.add(config.out.link(file));
      if (file) return '(See the documents.)';
      return inputs[index]?.visible.includes(variable) ? `(See ${quote(variable)} in the input.)` : undefined;
    };
    return gradingOf(config, test, (template, shared) =>
      fill(shared ? replaceBlocks(template, point) : template, test.vars),
    );
  });

  const checks = commonChecks(gradings);
  const rubric = commonRubric(gradings);
  const cases = tests.map((test, index) => {
    const grading = gradings[index] as Grading;
    const { input, vars } = inputs[index] ?? {};
    return {
      id: test.id,
      test_description: test.description === test.id ? undefined : test.description,
      tags: orNothing(tagsOf(test)),
      input,
      vars,
      context: typeof vars?.context === 'string' && vars.context ? [vars.context] : undefined,
      output: outputs.outputOf?.(test),
      checks: orNothing([
        ...grading.sharedChecks.filter((check) => !checks.some((other) => same(check, other))),
        ...grading.checks,
      ]),
      rubric: same(grading.rubric, rubric) ? undefined : grading.rubric,
      criteria: orNothing(grading.criteria),
      test_metadata: Object.keys(test.metadata ?? {}).length > 0 ? test.metadata : undefined,
    };
  });

  const unmeasured = tests.filter(
    (_, index) => !(rubric ?? checks[0] ?? cases[index]?.checks ?? cases[index]?.rubric ?? cases[index]?.criteria),
  );
  for (const { entry } of unmeasured) {
    const message = 'a test has no assertion that was carried over, so all that is checked is that an output arrives';
    config.notes.add('needs-setup', entry, message, 'Give its case "criteria" or "checks".');
  }
  if (unmeasured.length > 0) checks.push({ type: 'length', id: 'output-arrives', min: 0 });

  const judged = gradings.some((grading) => grading.rubric ?? grading.criteria[0]);
  const suite = {
    cases: config.out.addCases(stem, cases),
    target: outputs.target,
    context: orNothing([...context]),
    checks: orNothing(checks),
    judge: judged ? { model: judgeOf(tests) } : undefined,
    rubric,
  };
  config.out.addSuite(name, suite, cases.length);
}

/** A test's variables as a case's input, which the judge sees, and the rest, which only a template or a check does. */
function inputOf(config: Config, test: Test, outputs: Outputs): { input: unknown; vars?: Fields; visible: string[] } {
  const readsVariables = (assertion: Assertion): boolean =>
    isScript(assertion) || assertion.type === 'context-faithfulness' || assertion.members.some(readsVariables);
  const spares = [...test.shared, ...test.own].some(readsVariables) ? [] : outputs.spares;
  const entries = [...outputs.needs.map((name) => [name, ''] as const), ...Object.entries(test.vars)];
  const kept = Object.fromEntries(entries.filter(([name]) => !spares.includes(name)));
  for (const [name, { file, entry }] of test.files) {
    if (outputs.spares.includes(name) && outputs.target) continue;
    if (!Object.hasOwn(kept, name) && !outputs.outputOf) continue;
    if (!Object.hasOwn(kept, name) && asText(outputs.outputOf?.(test)) !== file.text.trim()) continue;
    const message = `the text of the variable ${quote(name)} was copied from its file into the cases, so edits to the file are not gated`;
    config.notes.add(
      'changed-on-import',
      entry,
      message,
      'Edit the cases from now on, or include the file in the prompt with {{> path}}.',
    );
  }
  // A template's {{input}} is the whole input, so a variable of that name has to be it.
  if (!Object.hasOwn(kept, 'input') || outputs.adapted) {
    const visible = Object.keys(kept);
    return { input: visible.length > 0 || outputs.target ? kept : (test.description ?? ''), visible };
  }
  const { input, ...vars } = kept;
  return { input, vars: Object.keys(vars).length > 0 ? vars : undefined, visible: [] };
}

function tagsOf({ metadata = {} }: Test): string[] {
  const tags = Object.entries(metadata).flatMap(([key, values]) =>
    asList(values)
      .filter((value) => typeof value !== 'object' && key !== 'id')
      .map((value) => (/^tags?$/.test(key) ? String(value) : `${key}:${value}`)),
  );
  return tags.filter((tag) => tag.length <= LONGEST_TAG);
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function orNothing<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function commonChecks(gradings: readonly Grading[]): Fields[] {
  const inAll = (check: Fields): boolean =>
    gradings.every(({ sharedChecks }) => sharedChecks.some((other) => same(check, other)));
  return gradings[0]?.sharedChecks.filter(inAll) ?? [];
}

/** `defaultTest`'s rubric, unless its text varies from case to case, or a case would inherit it wrongly. */
function commonRubric(gradings: readonly Grading[]): Fields | undefined {
  const [first, ...others] = gradings.filter(({ sharedRubric }) => sharedRubric);
  const fits = gradings.every(({ rubric }) => rubric) && others.every(({ rubric }) => same(rubric, first?.rubric));
  return fits ? first?.rubric : undefined;
}
