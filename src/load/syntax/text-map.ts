import type { KeyPath, Position } from '../../core/problem.js';
import type { Locate, Place } from '../lint/scope.js';

/** A parsed YAML or JSON file that remembers where everything is written. */
export interface Document {
  value: unknown;
  /** Set if it has long integers, which `value` rounds: the same, with each as a `bigint`. */
  exact?: unknown;
  locate: Locate;
  /** Where each item starts, for a list at the top or under a top-level key. Cheap even when there are many. */
  items(path: KeyPath): Position[];
}

/** The top-level keys under which a file may list its cases. */
export const CASE_LISTS = [
  'cases',
  'goldens',
  'test_cases',
  'testCases',
  'tests',
  'examples',
  'samples',
  'outputs',
  'data',
  'rows',
  'items',
];

const LONGEST_EXCERPT = 400;
const CREDENTIAL = /(key|token|secret|password|authorization)["']?\s*:/i;

/** Turns offsets in a file's text into lines and columns. */
export class TextMap {
  private starts?: number[];

  constructor(
    readonly file: string,
    readonly text: string,
    private readonly firstLine = 1,
  ) {}

  position(offset: number): Position {
    this.starts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + this.firstLine, column: offset - (this.starts[low] ?? 0) + 1 };
  }

  /** With the line to quote, unless the place lies too far along it or it may hold a credential. */
  place(offset: number, length = 1): Place {
    const position = this.position(offset);
    const start = offset - position.column + 1;
    const [text = ''] = this.text.slice(start, start + LONGEST_EXCERPT).split('\n', 1);
    const room = text.length - position.column + 1;
    if (room < 0 || text.trim() === '' || CREDENTIAL.test(text)) return position;
    return { ...position, excerpt: { text, length: Math.max(1, Math.min(length, room)) } };
  }
}
