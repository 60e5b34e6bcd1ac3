import { posix } from 'node:path';
import { isFields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { TextFile } from '../../model/suite.js';
import { type Config, type Entry, isFileReference, type Script, scriptIn, withoutScheme } from './config.js';
import { slug } from './destination.js';

export interface Prompt {
  /** A template's text, with the file that holds it and nothing else, if one does. */
  template?: { text: string; path?: string };
  script?: Script;
  fromFile: boolean;
  /** What a test's `prompts` may call it. */
  names: string[];
  /** A word for file names. */
  title: string;
  entry: Entry;
  settings: Entry;
}

const BARE_PATH = /^[^\s{}]+\.(txt|md|j2|jinja2?|njk|json|jsonl|ya?ml|csv|prompt|[cm]?[jt]s|py)(:\w+)?$/i;
const SEPARATOR = /^[ \t]*---[ \t]*$/m;

/** `prompts` may list text, paths and mappings, or map each path to its label. */
export function readPrompts(config: Config, list: Entry): Prompt[] {
  const none = { value: undefined, scope: list.scope };
  if (list.value === undefined) return promptsOf(config, '{{prompt}}', [], list, none);
  if (isFields(list.value) && !('raw' in list.value || 'id' in list.value)) {
    return Object.entries(list.value).flatMap(([raw, label]) =>
      promptsOf(config, raw, [label], config.get(list, raw), none),
    );
  }
  return config.items(list).flatMap((entry) => {
    const [raw, id, label] = ['raw', 'id', 'label'].map((key) => valueAt(entry.value, [key]));
    const written = raw ?? id ?? entry.value;
    if (raw ?? id) config.noteOtherKeys(entry, ['raw', 'id', 'label', 'config'], "a prompt's");
    const text = typeof written === 'string' ? written : JSON.stringify(written);
    return promptsOf(config, text, [label, id], entry, config.get(entry, 'config'));
  });
}

function promptsOf(config: Config, raw: string, labels: unknown[], entry: Entry, settings: Entry): Prompt[] {
  const given = labels.filter((label) => typeof label === 'string');
  const titled = given.find((label) => !isFileReference(label));
  const base = (path: string): Omit<Prompt, 'template' | 'script'> => ({
    names: [...given, raw, withoutScheme(raw)],
    title: titled ?? (path ? posix.parse(path).name : slug(raw, 4)),
    fromFile: path !== '',
    entry,
    settings,
  });
  const service = /^(exec|portkey|langfuse|helicone):/.exec(raw)?.[1];
  if (service) {
    const message = `a prompt that comes from ${quote(service)} was not read`;
    config.notes.add('not-imported', entry, message, 'Save it as a file, name that in the config, and import again.');
    return [];
  }
  if (!isFileReference(raw) && !BARE_PATH.test(raw)) return [{ ...base(''), template: { text: raw } }];
  const script = scriptIn(raw);
  if (script) return [{ ...base(script.name ?? script.file), script }];
  return config.texts(raw, entry).flatMap((file) => {
    const texts = templatesIn(file);
    if (texts.length === 0) {
      const message = `the prompts in ${quote(file.path)} were not read`;
      config.notes.add('not-imported', entry, message, 'Save each as a text file, and import again.');
    }
    const whole = texts.length === 1 && texts[0] === file.text.trim();
    return texts.map((text) => ({ ...base(file.path), template: { text, path: whole ? file.path : undefined } }));
  });
}

function templatesIn({ path, text }: TextFile): string[] {
  if (/\.csv$/i.test(path)) return [];
  const parts = /\.txt$/i.test(path) ? text.split(SEPARATOR) : /\.jsonl$/i.test(path) ? text.split('\n') : [text];
  return parts.map((part) => part.trim()).filter(Boolean);
}
