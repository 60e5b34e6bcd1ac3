import { parseJson } from '../../core/json.js';
import { isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { readAnswer } from '../../load/logs/answer.js';
import { addAdapter, copyOf, pointerTo } from './adapter.js';
import { isComputed } from './assertions.js';
import type { Config, Entry } from './config.js';
import { broadInputs, foldersOf, namedFiles } from './inputs.js';
import type { Outputs, Pair } from './outputs.js';
import { requestOf } from './params.js';
import { fill, isPlain, placeholdersIn, textsIn, usesEnv } from './placeholders.js';
import { plainPrompt, sameForAnthropic } from './prompt-target.js';
import { isBare } from './providers.js';
import { assertionsOf, type Test } from './tests.js';
import { isHttp, posted } from './url-target.js';
import { PRICED_ALIKE } from './vendors.js';

/** Each process of the adapter holds promptfoo, which takes some 300 MB. */
const ADAPTER_PROCESSES = 2;
/** Variables with which a config's `env` changes what promptfoo sends. */
const CHANGES_REQUESTS = /_(TEMPERATURE|MAX_(COMPLETION_)?TOKENS|TOP_P|PENALTY)$|^PROMPTFOO_DISABLE_(TEMPLAT|JSON)/;

/** What in the config or its tests only promptfoo can apply to an output, if anything. */
export function beyondUs(config: Config, tests: readonly Test[]): string | undefined {
  const setting = (...path: string[]): unknown => valueAt(config.top.value, path);
  if ([setting('extensions') ?? []].flat().length > 0) return 'the extensions';
  if (setting('tracing', 'enabled')) return 'tracing';
  if (Object.keys(setting('env') ?? {}).some((name) => CHANGES_REQUESTS.test(name))) return 'the settings in "env"';
  for (const test of tests) {
    const [option] = test.options.keys();
    if (option) return `the option ${quote(option)}`;
    if (textsIn(test.providerOutput).some(usesEnv)) return 'the saved outputs that quote the environment';
    if (test.provider) return "a test's own provider";
    if ([...test.shared, ...test.own].some(({ readsResponse }) => readsResponse))
      return 'the provider whose response an assertion reads';
  }
  return undefined;
}

/** `alone` says that the pair has no candidates beside it, so its outputs may be saved in the cases. */
export function outputsOf(config: Config, pair: Pair, tests: readonly Test[], alone: boolean): Outputs {
  const { prompt, provider } = pair;
  const computed = tests.some(({ variables }) => [...variables.values()].some((variable) => variable.computed));
  const why = beyondUs(config, tests) ?? (isBare(config, provider) ? undefined : "a provider's transform");
  if (why) return throughPromptfoo(config, pair, tests, why);
  if (tests.every(({ providerOutput }) => providerOutput !== undefined)) {
    return saved(tests, (test) => test.providerOutput) ?? throughPromptfoo(config, pair, tests, 'the saved outputs');
  }
  if (computed) return throughPromptfoo(config, pair, tests, 'the variables that are code, media or templates');
  const { vendor = '', name = '' } = provider.model ?? {};
  const priced = provider.id === 'echo' || (/^(openai|anthropic)$/.test(vendor) && PRICED_ALIKE.includes(name));
  if (!priced && tests.flatMap(assertionsOf).some(({ type }) => type === 'cost'))
    return throughPromptfoo(config, pair, tests, 'the provider whose cost is checked');
  const native =
    provider.id === 'echo'
      ? echoed(config, pair, tests, alone)
      : (modelled(config, pair, tests) ?? posted(config, pair, tests));
  const atFault =
    prompt.text === undefined || !isPlain(prompt.text) ? 'the prompt' : `the provider ${quote(provider.title)}`;
  return native ?? throughPromptfoo(config, pair, tests, atFault);
}

/** A saved output is read like a log, which would take a `<think>` block out of it. */
function saved(tests: readonly Test[], outputOf: (test: Test) => unknown): Outputs | undefined {
  const keptWhole = (output: unknown): boolean => {
    try {
      return readAnswer({ output }).output === output;
    } catch {
      return false;
    }
  };
  const outputs = tests.map(outputOf);
  const textOnly = outputs.every((output) => typeof output === 'string');
  return outputs.every(keptWhole) ? { kind: 'saved', names: [], textOnly, outputOf } : undefined;
}

function echoed(config: Config, pair: Pair, tests: readonly Test[], alone: boolean): Outputs | undefined {
  const { text, path } = pair.prompt;
  const isData = typeof parseJson(text) === 'object' || /\.(json|ya?ml)$/i.test(path ?? '');
  if (text === undefined || !isPlain(text) || isData) return undefined;
  const readsFile = placeholdersIn(text).some((name) => tests.some(({ variables }) => variables.get(name)?.file));
  const savable = alone && !path && !readsFile ? saved(tests, ({ vars }) => fill(text, vars)) : undefined;
  // Edits to a file are gated only if it is read at each run.
  return savable ?? { ...throughPromptfoo(config, pair, tests), kind: 'echo' };
}

function modelled(config: Config, { prompt, provider }: Pair, tests: readonly Test[]): Outputs | undefined {
  if (provider.model?.api === 'anthropic' && !sameForAnthropic(prompt, tests)) return undefined;
  const plain = provider.model && plainPrompt(config, prompt, tests);
  const request = provider.model && plain && requestOf(config, provider.model, [provider.settings, prompt.settings]);
  if (!plain || !request) return undefined;
  return {
    kind: 'prompt',
    textOnly: !valueAt(request, ['params', 'response_format']),
    names: plain.names,
    target({ stem, role, needs }) {
      if (role) needs.model(provider, role);
      if (/\{\{/.test(JSON.stringify([provider.id, valueAt(provider.settings.value, ['model'])]))) {
        const message = `a model's name came from the environment, and the suite now says ${quote(request.model)}`;
        config.notes.add('changed-on-import', provider.entry, message, 'Change it there, so that the change is gated.');
      }
      return { prompt: plain.file(stem), ...request };
    },
  };
}

/** With no `why`, it is the echo provider, which the adapter answers by itself. */
function throughPromptfoo(config: Config, { prompt, provider }: Pair, tests: readonly Test[], why?: string): Outputs {
  const { out, notes, top } = config;
  const target: Outputs['target'] = ({ stem, needs, role, graded }) => {
    if (why) notes.handOver(provider.entry, why);
    if (role === 'TARGET') needs.promptfooProvider(provider);
    const deployed = isHttp(config, provider) || /^(wss?|websocket)\b/.test(provider.id);
    if (deployed && role === 'TARGET') {
      needs.variables(['BASE_TARGET_URL', 'HEAD_TARGET_URL']);
      const fix =
        "Set BASE_TARGET_URL to the provider's url there. HEAD_TARGET_URL, if it is set, replaces the config's.";
      notes.add('needs-setup', provider.entry, 'a comparison needs a deployment of the base branch', fix);
    } else if (/^(webhook|browser)\b/.test(provider.id)) {
      const message = 'base and head are sent to the same address, so a difference between them cannot show';
      notes.add('not-imported', provider.entry, message, 'Give the suite a "url_env" target.');
    }
    const settings = {
      prompt: prompt.written,
      provider: provider.id === 'echo' && !why ? 'echo' : pointerTo(config, provider.entry),
      options: copyOf(config, prompt.settings),
      echo: !why || undefined,
      record: graded || undefined,
      deployed: (deployed && role === 'TARGET') || undefined,
    };
    const used = [settings, provider.entry.value, provider.settings.value, prompt.text ?? ''];
    const perTest = tests.flatMap(({ variables, options, provider }) => [
      [...variables.values()].map(({ written, value, computed }) => written ?? (computed ? value : '')),
      [...options.values(), ...(provider ? [provider] : [])].map(({ value }: Entry) => value),
    ]);
    const hooks = ['extensions', 'nunjucksFilters'].map((key) => config.get(top, key).value);
    const texts = textsIn([used, perTest, hooks]);
    const files = namedFiles(config, texts, provider.entry);
    const whole = { config: out.pathTo(config.file), ...foldersOf(config, files), ...settings };
    const file = out.add(stem, '.target.json', `${JSON.stringify(whole, null, 2)}\n`);
    const mayReadAnything =
      !(provider.model || provider.id === 'echo') ||
      prompt.text === undefined ||
      isFields(valueAt(top.value, ['nunjucksFilters'])) ||
      texts.some(
        (text) => isComputed(text) || /\b(require|import|include|extends)\b *[("']|.file:\/\/|^file:.*\*/.test(text),
      );
    const exact = [...new Set([...(why && config.isListed(config.file) ? [config.file] : []), ...files])].map((path) =>
      out.pathTo(path),
    );
    return {
      command: `node ${addAdapter(config)} ${file}`,
      reply: 'promptfoo',
      // promptfoo receives traces on one fixed port.
      concurrency: valueAt(top.value, ['tracing', 'enabled']) ? 1 : ADAPTER_PROCESSES,
      inputs: mayReadAnything ? broadInputs(config, files) : [file, ...exact],
    };
  };
  return { kind: 'promptfoo', names: [], target };
}
