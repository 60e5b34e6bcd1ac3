import { type CST, Lexer, Parser } from 'yaml';
import { DEEPEST } from '../../core/values.js';
import { Refusal } from './causes.js';
import type { TextMap } from './text-map.js';

const LONGEST = 10_000_000;
/** The parser keeps some 350 bytes for each lexeme, and a line of `key: value` is eight of them. */
const MOST_LEXEMES = 2_000_000;
/** The start of a line that opens with a closing bracket, unless it is the first line of a block of text. */
const CLOSING_LINE = /\n(?= *[\]}])(?<![|>][-+\d]*\s+)/g;

/**
 * People write `}]` level with its key, and other tools read that, but the lexer wants it indented. So the lexer is
 * given a copy with a space before each such line, and each lexeme is cut from the real text.
 */
function* lexemesOf(text: string): Generator<string> {
  const added = Array.from(text.matchAll(CLOSING_LINE), ({ index }, earlier) => index + 1 + earlier);
  const indented = text.replace(CLOSING_LINE, '\n ');
  let [offset, passed] = [0, 0];
  for (const lexeme of new Lexer().lex(indented)) {
    // The lexer's own signals are not in the text.
    if (lexeme === '' || !indented.startsWith(lexeme, offset)) {
      yield lexeme;
      continue;
    }
    const start = offset - passed;
    offset += lexeme.length;
    while ((added[passed] ?? offset) < offset) passed++;
    if (start < offset - passed) yield text.slice(start, offset - passed);
  }
}

/** With `tooDeepAt`, the tokens end at that offset. */
export function tokensOf(map: TextMap): { tokens: CST.Token[]; tooDeepAt?: number } {
  const message = 'the file is larger than YAML may be: 10 MB, or about 250,000 keys with their values';
  const tooLarge = (): Refusal =>
    new Refusal(['too-large', message, 'Keep this many cases in a JSONL file.', map.position(0)]);
  if (map.text.length > LONGEST) throw tooLarge();
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let lexemes = 0;
  for (const lexeme of lexemesOf(map.text)) {
    // This depth only guards the call stack. `YamlValues` holds the real limit.
    if (parser.stack.length > DEEPEST * 2) return { tokens: [...tokens, ...parser.end()], tooDeepAt: parser.offset };
    if (++lexemes > MOST_LEXEMES) throw tooLarge();
    tokens.push(...parser.next(lexeme));
    if (tokens.at(-1)?.type === 'error') break;
  }
  return { tokens: [...tokens, ...parser.end()] };
}
