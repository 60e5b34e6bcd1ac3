// The parser reports where it could not go on, which is often a correct line near the typo. This finds the typo.
import { type Document, type ErrorCode, isCollection, isScalar, visit, type YAMLError } from 'yaml';
import type { Cause } from './causes.js';
import { CASE_LISTS } from './text-map.js';

interface Typo extends Cause {
  offset: number;
}

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };
const LIST_KEY = new RegExp(`\\b(${[...CASE_LISTS, 'criteria', 'checks', 'messages', 'accept'].join('|')}):`);
const TAB: Cause = { message: 'the line is indented with a tab', fix: 'Indent with spaces.' };
const MISALIGNED: Cause = {
  message: 'the line does not line up with the lines that it belongs with',
  fix: 'Indent the keys of one mapping alike. Start each item of a list, and no other line, with "- ".',
};
const RUNS_ON: Cause = {
  message: 'a key is indented under a line that already has its value',
  fix: 'Line it up with the keys beside it. If it is text that holds ": ", put all of the text in quotes.',
};
/** Plainer words for what the parser says of the commonest typos. */
const PLAINER: (Cause & { said: RegExp })[] = [
  {
    said: /^Implicit (map )?keys need/,
    message: 'the line is neither "key: value" nor "- item"',
    fix: 'Put a colon and a space after a key, and a space after the dash of an item.',
  },
  {
    said: /^Nested mappings/,
    message: 'a second key starts on this line',
    fix: 'Put text that holds ": " in quotes, or give the key a line of its own.',
  },
  {
    said: /^Unexpected block-seq-ind/,
    message: 'a list starts on the line of its key',
    fix: 'Start the list on the next line, or put text that starts with "- " in quotes.',
  },
  {
    said: /^Unexpected scalar/,
    message: 'more text follows where the value has ended',
    fix: 'Check the indent, and any quotes inside the text. No comma ends a line.',
  },
  { said: /^All .* same column/, ...MISALIGNED },
];

/** The quote or bracket that is still open where the parser stopped. */
function unclosed(text: string, document: Document, stop: number): Typo | undefined {
  let typo: Typo | undefined;
  visit(document, {
    Node(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      if (start > stop || end < stop) return visit.SKIP;
      const isEnclosed = isCollection(node) ? node.flow : isScalar(node);
      const closer = isEnclosed && CLOSERS[text.charAt(start)];
      if (!closer || end > stop || (end > start + 1 && text[end - 1] === closer)) return;
      const fix = `Add the closing ${closer}. If the value runs over several lines, indent them more than its key.`;
      typo = { offset: start, message: `the ${text[start]} here is never closed`, fix };
    },
  });
  return typo;
}

function linesOf(text: string): { text: string; start: number; indent: number; keyIndent: number }[] {
  return Array.from(text.matchAll(/^( *)(- +)?[^\s#].*/gm), ({ 0: line, 1: spaces = '', 2: dash = '', index }) => ({
    text: line,
    start: index,
    indent: spaces.length,
    keyIndent: spaces.length + dash.length,
  }));
}

/** A block's first line sets its indent, so when that line is wrong the parser stops at the second. */
function wrongFirstLine(text: string, lineStart: number, runsOn: boolean): Typo | undefined {
  const lines = linesOf(text);
  const at = lines.findIndex(({ start }) => start === lineStart);
  const [parent, first, second, third] = [-2, -1, 0, 1].map((step) => lines[at + step]);
  if (!first || !second || (parent && parent.keyIndent >= second.indent)) return undefined;
  const typo = { offset: first.start + first.indent, ...MISALIGNED };
  if (runsOn) {
    const isOdd = parent?.indent === first.keyIndent || third?.indent === second.indent;
    return parent?.text.endsWith(':') && isOdd ? typo : undefined;
  }
  if (first.keyIndent <= second.keyIndent) return undefined;
  const hasStrayDash = parent && !LIST_KEY.test(parent.text) && second.text.includes(':');
  const isUsualIndent = lines.some((line) => line !== second && line.indent === second.indent);
  return (first.indent === second.indent ? hasStrayDash : isUsualIndent) ? typo : undefined;
}

export function findTypo(text: string, document: Document, error: YAMLError): Typo {
  const [stop] = error.pos;
  const alsoHere = (code: ErrorCode): YAMLError | undefined =>
    document.errors.find((other) => other.code === code && other.pos[0] === stop);
  // A line that is indented too far is read as more of the value above it, up to its colon.
  const runOn = alsoHere('BLOCK_AS_IMPLICIT_KEY') && alsoHere('MULTILINE_IMPLICIT_KEY');
  const lineStartOf = (offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;
  const from = runOn ? lineStartOf(runOn.pos[1]) : stop;
  const offset = from + (/^(?:\s*#.*\n)*\s*/.exec(text.slice(from, from + 2000))?.[0].length ?? 0);
  const lineStart = lineStartOf(offset);

  const indent = [stop, offset].map(lineStartOf).find((start) => /^ *\t/.test(text.slice(start)));
  if (indent !== undefined) return { offset: text.indexOf('\t', indent), ...TAB };
  const startsLine = text.slice(lineStart, offset).trim() === '';
  const earlier = unclosed(text, document, stop) ?? (startsLine && wrongFirstLine(text, lineStart, Boolean(runOn)));
  if (earlier) return earlier;
  if (runOn) return { offset, ...RUNS_ON };
  if (startsLine && from < offset) return { offset, ...MISALIGNED };
  const plainer = PLAINER.find(({ said }) => said.test(error.message));
  const message = error.message.replace(/^./, (letter) => letter.toLowerCase());
  return { offset, message, fix: 'If this is text, put all of it in quotes.', ...plainer };
}
