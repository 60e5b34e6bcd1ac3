import { UsageError } from '../../core/errors.js';
import { valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { Assertion } from './assertions.js';
import type { Config, Entry } from './config.js';
import { slug, unique } from './destination.js';
import { type Prompt, readPrompts } from './prompts.js';
import { type Provider, readProviders } from './providers.js';
import { addSuite } from './suites.js';
import type { Group } from './target.js';
import { readTests, type Test } from './tests.js';

const MOST_SUITES = 200;
const CONFIG_KEYS = ['$schema', 'description', 'prompts', 'providers', 'targets', 'tests', 'defaultTest', 'scenarios'];

export interface Models {
  /** The judge that the user asked for. */
  judge?: string;
  /** For a config that names no model that we can call. */
  fallback: string;
}

/** Adds a suite for each prompt and provider to `config.out`. Their names start with `name`. */
export async function importPromptfoo(config: Config, top: Entry, name: string, models: Models): Promise<void> {
  const tests = await readTests(config, top);
  const prompts = readPrompts(config, config.get(top, 'prompts'));
  const listed = config.get(top, valueAt(top.value, ['providers']) ? 'providers' : 'targets');
  const named = readProviders(config, listed);
  const providers = named.length > 0 ? named : readProviders(config, { ...listed, value: `openai:${models.fallback}` });
  const groups = groupsOf(config, tests, prompts, providers);
  if (named.length === 0 && groups.some(({ saved, provider }) => !saved && providers.includes(provider))) {
    const message = `the config names no provider, so the target's model is ${models.fallback}`;
    config.notes.add('needs-setup', listed, message, 'Change it in the suite if you meant another.');
  }
  if (config.problems.errors > 0) return;

  const taken = new Set<string>();
  const live = groups.filter(({ saved }) => !saved);
  const varies = (part: 'prompt' | 'provider'): boolean => new Set(live.map((group) => group[part])).size > 1;
  for (const group of groups) {
    const part = (of: 'prompt' | 'provider'): string => (varies(of) ? slug(group[of].title) : '');
    const stem = [name, group.saved ? live.length > 0 && 'saved' : part('prompt')].filter(Boolean).join('-');
    const suiteName = unique([stem, !group.saved && part('provider')].filter(Boolean).join('-'), taken);
    addSuite(config, { ...group, name: suiteName, stem }, (judged) => judgeOf(config, judged, top, models));
  }
  config.noteOtherKeys(top, [...CONFIG_KEYS, ...config.referenced], 'the setting');
}

/** promptfoo's filters take a whole label, a `prefix*`, or the part of a label before a colon. */
function allows(filter: readonly string[] | undefined, { names }: Prompt | Provider): boolean {
  const matches = (wanted: string, name: string): boolean =>
    wanted.endsWith('*') ? name.startsWith(wanted.slice(0, -1)) : name === wanted || name.startsWith(`${wanted}:`);
  return filter?.some((wanted) => names.some((name) => matches(wanted, name))) ?? true;
}

function groupsOf(
  config: Config,
  tests: readonly Test[],
  prompts: Prompt[],
  providers: Provider[],
): Omit<Group, 'name' | 'stem'>[] {
  const groups = new Map<string, Omit<Group, 'name' | 'stem' | 'sharedFiles'>>();
  const overrides = new Map<string, Provider[]>();
  const known = [...providers];
  for (const test of tests) {
    const saved = test.providerOutput !== undefined;
    const written = JSON.stringify(test.provider?.value);
    if (test.provider && !overrides.has(written)) {
      overrides.set(written, readProviders(config, test.provider));
      known.push(...(overrides.get(written) ?? []));
    }
    const answering = overrides.get(written) ?? providers.filter((provider) => allows(test.providers, provider));
    const pairs = prompts
      .filter((prompt) => allows(test.prompts, prompt))
      .flatMap((prompt) =>
        answering.filter((one) => allows(one.prompts, prompt)).map((provider) => ({ prompt, provider })),
      );
    if (pairs.length === 0) {
      const message = 'a test was left out, since no imported prompt and provider would run it';
      config.notes.add('not-imported', test.entry, message, 'Check its "prompts" and "providers".');
    }
    for (const { prompt, provider } of saved ? pairs.slice(0, 1) : pairs) {
      const key = JSON.stringify([saved || [prompts.indexOf(prompt), known.indexOf(provider)], test.transform?.value]);
      const group = groups.get(key) ?? { prompt, provider, saved, transform: test.transform, tests: [] };
      group.tests.push(test);
      groups.set(key, group);
    }
    if (groups.size > MOST_SUITES) {
      throw new UsageError(
        `The prompts and providers make more than ${MOST_SUITES} suites. Import a config that names fewer.`,
      );
    }
  }
  const used = new Set(
    [...groups.values()].flatMap(({ saved, prompt, provider }) => (saved ? [] : [prompt, provider])),
  );
  for (const { entry } of [...prompts, ...providers].filter((part) => tests.length > 0 && !used.has(part))) {
    if (entry.value === undefined || entry.value === 'echo' || !entry.root) continue;
    const message = 'a prompt or provider was left out, since no test needs an output from it';
    config.notes.add('not-imported', entry, message, 'To use it, give a suite a "target".');
  }
  return [...groups.values()].map((group) => ({ ...group, sharedFiles: sharedFilesOf(group.tests) }));
}

function sharedFilesOf(tests: readonly Test[]): Map<string, string> {
  const [first] = tests;
  const shared = [...(first?.files ?? [])].filter(
    ([name, { file }]) =>
      first?.vars[name] === file.text.trim() &&
      tests.every(
        ({ files, ownVariables }) => !ownVariables.includes(name) && files.get(name)?.file.path === file.path,
      ),
  );
  return new Map(shared.map(([name, { file }]) => [name, file.path]));
}

/** A suite has one judge: the first grading provider that is a model. */
function judgeOf(config: Config, tests: readonly Test[], top: Entry, models: Models): string {
  const gradersIn = ({ entry, members }: Assertion): Entry[] => [
    config.get(entry, 'provider'),
    ...members.flatMap(gradersIn),
  ];
  const entries = tests
    .flatMap(({ grader, shared, own }) => [...(grader ? [grader] : []), ...[...shared, ...own].flatMap(gradersIn)])
    .filter(({ value }) => value !== undefined);
  const distinct = [...new Map(entries.map((entry) => [JSON.stringify(entry.value), entry])).values()];
  const graders = distinct.flatMap((entry) =>
    readProviders(config, valueAt(entry.value, ['text']) ? config.get(entry, 'text') : entry),
  );
  const modelOf = ({ backend }: Provider): string | undefined => (backend.kind === 'model' ? backend.model : undefined);
  const judge = models.judge ?? graders.map(modelOf).find(Boolean) ?? models.fallback;
  const change = 'Change "judge.model" in the suite if you want another.';
  if (graders.length === 0 && !models.judge) {
    config.notes.add(
      'changed-on-import',
      top,
      `the config names no grading provider, so the judge is ${judge}`,
      change,
    );
  }
  for (const grader of graders) {
    const { backend, entry, settings } = grader;
    if (modelOf(grader) !== judge) {
      config.notes.add('not-imported', entry, `a grading provider was left out, and the judge is ${judge}`, change);
      continue;
    }
    config.noteOtherKeys(settings, ['model'], "the grading provider's setting");
    if (backend.kind === 'model' && backend.vendor !== 'openai') {
      const message = `the judge ${quote(judge)} is called through Chat Completions, at an endpoint that you name`;
      config.notes.add(
        'needs-setup',
        entry,
        message,
        `Set JUDGE_BASE_URL and JUDGE_API_KEY for ${quote(backend.vendor)}.`,
      );
    }
  }
  return judge;
}
