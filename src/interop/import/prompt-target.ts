import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../../core/json.js';
import { type Fields, valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { parseDocument } from '../../load/syntax/document.js';
import type { TextFile } from '../../model/suite.js';
import { trimmedLines } from '../../targets/prompt.js';
import { type Config, isFileReference } from './config.js';
import { toYaml } from './destination.js';
import { fill, isPlain, mapText, placeholdersIn, replacePlaceholders, textsIn } from './placeholders.js';
import type { Prompt } from './prompts.js';
import type { Test } from './tests.js';

/** A case's own field of this name would be filled in before a variable. */
const RESERVED = /^(id|tags|promptfoo)\b/;
/** promptfoo takes what looks like a JSON list, a mapping or a YAML chat for the messages themselves. */
const NOT_SENT_AS_TEXT = /^\s*(\{.*\}\s*$|\[\s*(["{[\d-]|true|false|null).*\]\s*$|- role:)/s;
const CHAT_FILE = /\.(json|ya?ml)$/i;

/** Whether our templates fill this text in as promptfoo's do, for each of these tests. */
export function fillsAlike(text: string, tests: readonly Test[]): boolean {
  const alike = ({ vars }: Test, path: string): boolean => {
    const value = valueAt(vars, path.split('.'));
    return value == null ? !path.includes('.') : typeof value !== 'object';
  };
  const paths = placeholdersIn(text);
  return (
    isPlain(text) &&
    !text.includes('\\{') &&
    paths.every((path) => !RESERVED.test(path) && tests.every((test) => alike(test, path)))
  );
}

function chatIn(text: string): Fields[] | undefined {
  const value = parseDocument(text, 'prompt')?.value;
  const isChat = Array.isArray(value) && value.length > 0 && value.every((item) => valueAt(item, ['role']));
  return isChat ? value : undefined;
}

const looksLikeChat = (text: string): boolean => /^\s*(\[\s*\{|- role:)/.test(text);

/**
 * promptfoo sends Anthropic anything but a JSON chat as lines of text: it trims them, and starts a message at each that
 * names a role. Our target only trims, and only a text with variables, since any other is written as a chat.
 */
export function sameForAnthropic({ text = '', path = '' }: Prompt, tests: readonly Test[]): boolean {
  if (CHAT_FILE.test(path) || Array.isArray(parseJson(text))) return true;
  if (placeholdersIn(text).length === 0 && text !== trimmedLines(text)) return false;
  return !tests.some(({ vars }) => /^\s*(system|user|assistant|thinking|- role):/m.test(fill(text, vars)));
}

/** A prompt that a `prompt` target sends just as promptfoo does. */
export interface PlainPrompt {
  /** The variables that it uses. */
  names: string[];
  /** Its path from the suite. A prompt that had no file is added to the import. */
  file(stem: string): string;
}

/** The variables of a prompt that are files with tags of their own, each with the files that tests give it. */
function nestedTemplates(text: string, tests: readonly Test[]): Map<string, (TextFile | undefined)[]> {
  const filesOf = (name: string): (TextFile | undefined)[] => tests.map(({ variables }) => variables.get(name)?.file);
  const hasTags = (name: string): boolean =>
    tests.some(({ variables }) => {
      const { file, value, written } = variables.get(name) ?? {};
      return file && written && value !== file.text.trim();
    });
  return new Map(placeholdersIn(text).flatMap((name) => (hasTags(name) ? [[name, filesOf(name)]] : [])));
}

/** Includes those files, so that edits to them are gated. Each variable must be the same file in every test. */
function withIncludes(
  config: Config,
  prompt: Prompt,
  tests: readonly Test[],
  nested: Map<string, (TextFile | undefined)[]>,
): PlainPrompt | undefined {
  const { text = '' } = prompt;
  const same = [...nested.values()].every((files) => files.every((file) => file && file.path === files[0]?.path));
  const whole = replacePlaceholders(text, (name) => nested.get(name)?.[0]?.text);
  if (!same || looksLikeChat(text) || nestedTemplates(whole, tests).size > 0 || !fillsAlike(whole, tests))
    return undefined;
  const include = (file?: TextFile): string | undefined => file && `{{> ${config.out.link(file.path)}}}`;
  const content = (): string => `${replacePlaceholders(text, (name) => include(nested.get(name)?.[0]))}\n`;
  return { names: namesIn([whole]), file: (stem) => config.out.add(stem, '.prompt.txt', content()) };
}

export function namesIn(templates: readonly string[]): string[] {
  return [...new Set(templates.flatMap(placeholdersIn).map((name) => name.replace(/\..*/, '')))];
}

export function plainPrompt(config: Config, prompt: Prompt, tests: readonly Test[]): PlainPrompt | undefined {
  const { path, part } = prompt;
  const { out } = config;
  if (prompt.text === undefined) return undefined;
  const inPlace = path !== undefined && out.reaches(path);
  const nested = nestedTemplates(prompt.text, tests);
  if (nested.size > 0) return inPlace ? undefined : withIncludes(config, prompt, tests, nested);
  const { text } = prompt;
  const isChatFile = CHAT_FILE.test(path ?? '');
  const chat = isChatFile || looksLikeChat(text) ? chatIn(text) : undefined;
  const included = isChatFile ? textsIn(chat).filter(isFileReference) : [];
  const includedFiles = included.flatMap((file) => config.linkable(file, prompt.entry));
  // Our target and the adapter both read those where they are.
  for (const file of includedFiles) out.named.add(file.path);
  const templates = [...textsIn(chat ?? text), ...includedFiles.map((file) => file.text)];
  if (!templates.every((template) => fillsAlike(template, tests))) return undefined;
  const names = namesIn(templates);
  const copy = (ending: string, content: string): PlainPrompt => ({
    names,
    file(stem) {
      const file = out.add(stem, ending, content);
      const message = `the prompt was copied to ${quote(file)}, so edits to the original are not gated`;
      if (path && !inPlace)
        config.notes.add('not-imported', prompt.entry, message, 'Have your application read the copy.');
      return file;
    },
  });
  const linked = inPlace && { names, file: () => out.pathTo(path) + (part ? `#${part}` : '') };

  // A simulated user is given the prompt as one system message.
  const isSystem = tests.some(({ user }) => user);
  if (chat && isSystem) return undefined;
  if (chat) {
    // Otherwise the target would add the case's input as a last message.
    const asks =
      chat.at(-1)?.role === 'user' ||
      chat.some(({ role, content }) => role === 'user' && /\{\{/.test(JSON.stringify(content)));
    const includesText = included.every((file) => inPlace && /\.(txt|md|j2)$/i.test(file));
    // promptfoo fills in YAML text before it parses it, so a variable can change its shape.
    const keepsShape = ({ vars }: Test): boolean =>
      isDeepStrictEqual(
        chatIn(fill(text, vars)),
        mapText(chat, (leaf) => fill(leaf, vars)),
      );
    const parsedFirst = isChatFile || parseJson(text) !== undefined;
    if (!asks || !includesText || (inPlace && !isChatFile) || !(parsedFirst || tests.every(keepsShape)))
      return undefined;
    return linked || copy('.prompt.yml', toYaml(chat));
  }
  const filledAsChat = tests.some(({ vars }) => NOT_SENT_AS_TEXT.test(fill(text, vars)));
  if (isChatFile || /\.jsonl$/i.test(path ?? '') || filledAsChat) return undefined;
  if (names.length > 0 || isSystem) return linked || copy('.prompt.txt', `${text}\n`);
  if (part) return undefined;
  // By itself, text with no variables would be sent as a system message.
  return copy('.prompt.yml', toYaml([{ role: 'user', content: inPlace ? `{{> ${out.pathTo(path)}}}` : text }]));
}
