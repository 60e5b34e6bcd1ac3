import type { KeyPath, Position } from '../../core/problem.js';
import type { Locate, ProblemList } from '../lint/scope.js';
import { parseJson } from './json.js';
import { TextMap } from './text-map.js';
import { parseYaml } from './yaml.js';

/** A parsed YAML or JSON file that remembers where everything is written. */
export interface Document {
  value: unknown;
  locate: Locate;
  start: Position;
  /** Where each item starts, for a list at the top or under a top-level key. Cheap even when there are many. */
  items(path: KeyPath): Position[];
}

export function parseDocument(text: string, file: string, problems: ProblemList): Document | undefined {
  const map = new TextMap(file, text);
  return /\.(nd)?jsonl?$/i.test(file) || isJson(text) ? parseJson(map, problems) : parseYaml(map, problems);
}

/** JSON is also YAML, but its own parser is some twenty times as fast. */
export function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}
