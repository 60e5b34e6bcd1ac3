import { posix } from 'node:path';
import { type Fields, isFields, valueAt } from '../../core/values.js';
import type { TextFile } from '../../model/suite.js';
import { type Config, type Entry, isFileReference, scriptIn, withoutScheme } from './config.js';
import { csvRows } from './csv-test.js';
import { slug } from './destination.js';

export interface Prompt {
  /** What promptfoo is to be given. `file://FILE#2` is the second prompt in a file. */
  written: unknown;
  /** Its template, unless code or a service makes it. */
  text?: string;
  /** The file that holds the template, and its number there if the file holds several. */
  path?: string;
  part?: number;
  /** What a test's `prompts` may call it. */
  names: string[];
  /** A word for file names and candidates. */
  title: string;
  entry: Entry;
  settings: Entry;
}

const BARE_PATH = /^[^\s{}]+\.(txt|md|j2|json|jsonl|ya?ml|csv|[cm]?[jt]s|py|sh|rb)(:\w+)?$/i;
const TEMPLATE_FILE = /\.(txt|md|j2|jsonl?|ya?ml|csv)$/i;
const SEPARATOR = /^[ \t]*---[ \t]*$/m;

/** `prompts` may list text, paths and mappings, or map each path to its label. */
export function readPrompts(config: Config): Prompt[] {
  const list = config.setting('prompts');
  const none = { value: undefined, scope: list.scope };
  if (list.value === undefined) return promptsOf(config, '{{prompt}}', [], list, none);
  if (isFields(list.value) && !['raw', 'id', '$from'].some((key) => valueAt(list.value, [key]))) {
    return config.fields(list).flatMap(([raw, entry]) => promptsOf(config, raw, [entry.value], entry, none));
  }
  return config.items(list).flatMap((entry) => {
    const [raw, id, label, from] = ['raw', 'id', 'label', '$from'].map((key) => valueAt(entry.value, [key]));
    // In a config that is code, a prompt may be a function or have one.
    const names = [label, id].filter((name) => typeof name === 'string');
    if (from || valueAt(entry.value, ['function']))
      return { written: entry.value, names, title: 'function', entry, settings: none };
    const written = raw ?? id ?? entry.value;
    const text = typeof written === 'string' ? written : JSON.stringify(written);
    return promptsOf(config, text, [label, id], entry, config.get(entry, 'config'));
  });
}

function promptsOf(config: Config, raw: string, labels: unknown[], entry: Entry, settings: Entry): Prompt[] {
  const given = labels.filter((label) => typeof label === 'string');
  const titled = given.find((label) => !isFileReference(label));
  const names = [...given, raw, withoutScheme(raw)];
  const named = (title: string): Prompt => ({ written: raw, names, title: titled ?? title, entry, settings });
  const service = /^(exec|portkey|langfuse|helicone):/.exec(raw)?.[1];
  if (service) return [named(service)];
  if (!isFileReference(raw) && !BARE_PATH.test(raw)) return [inline(named(slug(raw, 4)), raw)];
  const script = scriptIn(raw);
  if (script)
    return [{ ...named(script.name ?? posix.parse(script.file).name), written: `file://${withoutScheme(raw)}` }];

  return config.linkable(raw, entry).flatMap((file) => {
    const { path } = file;
    const prompt = { ...named(posix.parse(path).name), written: config.referenceTo(path) };
    // promptfoo runs any other file as a program.
    if (!TEMPLATE_FILE.test(path)) return prompt;
    if (/\.csv$/i.test(path)) return promptsInTable(config, file, prompt);
    const texts = templatesIn(file);
    if (texts.length === 1 && !(/\.txt$/i.test(path) && SEPARATOR.test(file.text)))
      return { ...prompt, path, text: texts[0] };
    return texts.map((text, index): Prompt => {
      const part = index + 1;
      return { ...prompt, written: `${prompt.written}#${part}`, title: `${prompt.title}-${part}`, text, path, part };
    });
  });
}

function inline(prompt: Prompt, text: string): Prompt {
  return { ...prompt, text, written: { raw: text, label: prompt.title || 'prompt' } };
}

function templatesIn({ path, text }: TextFile): string[] {
  if (!/\.(txt|jsonl)$/i.test(path)) return [text];
  const parts = text.split(/\.txt$/i.test(path) ? SEPARATOR : '\n');
  return parts.map((part) => part.trim()).filter(Boolean);
}

function promptsInTable(config: Config, file: TextFile, prompt: Prompt): Prompt[] {
  const rows = file.text.includes(',')
    ? csvRows(config, file.path, { trim: true }).map(({ value }) => value as Fields)
    : file.text.split('\n').flatMap((line) => (/^(prompt)?$/i.test(line.trim()) ? [] : { prompt: line, label: '' }));
  return rows.map(({ prompt: text, label }) =>
    inline({ ...prompt, names: [String(label)], title: String(label || slug(String(text), 4)) }, String(text)),
  );
}
