import * as z from 'zod';
import type { KeyPath } from '../core/problem.js';
import { type Fields, isFields } from '../core/values.js';
import { Folder } from '../load/files.js';
import { Scope } from '../load/lint/scope.js';
import type { Suite } from '../model/suite.js';
import { type Part, TemplateReader, type Variable } from './template.js';

/** A piece of text in a prompt, with its tags. */
export class Template {
  constructor(readonly parts: readonly Part[]) {}

  /** Stands for it in a fingerprint, without the places of its tags. */
  toJSON(): unknown {
    const named = (part: Part): unknown =>
      typeof part === 'string' ? part : 'name' in part ? [part.name] : [part.folder, part.path.map(named)];
    return this.parts.map(named);
  }
}

export interface PromptFile {
  /** One text, or chat messages with a `Template` in place of every string. */
  content: Template | Fields[];
  templates: Template[];
  lookalikes: Variable[];
}

const chatSchema = z.array(z.looseObject({ role: z.string() })).min(1);
const toolsSchema = z.array(z.record(z.string(), z.unknown()));

/** A copy of a JSON value with `change` applied to every leaf. */
export function mapLeaves(
  value: unknown,
  change: (leaf: unknown, path: KeyPath) => unknown,
  path: KeyPath = [],
): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...path, index]));
  if (!isFields(value) || value instanceof Template) return change(value, path);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
}

/** The list that a file holds, either bare or under `key`. */
function readList(suite: Suite, written: string, key: string, named: Scope): [unknown, Scope, string] | undefined {
  const document = new Folder(suite.source, suite.folder).document({ written, scope: named });
  if (!document) return undefined;
  const { value, locate, path } = document;
  const scope = new Scope(named.problems, locate);
  return isFields(value) && key in value ? [value[key], scope.at(key), path] : [value, scope, path];
}

export function readPrompt(suite: Suite, written: string, named: Scope): PromptFile | undefined {
  const reader = new TemplateReader(suite.source);
  if (!/\.(json|ya?ml)$/i.test(written)) {
    const [file, second] = new Folder(suite.source, suite.folder).texts([{ written, scope: named }]).files;
    if (second) named.report('invalid-value', 'the prompt matches several files', 'Write a suite for each prompt.');
    const content = file && new Template(reader.file(file, named));
    return content && { content, templates: [content], lookalikes: reader.lookalikes };
  }

  const [messages, scope, file = ''] = readList(suite, written, 'messages', named) ?? [];
  if (!scope) return undefined;
  if (!chatSchema.safeParse(messages).success) {
    const fix = 'List messages that each have a "role" and "content", or give a text prompt a name such as prompt.txt.';
    scope.report('invalid-value', 'the prompt is not a list of chat messages', fix);
    return undefined;
  }
  const templates: Template[] = [];
  const content = mapLeaves(messages, (leaf, path) => {
    if (typeof leaf !== 'string' || path.at(-1) === 'role') return leaf;
    templates.push(new Template(reader.text(leaf, [file], () => scope.at(...path))));
    return templates.at(-1);
  });
  return { content: content as Fields[], templates, lookalikes: reader.lookalikes };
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
