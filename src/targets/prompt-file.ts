import * as z from 'zod';
import { count } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { Folder } from '../load/files.js';
import { Scope } from '../load/lint/scope.js';
import type { Suite } from '../model/suite.js';
import { mapLeaves, Template, type TemplateReader } from './template.js';

/** One text, or chat messages with a `Template` in place of every string. */
export type PromptFile = Template | Fields[];

const chatSchema = z.array(z.looseObject({ role: z.string() })).min(1);
const toolsSchema = z.array(z.record(z.string(), z.unknown()));

/** The list that a file holds, either bare or under `key`. */
function readList(suite: Suite, written: string, key: string, named: Scope): [unknown, Scope, string] | undefined {
  const document = new Folder(suite.source, suite.folder).document({ written, scope: named });
  if (!document) return undefined;
  const { value, locate, path } = document;
  const scope = new Scope(named.problems, locate);
  return isFields(value) && key in value ? [value[key], scope.at(key), path] : [value, scope, path];
}

/** A text file or, as `prompts.txt#2`, one of its parts between lines of `---`. */
function readText(suite: Suite, written: string, reader: TemplateReader, named: Scope): Template | undefined {
  const [, name = written, number] = /^(.+)#(\d+)$/.exec(written) ?? [];
  const [file, second] = new Folder(suite.source, suite.folder).texts([{ written: name, scope: named }]).files;
  if (second) named.report('invalid-value', 'the prompt matches several files', 'Write a suite for each prompt.');
  if (!file) return undefined;
  const parts = file.text.split(/^[ \t]*---[ \t]*$/m).flatMap((part) => part.trim() || []);
  const text = number ? parts[Number(number) - 1] : file.text;
  if (text === undefined) {
    named.report('invalid-value', `${name} has only ${count(parts.length, 'part')}`, 'Count its parts from 1.');
    return undefined;
  }
  return new Template(reader.file(file, named, [], text));
}

export function readPrompt(
  suite: Suite,
  written: string,
  reader: TemplateReader,
  named: Scope,
): PromptFile | undefined {
  if (!/\.(json|ya?ml)$/i.test(written)) return readText(suite, written, reader, named);

  const [messages, scope, file = ''] = readList(suite, written, 'messages', named) ?? [];
  if (!scope) return undefined;
  if (!chatSchema.safeParse(messages).success) {
    const fix = 'List messages that each have a "role" and "content", or give a text prompt a name such as prompt.txt.';
    scope.report('invalid-value', 'the prompt is not a list of chat messages', fix);
    return undefined;
  }
  reader.paths.push(file);
  return mapLeaves(messages, (leaf, path) => {
    if (typeof leaf !== 'string' || path.at(-1) === 'role') return leaf;
    const [, link] = /^file:\/\/(.+)$/.exec(leaf) ?? [];
    const at = (): Scope => scope.at(...path);
    return new Template(link ? reader.fileLink(link, file, at()) : reader.text(leaf, [file], at));
  }) as Fields[];
}

/** Tools in the form that Chat Completions takes. A bare `{ name, parameters }` is a function. */
export function readTools(suite: Suite, written: string | Fields[] | undefined, named: Scope): Fields[] {
  const [tools = [], scope = named] =
    typeof written === 'string' ? (readList(suite, written, 'tools', named) ?? []) : [written];
  const { data } = toolsSchema.safeParse(tools);
  if (!data) scope.report('invalid-value', 'the tools are not a list', 'List tools as Chat Completions takes them.');
  return (data ?? []).map((tool) => {
    const { type = 'function', ...definition } = tool;
    return type === 'function' && 'name' in tool ? { type, function: definition } : tool;
  });
}
