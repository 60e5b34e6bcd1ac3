import * as z from 'zod';
import { groupBy } from '../../core/batch.js';
import { asList, type Fields, isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { stableDigest } from '../../load/case-id.js';
import { readJsonLines } from '../../load/formats/json-lines.js';
import type { TextFile } from '../../model/suite.js';
import { copyOf, madeByCode } from './adapter.js';
import { type Assertion, readAssertions, withMembers } from './assertions.js';
import { type Config, type Entry, scriptIn, withoutScheme } from './config.js';
import { csvRows, testOfRow } from './csv-test.js';
import { slug, unique } from './destination.js';
import { asGrader } from './providers.js';
import { expandVariables, refuseTooMany, type Variables, writtenVariables } from './variables.js';

const name = z
  .union([z.string(), z.number(), z.date().transform((date) => date.toISOString().slice(0, 10))])
  .transform(String);
const labels = z.union([z.string(), z.array(z.string())]).transform((value) => asList(value));

const testSchema = z.object({
  id: name.optional(),
  description: name.optional(),
  name: name.optional(),
  threshold: z.number().optional(),
  providerOutput: z.unknown().optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
  prompts: labels.optional(),
  providers: labels.optional(),
});
const TEST_KEYS = [...Object.keys(testSchema.shape), 'vars', 'assert', 'options', 'provider', 'assertScoringFunction'];
/** The options that the import applies itself, or that are about grading. Any other changes what is asked or answered. */
const GRADING_OPTIONS = ['provider', 'rubricPrompt', 'factuality'];
const APPLIED_OPTIONS = ['disableVarExpansion', 'disableDefaultAsserts', 'repeat', 'runSerially'];

/** A test as it is written, or a part that tests share. */
interface Layer extends z.infer<typeof testSchema> {
  entry: Entry;
  vars: [string, Entry][];
  assertions: Assertion[];
  blockers: string[];
  conversation?: number;
}

/** One test with `defaultTest` merged in and one combination of its variables. */
export interface Test extends Variables, Omit<z.infer<typeof testSchema>, 'name'> {
  id: string;
  entry: Entry;
  /** From `defaultTest`, and its own. */
  shared: Assertion[];
  own: Assertion[];
  ownVariables: string[];
  provider?: Entry;
  scoringFunction?: Entry;
  gradingOptions: Map<string, Entry>;
  /** The options that bear on its output, such as a transform. */
  options: Map<string, Entry>;
  /** Tests that share it see each other in `_conversation`. */
  conversation: unknown;
  /** Set where our simulated user takes the place of promptfoo's. */
  user?: { scenario: string; max_turns: number; messages: unknown };
  /** Why its case must be an error. */
  blockers: string[];
}

/** With the members of its sets. */
export function assertionsOf({ shared, own }: Test): Assertion[] {
  return [...shared, ...own].flatMap(withMembers);
}

export function readTests(config: Config): Test[] {
  const { top } = config;
  const [written] = config.inlineOrFile(config.setting('defaultTest'));
  const defaults = layerOf(config, written?.value === undefined ? { ...top, value: {} } : written);
  const read = (entry: Entry): Layer[] => testEntries(config, entry).map((test) => layerOf(config, test));

  const stacks = read(config.setting('tests')).map((test) => [test]);
  const scenarios = config.items(config.setting('scenarios')).flatMap((item) => config.inlineOrFile(item));
  for (const scenario of scenarios.flatMap((item) => config.items(item))) {
    config.noteOtherKeys(scenario, ['config', 'tests', 'description'], "a scenario's");
    const [settings, tests] = [read(config.get(scenario, 'config')), read(config.get(scenario, 'tests'))];
    refuseTooMany(stacks.length + settings.length * tests.length);
    for (const written of settings) {
      // Each setting of a scenario is a conversation of its own.
      const setting = { ...written, conversation: stacks.length };
      for (const stack of tests.length > 0 ? tests.map((test) => [setting, test]) : [[setting]]) stacks.push(stack);
    }
  }
  // With no tests at all, promptfoo runs each prompt once.
  if (stacks.length + scenarios.length === 0 && !valueAt(top.value, ['redteam'])) stacks.push([]);

  const tests: Test[] = [];
  for (const stack of stacks) {
    for (const test of merge(config, defaults, stack)) tests.push(test);
    refuseTooMany(tests.length);
  }
  return withPermanentIds(tests);
}

function testEntries(config: Config, list: Entry, reading: readonly string[] = []): Entry[] {
  return config.items(list).flatMap((item) => {
    const reference = valueAt(item.value, ['path']) ?? item.value;
    if (typeof reference !== 'string') return item;
    if (scriptIn(reference) || /^\w+:\/\/|\.xlsx?(#.*)?$/i.test(withoutScheme(reference)))
      return generatedTests(config, item, reference);
    if (reference.includes('*') && config.source.glob([config.pathOf(reference)]).length === 0) {
      config.notes.add('not-imported', item, `no file matches ${quote(reference)}`, 'Correct the pattern.');
      return [];
    }
    const files = config.texts(reference, item).filter(({ path }) => !reading.includes(path));
    // promptfoo takes the rows as they are only from a JSON file that is the whole of `tests`.
    const loadsFiles = item !== list || /\.ya?ml$|\*/.test(reference);
    return files.flatMap((file) => testsInFile(config, file, [...reading, file.path], loadsFiles));
  });
}

/** Tests that only promptfoo can read. */
function generatedTests(config: Config, item: Entry, reference: string): Entry[] {
  const script = scriptIn(reference);
  const origin = script ? `the code in ${quote(withoutScheme(reference))}` : 'a workbook or a web address';
  const made = madeByCode(config, `has tests that come from ${origin}`, [copyOf(config, item)]);
  if (script) config.texts(script.file, item);
  const message = `the tests that come from ${origin} were copied as they are today`;
  config.notes.add('changed-on-import', item, message, 'To take in later changes, import again with --overwrite.');
  return config.items(config.entry(made, () => item.scope.place()));
}

function testsInFile(config: Config, file: TextFile, reading: readonly string[], loadsFiles: boolean): Entry[] {
  if (/\.csv$/i.test(file.path))
    return csvRows(config, file.path).map((row) => ({ ...row, value: testOfRow(row.value as Fields) }));
  if (/\.jsonl$/i.test(file.path))
    return readJsonLines(file, config.problems).map((row) => ({ ...config.entry(row.fields, row.locate), loadsFiles }));
  const document = config.document(file);
  if (!document || document.value === null) return [];
  const list = valueAt(document.value, ['tests']) ? config.get(document, 'tests') : document;
  return testEntries(config, list, reading).map((test) => ({ ...test, loadsFiles }));
}

function layerOf(config: Config, entry: Entry): Layer {
  const keys = Object.keys(isFields(entry.value) ? entry.value : {});
  // A row of a plain dataset is nothing but variables.
  const isRow = keys.length > 0 && !keys.some((key) => /^(vars|assert|options|provider|threshold|metadata)/.test(key));
  if (isRow && keys.some((key) => !TEST_KEYS.includes(key))) {
    return { entry, vars: writtenVariables(config, entry), assertions: [], blockers: [] };
  }
  config.noteOtherKeys(entry, TEST_KEYS, "a test's");
  const vars = writtenVariables(config, config.get(entry, 'vars'));
  // promptfoo would pass such a test without checking anything.
  const strays = [...vars, ...config.fields(entry).filter(([key]) => !TEST_KEYS.includes(key))].filter(
    ([key, { value }]) =>
      /^(assert|asserts|assertions)$/.test(key) && asList(value).some((item) => valueAt(item, ['type'])),
  );
  const blockers = strays.map(([key, stray]) => {
    const what = key === 'assert' ? '"assert" is indented under "vars"' : `assertions are written under ${quote(key)}`;
    const fix = 'Write them as "assert", beside "vars", and import again, or add them as checks.';
    return config.notes.block(stray, `${what}, where promptfoo ignores them`, fix);
  });
  return {
    ...config.parse(testSchema, entry, 'the test'),
    metadata: copyOf(config, config.get(entry, 'metadata')) as Fields | undefined,
    entry,
    vars: vars.filter((variable) => !strays.includes(variable)),
    assertions: readAssertions(config, config.get(entry, 'assert')),
    blockers,
  };
}

/** Later layers win, and assertions add up. */
function merge(config: Config, defaults: Layer, own: readonly Layer[]): Test[] {
  const layers = [defaults, ...own];
  const last = <T>(pick: (layer: Layer) => T | undefined, among: readonly Layer[] = layers): T | undefined =>
    among.map(pick).findLast((value) => value !== undefined);
  const setting = (...path: string[]): Entry | undefined =>
    layers
      .map(({ entry }) => path.reduce((inner, key) => config.get(inner, key), entry))
      .findLast(({ value }) => value !== undefined);
  const metadata = Object.fromEntries(layers.flatMap((layer) => Object.entries(layer.metadata ?? {})));
  const description = last((layer) => layer.description ?? layer.name, own);
  const writtenId = last((layer) => layer.id ?? name.safeParse(layer.metadata?.id).data, own);
  const grader = config.setting('commandLineOptions', 'grader');
  const options = layers
    .flatMap(({ entry }) => config.fields(config.get(entry, 'options')))
    .filter(([key, { value }]) => value !== undefined && !APPLIED_OPTIONS.includes(key));
  const test = {
    id: writtenId || slug(description ?? ''),
    entry: (own.at(-1) ?? defaults).entry,
    description,
    metadata,
    threshold: last((layer) => layer.threshold),
    providerOutput: last((layer) => layer.providerOutput, own) || undefined,
    prompts: last((layer) => layer.prompts),
    providers: last((layer) => layer.providers),
    shared: setting('options', 'disableDefaultAsserts')?.value ? [] : defaults.assertions,
    own: own.flatMap((layer) => layer.assertions),
    ownVariables: own.flatMap((layer) => layer.vars.map(([name]) => name)),
    provider: setting('provider'),
    scoringFunction: setting('assertScoringFunction'),
    gradingOptions: new Map(
      [...(grader.value ? [['provider', grader] as const] : []), ...options]
        .filter(([key]) => GRADING_OPTIONS.includes(key))
        .map(([key, entry]) => [key, key === 'provider' ? asGrader(config, entry) : entry]),
    ),
    options: new Map(options.filter(([key]) => !GRADING_OPTIONS.includes(key))),
    conversation: metadata.conversationId ?? last((layer) => layer.conversation),
    blockers: layers.flatMap((layer) => layer.blockers),
  };
  const written = new Map(layers.flatMap((layer) => layer.vars));
  const expand =
    !setting('options', 'disableVarExpansion')?.value &&
    !test.options.has('transformVars') &&
    !/^(1|true|yes)$/i.test(config.env('PROMPTFOO_DISABLE_VAR_EXPANSION') ?? '');
  return expandVariables(config, written, expand).map((variables) => ({ ...test, ...variables }));
}

/** An id comes from the description, or else from the variables: never from a test's place in the file. */
function withPermanentIds(tests: readonly Test[]): Test[] {
  const distinguish = (among: readonly Test[], by: (test: Test) => unknown): Test[] => {
    const byId = groupBy(among, ({ id }) => id);
    return among.map((test) => {
      if (test.id && byId.get(test.id)?.length === 1) return test;
      return { ...test, id: `${test.id || 'case'}-${stableDigest(by(test)).slice(0, 8)}` };
    });
  };
  const byVariables = distinguish(tests, ({ vars }): Fields => vars);
  const byAssertions = distinguish(byVariables, ({ own, providerOutput }) => [
    own.map(({ entry }) => entry.value),
    providerOutput,
  ]);
  const taken = new Set<string>();
  return byAssertions.map((test) => ({ ...test, id: unique(test.id, taken) }));
}
