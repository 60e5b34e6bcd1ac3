import { isFields, valueAt } from '../../core/values.js';
import { type Config, type Entry, isFileReference, scriptIn } from './config.js';
import { VENDORS } from './vendors.js';

/** A chat model that our own client can call. */
export interface Model {
  vendor: string;
  name: string;
  api: 'chat' | 'responses' | 'anthropic';
}

export interface Provider {
  /** As written, so it may be an address. It is never written out, and nor are `names`. */
  id: string;
  model?: Model;
  /** What a test's `providers` may call it. */
  names: string[];
  /** A word for file names and candidates. */
  title: string;
  entry: Entry;
  /** The mapping that holds its `config`, `transform` and so on. */
  options: Entry;
  settings: Entry;
  /** The labels of the only prompts that it runs. */
  prompts?: string[];
}

const CHAT_KINDS = /^(chat|messages|responses):?/;
const OTHER_KINDS =
  /^(completions?|assistant|agents?|chatkit|codex-[\w-]+|claude-(agent-sdk|code)|foundry-agent|image|embeddings?|realtime|live|moderation|transcription|tts|voice|video)(:|$)/;
/** Where an id names no kind, promptfoo takes it from the name of OpenAI's model. */
const BY_RESPONSES = /^((gpt|o\d).*-(pro|codex)|gpt-(5\.[6-9]|[6-9]))/;
const NOT_CHAT = /^(gpt-(3\.5-turbo-instruct|image|realtime|transcribe)|davinci|babbage|text-|tts-)/;

export function providerList(config: Config): Entry {
  return config.setting(valueAt(config.top.value, ['providers']) ? 'providers' : 'targets');
}

/** A grader that is only a name stands for the config's provider with that id or label, and has its settings. */
export function asGrader(config: Config, entry: Entry): Entry {
  if (typeof entry.value !== 'string') return entry;
  const named = readProviders(config, providerList(config)).find(({ names }) => names.includes(String(entry.value)));
  return named?.entry ?? entry;
}

/** `providers` may list ids, mappings with an id, mappings from an id to its options, or files of any of those. */
export function readProviders(config: Config, list: Entry): Provider[] {
  return config.items(list).flatMap((item) => {
    const id = valueAt(item.value, ['id']) ?? item.value;
    if (isFileReference(id) && /\.(ya?ml|json)$/i.test(id)) {
      return config.documents(id, item).flatMap((file) => config.items(file).map((inner) => providerOf(config, inner)));
    }
    return providerOf(config, item);
  });
}

function providerOf(config: Config, entry: Entry): Provider {
  const [onlyKey, otherKey] = isFields(entry.value) && !('id' in entry.value) ? Object.keys(entry.value) : [];
  const keyed = onlyKey !== undefined && !otherKey;
  const options = keyed ? config.get(entry, onlyKey) : entry;
  const id = String(keyed ? onlyKey : (valueAt(entry.value, ['id']) ?? entry.value)).trim();
  const [settings = config.get(options, 'config')] = config.inlineOrFile(config.get(options, 'config'));
  const model = modelOf(config, id, valueAt(settings.value, ['model']));
  const label = config.get(options, 'label').value;
  const prompts = config.get(options, 'prompts');
  const script = /^(file|python):/.test(id) ? scriptIn(id) : undefined;
  const title = model?.name ?? script?.file.replace(/^.*[/:]|\.\w+$/g, '') ?? /^[a-z-]+(?=:|$)/.exec(id)?.[0];
  return {
    id,
    model,
    names: [id, ...(typeof label === 'string' ? [label] : [])],
    title: typeof label === 'string' && !label.includes('//') ? label : (title ?? 'provider'),
    entry,
    options,
    settings,
    prompts: prompts.value === undefined ? undefined : config.items(prompts).map(({ value }) => String(value)),
  };
}

function modelOf(config: Config, id: string, configured: unknown): Model | undefined {
  const [vendor = '', ...rest] = config.withEnv(id).split(':');
  // Ollama serves the same model under both kinds, and takes "completion" as its default.
  const path = vendor === 'ollama' ? rest.join(':').replace(/^completion:/, '') : rest.join(':');
  const name = path.replace(CHAT_KINDS, '') || config.withEnv(typeof configured === 'string' ? configured : '');
  if (!VENDORS.has(vendor) || !name || name.includes('{{') || OTHER_KINDS.test(path)) return undefined;
  if (vendor === 'openai' && NOT_CHAT.test(path)) return undefined;
  const responses = path.startsWith('responses') || (vendor === 'openai' && BY_RESPONSES.test(path));
  return { vendor, name, api: vendor === 'anthropic' ? 'anthropic' : responses ? 'responses' : 'chat' };
}

/** Whether it does nothing to a reply, and has no environment of its own. */
export function isBare(config: Config, { options }: Provider): boolean {
  return ['transform', 'env', 'inputs'].every((key) => config.get(options, key).value === undefined);
}
