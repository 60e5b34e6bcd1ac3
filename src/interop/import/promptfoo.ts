import { UsageError } from '../../core/errors.js';
import { STARTER_MODEL } from '../../init/template.js';
import type { Config } from './config.js';
import { slug, unique } from './destination.js';
import { originalsOf } from './originals.js';
import type { Pair } from './outputs.js';
import { type Prompt, readPrompts } from './prompts.js';
import { isBare, type Provider, providerList, readProviders } from './providers.js';
import { withOwnUser } from './simulated-user.js';
import { addSuite, type Group } from './suites.js';
import { beyondUs } from './target.js';
import { readTests, type Test } from './tests.js';

const MOST_PAIRS = 200;
/** The keys that are carried over, or that have no bearing on a verdict. */
const CONFIG_KEYS =
  `$schema description prompts providers targets tests defaultTest scenarios env extensions nunjucksFilters
  basePath tracing evaluateOptions commandLineOptions outputPath sharing writeLatestResults tags metadata`.split(/\s+/);
const COMMAND_LINE_KEYS =
  'grader envPath repeat cache maxConcurrency delay share write table progressBar verbose output watch'.split(' ');

/** Adds a promptfoo config's suite to `config.out`, and one more for any tests that its first prompt and provider do not run. */
export function importPromptfoo(config: Config, name: string): void {
  const { top, notes } = config;
  const tests = readTests(config);
  const prompts = readPrompts(config);
  const listed = providerList(config);
  const named = readProviders(config, listed);
  if (named.length === 0 && tests.some((test) => test.providerOutput === undefined && !test.provider)) {
    const message = `the config names no provider, so the target's model is ${STARTER_MODEL}`;
    notes.add('needs-setup', listed, message, 'Change it in the suite if you meant another.');
  }
  const providers =
    named.length > 0 ? named : readProviders(config, { scope: listed.scope, value: `openai:chat:${STARTER_MODEL}` });
  if (prompts.length * providers.length > MOST_PAIRS) {
    throw new UsageError(
      `The prompts and providers make more than ${MOST_PAIRS} pairs. Import a config that names fewer.`,
    );
  }
  if (config.problems.errors > 0) return;

  const pairs = prompts.flatMap((prompt) =>
    providers.filter((one) => allows(one.prompts, prompt)).map((provider) => ({ prompt, provider })),
  );
  const groups = groupsOf(config, tests, pairs);
  const taken = new Set<string>();
  for (const [index, group] of groups.entries()) {
    const [{ prompt, provider }] = group.pairs as [Pair];
    const saved = group.tests.every(({ providerOutput }) => providerOutput !== undefined);
    const own = saved ? 'saved' : slug(prompt === groups[0]?.pairs[0]?.prompt ? provider.title : prompt.title);
    addSuite(config, unique(index === 0 ? name : `${name}-${own}`, taken), group);
  }
  const imported = originalsOf(config);
  if (imported.length > 0) config.out.endSuites({ imported });
  for (const key of ['evaluateOptions', 'commandLineOptions']) {
    const repeat = config.setting(key, 'repeat');
    const message = '"repeat" was left out: the gate decides how many trials a case needs';
    if (Number(repeat.value) > 1) notes.add('changed-on-import', repeat, message, 'Nothing needs to be done.');
  }
  config.noteOtherKeys(config.setting('commandLineOptions'), COMMAND_LINE_KEYS, 'the command line option');
  config.noteOtherKeys(top, [...CONFIG_KEYS, ...config.referenced], 'the setting');
}

/** promptfoo's filters take a whole label, a `prefix*`, or the part of a label before a colon. */
function allows(filter: readonly string[] | undefined, { names }: Prompt | Provider): boolean {
  const matches = (wanted: string, name: string): boolean =>
    wanted.endsWith('*') ? name.startsWith(wanted.slice(0, -1)) : name === wanted || name.startsWith(`${wanted}:`);
  return filter?.some((wanted) => names.some((name) => matches(wanted, name))) ?? true;
}

/** Each test is gated once, with the first pair that runs it. A pair is a candidate only if it runs all of a suite's tests. */
function groupsOf(config: Config, tests: readonly Test[], pairs: readonly Pair[]): Group[] {
  const groups = new Map<string, Group>();
  for (const written of tests) {
    const allowed = pairs.filter(
      ({ prompt, provider }) => allows(written.prompts, prompt) && allows(written.providers, provider),
    );
    const [first] = allowed;
    if (!first) {
      const message = 'a test was left out, since no prompt and provider would run it';
      config.notes.add('not-imported', written.entry, message, 'Check its "prompts" and "providers".');
      continue;
    }
    // A test's own provider is a target of ours if it is a model or echo. Otherwise promptfoo applies it,
    // along with any transform of the provider that it replaces.
    const replacing = written.provider && isBare(config, first.provider) ? readProviders(config, written.provider) : [];
    const own = replacing.find(({ id, model }) => model || id === 'echo');
    const test = withOwnUser(config, written, allowed) ?? { ...written, provider: own ? undefined : written.provider };
    const saved = test.providerOutput !== undefined && !beyondUs(config, [test]);
    const key = JSON.stringify(saved || [pairs.indexOf(first), own?.entry.value, test.user?.max_turns]);
    const running = own
      ? allowed.filter(({ provider }) => provider === first.provider).map(({ prompt }) => ({ prompt, provider: own }))
      : allowed;
    const group = groups.get(key) ?? { pairs: saved ? [first] : running, tests: [] };
    if (!saved) {
      const kept = group.pairs.filter((pair) =>
        running.some((one) => (own ? one.prompt === pair.prompt : one === pair)),
      );
      if (kept.length < Math.max(group.pairs.length, running.length)) {
        const message = 'a prompt or provider that runs only some of the tests is not a candidate';
        const fix = 'To compare it on all of them, add it under "candidates".';
        config.notes.add('changed-on-import', test.entry, message, fix);
      }
      group.pairs = kept;
    }
    group.tests.push(test);
    groups.set(key, group);
  }
  const isSaved = ({ tests }: Group): number =>
    Number(tests.every(({ providerOutput }) => providerOutput !== undefined));
  return [...groups.values()].sort((a, b) => isSaved(a) - isSaved(b));
}
