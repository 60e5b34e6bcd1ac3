import { parseJson } from '../../core/json.js';
import { ProblemList } from '../lint/scope.js';
import { Refusal } from './causes.js';
import { parseJsonDocument } from './json.js';
import { type Document, TextMap } from './text-map.js';
import { parseYaml } from './yaml.js';

export type { Document };

export function parseDocument(
  text: string,
  file: string,
  problems = new ProblemList(),
  line = 1,
): Document | undefined {
  const parse = /\.(nd)?jsonl?$/i.test(file) || isJson(text) ? parseJsonDocument : parseYaml;
  try {
    return parse(new TextMap(file, text, line), problems);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return void problems.add(...error.problem);
  }
}

export function isJson(text: string): boolean {
  return /^\s*[[{]/.test(text) && parseJson(text) !== undefined;
}
