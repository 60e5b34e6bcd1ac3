import { isDeepStrictEqual } from 'node:util';
import { asList, type Fields } from '../../core/values.js';
import { copyOf, pointerTo } from './adapter.js';
import type { Config } from './config.js';
import { defined } from './destination.js';
import type { Outputs } from './outputs.js';
import { assertionsOf, type Test } from './tests.js';

const LONGEST_TAG = 60;
/** A case's own fields, which a variable in `vars` cannot be named after. */
const CASE_FIELD = /^(input|output|expected|context|messages|error|reference|ideal|ground_truth)$/i;
/** promptfoo shows these graders the prompt, and so the text of every file in it. */
const SEES_PROMPT = /closedqa|factuality|g-eval|answer-relevance/;

export function orNothing<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

/** The variables that every test reads from a text file, which a target can read for itself. */
export function fileVariables(config: Config, tests: readonly Test[]): string[] {
  const inPlace = ({ variables }: Test, name: string): boolean => {
    const { file, value } = variables.get(name) ?? {};
    return (
      file !== undefined && value === file.text.trim() && config.out.reaches(file.path) && config.isListed(file.path)
    );
  };
  // A path goes in the input, unless the input is one variable or shows the judge the text. It then goes in `vars`.
  const needsText = (test: Test): boolean =>
    'input' in test.vars || anyOfType(test, SEES_PROMPT) || anyOfType(test, /^context-/);
  const fits = (name: string): boolean => !CASE_FIELD.test(name) || !tests.some(needsText);
  return [...(tests[0]?.variables.keys() ?? [])].filter(
    (name) => fits(name) && tests.every((test) => inPlace(test, name)),
  );
}

const anyOfType = (test: Test, types: RegExp): boolean => assertionsOf(test).some(({ type }) => types.test(type));

/** The variables that the judge sees as the case's input. */
export function shownVariables(test: Test, files: readonly string[], outputs: readonly Outputs[]): Fields {
  const hidden = anyOfType(test, SEES_PROMPT) ? [] : files;
  const output = outputs[0]?.outputOf?.(test);
  const missing = outputs.flatMap(({ names }) => names).map((name) => [name, ''] as const);
  const entries = [...missing, ...Object.entries(test.vars)];
  // With the echo provider, one variable may be the output itself.
  const isOutput = (value: unknown): boolean => test.providerOutput === undefined && value === output;
  return Object.fromEntries(entries.filter(([name, value]) => !hidden.includes(name) && !isOutput(value)));
}

export interface CaseSetting {
  outputs: readonly Outputs[];
  files: readonly string[];
  /** The adapter reads the cases. */
  adapted: boolean;
  /** The tests whose outputs this one's prompt uses. */
  earlier: readonly Test[];
  /** Ready-made criteria read these. */
  context?: string[];
}

/** The fields of a test's case, apart from what measures it. */
export function caseOf(config: Config, test: Test, { outputs, files, adapted, earlier, context }: CaseSetting): Fields {
  const shown = shownVariables(test, files, outputs);
  if (context?.length === 1 && context[0] === shown.context) delete shown.context;
  const asked = outputs.flatMap(({ kind, names }) => (kind === 'prompt' ? names : []));
  const paths: Fields = {};
  for (const [name, { file }] of test.variables) {
    if (file && files.includes(name) && asked.includes(name)) paths[name] = config.out.pathTo(file.path);
    else if (file && asked.includes(name)) config.copies.add(file.path);
  }
  if (test.user) {
    const { scenario, messages } = test.user;
    const vars = { ...Object.fromEntries(Object.entries(shown).filter(([name]) => asked.includes(name))), ...paths };
    return { id: test.id, tags: orNothing(tagsOf(test)), scenario, messages, vars: orNothing(vars) };
  }
  // A template's {{input}} is the whole input, so a variable of that name has to be it.
  const whole =
    Object.hasOwn(shown, 'input') &&
    (typeof shown.input !== 'object' || outputs.some(({ names }) => names.includes('input')));
  const { input, ...others } = whole ? shown : { input: orNothing({ ...paths, ...shown }) ?? test.description ?? '' };
  const apart = Object.entries(paths).filter(([name]) => whole || name in shown);
  return {
    id: test.id,
    test_description: test.description,
    tags: orNothing(tagsOf(test)),
    input,
    vars: orNothing({ ...others, ...Object.fromEntries(apart) }),
    context,
    output: outputs[0]?.outputOf?.(test),
    test_metadata: orNothing(test.metadata ?? {}),
    promptfoo: adapted ? forAdapter(config, test, whole || 'input' in test.vars ? {} : shown, earlier) : undefined,
  };
}

/** What promptfoo needs to know of a test, beyond the variables that are `shown`. */
function forAdapter(config: Config, test: Test, shown: Fields, earlier: readonly Test[] = []): Fields | undefined {
  const vars = [...test.variables].flatMap(([name, { value, written = value }]) =>
    isDeepStrictEqual(shown[name], written) ? [] : [[name, written]],
  );
  const options = [...test.options].map(([name, entry]) => [
    name,
    /key|header|url/i.test(name) ? pointerTo(config, entry) : copyOf(config, entry),
  ]);
  const fields = {
    vars: orNothing(Object.fromEntries(vars)),
    // Our templates need every variable, so the case has these as empty text.
    unset: orNothing(Object.keys(shown).filter((name) => !test.variables.has(name))),
    options: orNothing(Object.fromEntries(options)),
    provider: test.provider && pointerTo(config, test.provider),
    providerOutput: test.providerOutput,
    earlier: orNothing(
      earlier.map((one) => ({ ...forAdapter(config, one, {}), metadata: orNothing(one.metadata ?? {}) })),
    ),
  };
  return orNothing(defined(fields));
}

function tagsOf({ metadata = {} }: Test): string[] {
  const tags = Object.entries(metadata).flatMap(([key, values]) =>
    asList(values)
      .filter((value) => typeof value !== 'object' && key !== 'id')
      .map((value) => (/^tags?$/.test(key) ? String(value) : `${key}:${value}`)),
  );
  return tags.filter((tag) => tag.length <= LONGEST_TAG);
}
