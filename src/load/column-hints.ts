import { list } from '../core/text.js';
import { closest, looseName, quote } from '../core/wording.js';
import type { Columns } from '../model/suite-schema.js';

export type Guessable = 'input' | 'output' | 'expected';

const ANSWERS = ['output', 'answer', 'response', 'completion', 'reply', 'prediction', 'result'];

/** A name is one of `words`, the likeliest first, with or without a `before` and an `after`. */
const USUAL_NAMES: Record<Guessable, { before: string[]; words: string[]; after: string[] }> = {
  input: {
    before: ['user', 'customer'],
    words: ['input', 'question', 'query', 'prompt', 'request', 'message', 'text'],
    after: ['text'],
  },
  output: {
    before: ['actual', 'model', 'generated', 'assistant', 'bot', 'llm', 'ai'],
    words: [...ANSWERS, 'actual'],
    after: ['text'],
  },
  expected: {
    before: [],
    words: ['expected', 'groundtruth', 'gold', 'golden', 'ideal', 'reference', 'correctanswer', 'target'],
    after: [...ANSWERS, 'label', 'value', 'text'],
  },
};

function guessColumn(field: Guessable, names: readonly string[]): string | undefined {
  const { before, words, after } = USUAL_NAMES[field];
  const patterns = words.map((word) => new RegExp(`^(${before.join('|')})?${word}(${after.join('|')})?$`));
  const [usual] = patterns.flatMap((pattern) => names.filter((name) => pattern.test(looseName(name))));
  return usual ?? names.find((name) => closest(name, [field]));
}

/** The fields that a column among `names` seems to hold, each with that column. */
export function guessColumns(fields: readonly Guessable[], names: readonly string[]): [Guessable, string][] {
  return fields.flatMap((field): [Guessable, string][] => {
    const column = guessColumn(field, names);
    return column === undefined ? [] : [[field, column]];
  });
}

const PLAIN_IN_YAML = /^(?!(?:true|false|null)$)[\p{L}_][\p{L}\p{N}_ ./()?-]*(?<! )$/iu;

export function inYaml(column: unknown): string {
  return typeof column === 'string' && PLAIN_IN_YAML.test(column) ? column : JSON.stringify(column);
}

/** Ends in one line to paste, which keeps what the suite maps already. */
export function columnsHint(guesses: readonly [Guessable, string][], columns: Columns | undefined): string {
  const pairs = Object.entries({ ...columns, ...Object.fromEntries(guesses) }).map(
    ([field, column]) => `${field}: ${inYaml(column)}`,
  );
  const reading = list(guesses.map(([field, column]) => `${quote(column)} holds "${field}"`));
  const step = columns ? 'replace "columns" in the suite with' : 'add to the suite';
  return `If ${reading}, ${step}: columns: { ${pairs.join(', ')} }`;
}
