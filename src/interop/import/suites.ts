import { isDeepStrictEqual as same } from 'node:util';
import { remember } from '../../core/remember.js';
import type { Fields } from '../../core/values.js';
import { withMembers } from './assertions.js';
import { caseOf, fileVariables, orNothing, shownVariables } from './cases.js';
import type { Config } from './config.js';
import { defined, slug, unique } from './destination.js';
import { callsModel, type Grading, gradingOf } from './grading.js';
import { graderOf, judgeOf } from './judge.js';
import { endpointKey, Needs } from './needs.js';
import type { Outputs, Pair } from './outputs.js';
import { fill, replaceBlocks } from './placeholders.js';
import { outputsOf } from './target.js';
import type { Test } from './tests.js';

/** Each case replays the turns before it, so a conversation's cost grows with the square of its length. */
const MOST_EARLIER_TESTS = 50;
/** What a prompt target means by leaving a key out. */
const TARGET_DEFAULTS: Fields = { api: 'chat', params: {}, tools: [], files: [], reply: 'text' };

/** The tests of one suite. Its first pair is the target, and the others are candidates. */
export interface Group {
  pairs: Pair[];
  tests: Test[];
}

export function addSuite(config: Config, name: string, { pairs, tests }: Group): void {
  const outputs = pairs.map((pair) => outputsOf(config, pair, tests, pairs.length === 1));
  config.copiesProviders ||= outputs.some(({ kind }) => kind !== 'promptfoo');
  const files = fileVariables(config, tests);
  const storing = tests.some(({ options }) => options.has('storeOutputAs'));
  const earlier = tests.map((_, index) => earlierTests(config, pairs, tests, index, storing));
  const context = new Set<string>();
  const gradings = tests.map((test, index) => {
    const shown = shownVariables(test, files, outputs);
    // A block that `defaultTest` pastes in is pointed at instead, so that all cases share one rubric.
    const point = (variable: string): string | undefined => {
      const file = test.variables.get(variable)?.file;
      if (file && tests.every(({ ownVariables }) => !ownVariables.includes(variable))) {
        context.add(config.out.link(file.path));
        return '(See the documents.)';
      }
      return variable in shown && !test.user && !('input' in shown) && variable !== 'context'
        ? `(See "${variable}" in the input.)`
        : undefined;
    };
    return gradingOf({
      config,
      test,
      outputs,
      render: (template, shared) => fill(shared ? replaceBlocks(template, point) : template, test.vars),
      variablesChange:
        earlier[index]?.length !== 0 ||
        test.options.has('transformVars') ||
        Boolean(config.setting('extensions').value),
    });
  });

  shareInputs(gradings);
  const graded = gradings.some(({ handedOver }) => handedOver.length > 0);
  const adapted = graded || outputs.some(({ kind }) => kind === 'promptfoo' || kind === 'echo');
  const checks =
    gradings[0]?.sharedChecks.filter((check) => gradings.every(({ sharedChecks }) => includes(sharedChecks, check))) ??
    [];
  const rubric = commonRubric(gradings);
  const cases = tests.map((test, index) => {
    const grading = gradings[index] as Grading;
    const own = [...grading.sharedChecks.filter((check) => !includes(checks, check)), ...grading.checks];
    const timed = outputs[0]?.outputOf && /"(latency|cost)"/.test(JSON.stringify(grading));
    return {
      ...caseOf(config, test, { outputs, files, adapted, earlier: earlier[index] ?? [], context: grading.context }),
      ...(timed && { latency_ms: 0, cost_usd: 0 }),
      expected: grading.expected,
      checks: orNothing(own),
      rubric: same(grading.rubric, rubric) ? undefined : grading.rubric,
      criteria: orNothing(grading.criteria),
    };
  });

  const unmeasured = tests.filter(
    (_, index) => !(rubric ?? checks[0] ?? cases[index]?.checks ?? cases[index]?.rubric ?? cases[index]?.criteria),
  );
  for (const { entry } of unmeasured) {
    const message = 'a test has no assertion, so all that is checked is that an output arrives';
    config.notes.add('needs-setup', entry, message, 'Give its case "criteria" or "checks".');
  }
  if (unmeasured.length > 0) checks.push({ type: 'length', id: 'output-arrives', min: 0 });

  const needs = new Needs(config);
  const user = tests[0]?.user;
  const judge =
    user || gradings.some((one) => one.rubric ?? one.criteria[0]) ? judgeOf(config, tests, needs) : undefined;
  const suite = {
    cases: config.out.addCases(name, cases),
    ...targetsOf(config, name, pairs, outputs, { files, needs, graded }),
    user: user && { model: judge?.model, max_turns: user.max_turns },
    context: orNothing([...context]),
    checks: orNothing(checks),
    judge,
    rubric,
  };
  for (const [index, test] of tests.entries()) {
    const asked = gradings[index]?.handedOver.flatMap(withMembers).filter(callsModel) ?? [];
    for (const assertion of asked) needs.grader(graderOf(config, test, assertion));
  }
  config.out.addSuite(name, suite, cases.length, needs.comment(graded || outputs[0]?.kind === 'promptfoo'));
}

