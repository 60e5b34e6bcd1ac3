import type { Rule } from '../../core/rules.js';
import { DEEPEST } from '../../core/values.js';
import type { Place, ProblemList } from '../lint/scope.js';
import type { TextMap } from './text-map.js';

export interface Cause {
  message: string;
  fix: string;
}

/** Ends the reading of a file at its first error, since whatever a parser finds after that follows from it. */
export class Refusal extends Error {
  constructor(readonly problem: [rule: Rule, message: string, fix: string, at: Place]) {
    super(problem[1]);
  }
}

export const CODE_FENCE: Cause = {
  message: 'a Markdown code fence is left in the file',
  fix: 'Delete the lines that start with ```.',
};

/** What is usually behind a syntax error, which the parser's own words would not tell. */
const CAUSES: (Cause & { sign: RegExp })[] = [
  { sign: /^<{7}(?= )/gm, message: 'a merge conflict is left in the file', fix: 'Resolve it.' },
  { sign: /^```/gm, ...CODE_FENCE },
  { sign: /^[ \t]*\/[/*]/gm, message: 'comments that start with / are not allowed', fix: 'Delete the comment.' },
  {
    sign: /^[ -]*(?:[\w"]+:)?\u00a0/gm,
    message: 'a no-break space stands where a plain space is needed',
    fix: 'Type the space again. Text copied from a web page often has these.',
  },
];

/** How many characters on each side of an error are searched for its cause. */
const NEARBY = 2000;

export function syntaxError(map: TextMap, offset: number, parser: Cause): Refusal {
  const start = Math.max(0, offset - NEARBY);
  const nearby = map.text.slice(start, offset + NEARBY);
  const { line } = map.position(offset);
  for (const { sign, message, fix } of CAUSES) {
    // Further away, the same sign may be part of a text that parses well.
    const found = [...nearby.matchAll(sign)].find(
      ({ index }) => Math.abs(map.position(start + index).line - line) <= 2,
    );
    if (found) return new Refusal(['syntax', message, fix, map.place(start + found.index + found[0].length - 1)]);
  }
  return new Refusal(['syntax', parser.message, parser.fix, map.place(offset)]);
}

export function tooDeep(map: TextMap, offset: number): Refusal {
  const message = `values are nested more than ${DEEPEST} levels deep`;
  return new Refusal(['too-large', message, 'Flatten the value, or store it as text.', map.position(offset)]);
}

export function reportDuplicateKey(map: TextMap, key: string, offsets: [number, number], problems: ProblemList): void {
  const message = `the key ${JSON.stringify(key)} is written twice, first on line ${map.position(offsets[0]).line}`;
  problems.add('duplicate-key', message, 'Keep one of the two.', map.place(offsets[1], key.length));
}
