import { type Fields, isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { type Config, type Entry, isFileReference, type Script, scriptIn } from './config.js';

/** What a promptfoo provider is, as far as it can be told without running it. */
export type Backend =
  | { kind: 'echo' }
  | { kind: 'model'; vendor: string; model: string }
  | { kind: 'script'; script: Script }
  | { kind: 'exec'; command: string }
  | { kind: 'deployment'; what: string };

export interface Provider {
  backend: Backend;
  /** What a test's `providers` may call it. Either may be an address, so they are never written out. */
  names: string[];
  /** A word for file names. */
  title: string;
  entry: Entry;
  settings: Entry;
  transform: Entry;
  /** The labels of the only prompts that it runs. */
  prompts?: string[];
}

const PROVIDER_KEYS = ['id', 'label', 'config', 'prompts', 'transform'];
const API_KINDS = /^(chat|completions?|messages|responses|converse|text-generation)(:|$)/;
const NOT_A_CHAT_MODEL =
  /^(https?|wss?|webhook|browser|file|golang|ruby|package|mcp|promptfoo|sequence|slack|n8n|opencode)(:|$)|^[\w-]+:(assistant|agents?|chatkit|codex-[\w-]+|claude-(agent-sdk|code)|foundry-agent|image|embeddings?|realtime|moderation|transcription|video)(:|$)/;

const PARAMS = new Set(
  'temperature top_p max_tokens max_completion_tokens seed stop frequency_penalty presence_penalty response_format tool_choice parallel_tool_calls reasoning_effort verbosity'.split(
    ' ',
  ),
);
const OTHER_NAMES = new Map(
  Object.entries({
    maxOutputTokens: 'max_tokens',
    max_output_tokens: 'max_tokens',
    maxTokens: 'max_tokens',
    num_predict: 'max_tokens',
    topP: 'top_p',
    stop_sequences: 'stop',
  }),
);
const CONNECTION =
  /key|token(?!s)|secret|passw|credential|auth|cookie|header|url|uri|host|endpoint|dsn|connection|^env$|api_?base/i;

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
  const id = String(keyed ? onlyKey : (valueAt(entry.value, ['id']) ?? entry.value));
  config.noteOtherKeys(options, PROVIDER_KEYS, "a provider's");
  const [settings = config.get(options, 'config')] = config.inlineOrFile(config.get(options, 'config'));
  const backend = backendOf(id, valueAt(settings.value, ['model']));
  const label = config.get(options, 'label').value;
  const prompts = config.get(options, 'prompts');
  return {
    backend,
    names: [id, ...(typeof label === 'string' ? [label] : [])],
    title: typeof label === 'string' && !/[./]/.test(label) ? label : titleOf(backend),
    entry,
    settings,
    transform: config.get(options, 'transform'),
    prompts: prompts.value === undefined ? undefined : config.items(prompts).map(({ value }) => String(value)),
  };
}

function backendOf(written: string, configuredModel: unknown): Backend {
  const id = written.replace(/\{\{\s*env\.\w+\s*(?:\|\s*default\(|or )\s*(['"])(.*?)\1[^}]*\}\}/g, '$2').trim();
  if (id === 'echo') return { kind: 'echo' };
  const command = /^exec:\s*(.+)/s.exec(id)?.[1];
  if (command && !/:\/\/|=/.test(command) && !CONNECTION.test(command)) return { kind: 'exec', command };
  const script = !command && !/^(?!file)\w+:\/\//.test(id) && scriptIn(id.replace(/^python:/, ''));
  if (script) return { kind: 'script', script };
  const [vendor = '', ...rest] = id.split(':');
  const model = rest.join(':').replace(API_KINDS, '') || (typeof configuredModel === 'string' ? configuredModel : '');
  if (command || !model || NOT_A_CHAT_MODEL.test(id) || id.includes('//')) {
    return { kind: 'deployment', what: /^[a-z-]+$/.test(vendor) ? vendor : 'custom' };
  }
  return { kind: 'model', vendor, model };
}

function titleOf(backend: Backend): string {
  if (backend.kind === 'model') return backend.model;
  return backend.kind === 'script' ? backend.script.file.replace(/^.*\/|\.\w+$/g, '') : backend.kind;
}

function noteConnection(config: Config, entry: Entry, key: string): void {
  const message = `the provider setting ${quote(key)} was not copied: suites hold no keys or endpoints`;
  config.notes.add('not-imported', entry, message, 'They come from the environment, or from the inputs of the Action.');
}

/** A model's settings as Chat Completions parameters. Only known names are copied, so that no key can be. */
export function paramsOf(config: Config, settings: Entry): Fields {
  const params: Fields = {};
  for (const key of Object.keys(isFields(settings.value) ? settings.value : {}).filter((key) => key !== 'model')) {
    const entry = config.get(settings, key);
    const name = OTHER_NAMES.get(key) ?? key;
    if ((PARAMS.has(name) || name === 'tools') && !(isFileReference(entry.value) && scriptIn(entry.value))) {
      const value = withFilesRead(config, entry.value, entry);
      params[name] = name === 'tools' ? [value].flat(2).map(asFunctionTool) : value;
    } else if (CONNECTION.test(key)) noteConnection(config, entry, key);
    else {
      const fix = 'If your endpoint takes it in a Chat Completions request, add it to "params".';
      config.notes.add('not-imported', entry, `the provider setting ${quote(key)} was left out`, fix);
    }
  }
  return params;
}

function withFilesRead(config: Config, value: unknown, entry: Entry): unknown {
  if (isFileReference(value)) {
    config.notes.add(
      'changed-on-import',
      entry,
      `${quote(value)} was copied into the target`,
      'Make later edits there.',
    );
    return config.documents(value, entry)[0]?.value;
  }
  if (Array.isArray(value)) return value.map((item) => withFilesRead(config, item, entry));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withFilesRead(config, item, entry)]));
}

/** Anthropic's providers spell a tool differently. */
function asFunctionTool(tool: unknown): unknown {
  if (!isFields(tool) || !tool.input_schema) return tool;
  return {
    type: 'function',
    function: { name: tool.name, description: tool.description, parameters: tool.input_schema },
  };
}

/** A custom provider's own settings, less any that could be a key or an address. */
export function harmlessSettings(config: Config, settings: Entry): unknown {
  if (Array.isArray(settings.value)) return config.items(settings).map((item) => harmlessSettings(config, item));
  if (!isFields(settings.value)) return settings.value;
  const entries = Object.keys(settings.value).flatMap((key) => {
    const entry = config.get(settings, key);
    const suspect = /:\/\/|\{\{|^[\w.~+/=-]{32,}$|^Bearer /;
    if (!CONNECTION.test(key) && ![entry.value].flat().some((item) => typeof item === 'string' && suspect.test(item))) {
      return [[key, harmlessSettings(config, entry)]];
    }
    noteConnection(config, entry, key);
    return [];
  });
  return Object.fromEntries(entries);
}
