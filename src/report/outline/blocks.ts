import type { Problem } from '../../core/problem.js';
import { clip, grouped } from '../../core/text.js';

/** A plain string is always shown as text, whoever wrote it: each view escapes it. */
export type Span = string | { code: string } | { strong: string; tone?: Tone } | { link: string; url: string };
export type Line = Span[];
export type Tone = 'good' | 'bad' | 'warning';

export interface Table {
  kind: 'table';
  columns: { title: string; right?: boolean }[];
  rows: Line[][];
}

/** A case's input and outputs, or the stretch of them that is worth reading. */
export interface Excerpts {
  kind: 'excerpts';
  input: string;
  sides: { label: string; text: string }[];
  /** The sides come in twos, base then head. */
  paired?: boolean;
  /** What is shown, where that is not the output. It is never a user's text. */
  title?: string;
}

/** What a report says, in order and in words, before Markdown or a terminal gives it a look. */
export type Block =
  | { kind: 'heading'; level: 1 | 2; tone: Tone; text: Line }
  | { kind: 'paragraph'; text: Line }
  | { kind: 'list'; items: Line[] }
  | { kind: 'case'; id: string; outcome: string; reason: Line }
  | { kind: 'listing'; language: string; text: string }
  | { kind: 'problems'; problems: Problem[] }
  /**
   * `summary` is never a user's text. A terminal cannot fold, so it prints `gist`, if any, in place of the blocks, and
   * nothing for an empty one. A fold within a fold is a section with a title.
   */
  | { kind: 'fold'; summary: string; blocks: Block[]; gist?: Line }
  | { kind: 'footer'; parts: Line[] }
  | Table
  | Excerpts;

/** How much to show. Whatever is left out is counted. */
export interface Detail {
  suites: number;
  /** For each group of failures: the cases in plain sight, those folded in the same form, and those in a table. */
  openCases: number;
  foldedCases: number;
  failureRows: number;
  /** Rows of every other table and list. Caveats are among those, so it is never under 10. */
  rows: number;
  problems: number;
  /** Characters of an output; 0 leaves outputs out. */
  excerpt: number;
  /** Characters of a reason or a message. */
  text: number;
  /** Characters of a waiver file, which is shown whole or not at all. */
  paste: number;
}

export const code = (text: string): Span => ({ code: text });
export const paragraph = (...text: Line): Block => ({ kind: 'paragraph', text });

const CODE_LENGTH = 200;

export function clipLine(line: Line, textLimit: number): Line {
  return line.map((span) => {
    if (typeof span === 'string') return clip(span, textLimit);
    return 'code' in span ? code(clip(span.code, CODE_LENGTH)) : span;
  });
}

export function plainText(line: Line): string {
  const textOf = (span: Span): string => {
    if (typeof span === 'string') return span;
    if ('code' in span) return span.code;
    return 'strong' in span ? span.strong : span.link;
  };
  return line.map(textOf).join('');
}

export function joined(parts: readonly Line[], separator: string): Line {
  return parts.filter((part) => part.length > 0).flatMap((part, index) => (index ? [separator, ...part] : part));
}

/** "`a`, `b` and 4 more". */
export function codeList(names: readonly string[], limit = 5): Line {
  const shown = names.slice(0, limit).map((name) => [code(name)]);
  const rest = names.length - shown.length;
  return [...joined(shown, ', '), ...(rest ? [` and ${grouped(rest)} more`] : [])];
}

/** Says how many of `total` are left out, if any are. */
export function omitted(total: number, shown: number): Block[] {
  const [rest, all] = [total - shown, total].map(grouped);
  return total > shown ? [paragraph(`${rest} of ${all} not shown here; the full report has them all.`)] : [];
}

/** The blocks of the first `limit` items, and a count of the rest. */
export function limited<T>(items: readonly T[], limit: number, blocksOf: (item: T) => Block[]): Block[] {
  return [...items.slice(0, limit).flatMap(blocksOf), ...omitted(items.length, limit)];
}

/** A table of the first `limit` items. A title that ends in `:` is for a column of figures, as in Markdown. */
export function table<T>(titles: string[], items: readonly T[], limit: number, row: (item: T) => Line[]): Block[] {
  const rows = items.slice(0, limit).map(row);
  const used = titles.map((_, index) => rows.some((cells) => cells[index]?.some((span) => span !== '')));
  const keep = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, index) => used[index]);
  const columns = keep(titles).map((title) => ({ title: title.replace(/:$/, ''), right: title.endsWith(':') }));
  const shown: Block[] = rows.length ? [{ kind: 'table', columns, rows: rows.map(keep) }] : [];
  return [...shown, ...omitted(items.length, rows.length)];
}

export function fold(summary: string, blocks: Block[], gist?: Line): Block[] {
  return blocks.length ? [{ kind: 'fold', summary, blocks, gist }] : [];
}

export function bullets(items: readonly Line[], limit: number): Block[] {
  return items.length ? [{ kind: 'list', items: items.slice(0, limit) }, ...omitted(items.length, limit)] : [];
}