const includes = (checks: readonly Fields[], check: Fields): boolean => checks.some((other) => same(check, other));

/** Checks share a process only if their `inputs` are the same, and each process would load promptfoo again. */
function shareInputs(gradings: readonly Grading[]): void {
  const checks = gradings.flatMap((one) => [...one.sharedChecks, ...one.checks]).filter((check) => 'inputs' in check);
  const inputs = orNothing([...new Set(checks.flatMap((check) => check.inputs ?? []))]);
  for (const check of checks) check.inputs = inputs;
}

/** The tests that must run before this one, since its prompt or variables use their outputs. */
function earlierTests(
  config: Config,
  pairs: readonly Pair[],
  tests: readonly Test[],
  index: number,
  storing: boolean,
): Test[] {
  const test = tests[index] as Test;
  const sources = pairs.map(({ prompt }) => prompt.text ?? '').join();
  const converses = sources.includes('_conversation') && !test.options.get('disableConversationVar')?.value;
  if (!converses && !storing) return [];
  const uses = (name: unknown): boolean =>
    typeof name === 'string' && JSON.stringify([sources, test.vars, test.own.map(({ value }) => value)]).includes(name);
  const before = tests.slice(0, index);
  const stores = before.filter(({ options }) => options.has('storeOutputAs'));
  const usesStored = stores.some(({ options }) => uses(options.get('storeOutputAs')?.value));
  const earlier = before.filter(
    (one) => (converses && one.conversation === test.conversation) || (usesStored && stores.includes(one)),
  );
  if (earlier.length <= MOST_EARLIER_TESTS) return earlier;
  const what = `a test builds on more than ${MOST_EARLIER_TESTS} earlier tests`;
  const fix = 'Write its conversation into the case, as "messages".';
  test.blockers = [...test.blockers, config.notes.block(test.entry, what, fix)];
  return [];
}

function targetsOf(
  config: Config,
  name: string,
  pairs: readonly Pair[],
  outputs: readonly Outputs[],
  { files, needs, graded }: { files: string[]; needs: Needs; graded: boolean },
): { target?: Fields; candidates?: Fields } {
  const [first] = pairs as [Pair];
  const varying = (['prompt', 'provider'] as const).filter((part) => pairs.some((pair) => pair[part] !== first[part]));
  const taken = new Set<string>();
  // The name in the variables of each endpoint but the target's, whose own have none.
  const endpoints = new Map(outputs[0]?.kind === 'prompt' ? [[endpointKey(config, first.provider), '']] : []);
  const [gated, ...others] = pairs.map((pair, index): { title: string; settings?: Fields } => {
    const { kind, names, target } = outputs[index] as Outputs;
    const title = unique(varying.map((part) => slug(pair[part].title, 6)).join('-') || 'candidate', taken);
    const use = { stem: index === 0 ? name : `${name}-${title}`, role: index === 0 ? 'TARGET' : '', needs, graded };
    if (kind !== 'prompt') return { title, settings: target?.(use) };
    const endpoint = remember(endpoints, endpointKey(config, pair.provider), () => {
      const own = unique(String(pair.provider.model?.vendor).toUpperCase(), new Set(endpoints.values())).replace(
        '-',
        '_',
      );
      use.role = `TARGET_${own}`;
      return own;
    });
    const settings = target?.(use);
    const read = files.filter((file) => names.includes(file));
    return {
      title,
      settings: { ...settings, tools: settings?.tools ?? [], files: read, endpoint: endpoint || undefined },
    };
  });
  const differing = (settings: Fields = {}, from: Fields = {}): Fields =>
    Object.fromEntries(
      Object.entries(defined(settings)).filter(([key, value]) => !same(value, from[key] ?? TARGET_DEFAULTS[key])),
    );
  // A candidate of another kind than the target inherits nothing from it.
  const inherited = (settings: Fields = {}): Fields | undefined =>
    ['prompt', 'command', 'url_env'].some((kind) => settings[kind] && gated?.settings?.[kind]) ? gated?.settings : {};
  if (others.length > 0) {
    const message = `only the first prompt and provider are gated, and the other ${others.length === 1 ? 'pair is a candidate' : `${others.length} pairs are candidates`}`;
    const fix = 'Run "rubric-gate compare" to compare them all. To gate another, swap it with the target.';
    config.notes.add('changed-on-import', first.provider.entry, message, fix);
  }
  return {
    target: gated?.settings && differing(gated.settings),
    candidates: orNothing(
      Object.fromEntries(others.map(({ title, settings }) => [title, differing(settings, inherited(settings))])),
    ),
  };
}

/** `defaultTest`'s rubric, unless its text varies from case to case, or a case would inherit it wrongly. */
function commonRubric(gradings: readonly Grading[]): Fields | undefined {
  const [first, ...others] = gradings.filter(({ sharedRubric }) => sharedRubric);
  const fits = gradings.every(({ rubric }) => rubric) && others.every(({ rubric }) => same(rubric, first?.rubric));
  return fits ? first?.rubric : undefined;
}
