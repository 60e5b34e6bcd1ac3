import displayWidth from 'fast-string-width';
// Pinned: later versions spend 10 ms of every start on an Intl.Segmenter.
import { wrapAnsi } from 'fast-wrap-ansi';
import picocolors from 'picocolors';
import type { Report } from '../model/report.js';
import { alignedLines } from './columns.js';
import {
  type Block,
  clipLine,
  type Detail,
  type Excerpts,
  joined,
  type Line,
  type Span,
  type Table,
  type Tone,
} from './outline/blocks.js';
import { outliner } from './outline/outline.js';
import { traceBlocks } from './outline/traces.js';
import { type Colours, renderProblems } from './problems.js';
import { defuseCommands, oneLine, printable } from './safe-text.js';

export interface TerminalOptions {
  colour: boolean;
  /** Text wraps at this width. Without it, as in a log, a line stays whole and can be searched. */
  columns?: number;
  baseRef?: string;
}

interface Screen {
  colours: Colours;
  columns: number | undefined;
}

const DETAIL: Detail = {
  suites: 100,
  openCases: 5,
  foldedCases: 0,
  failureRows: 0,
  rows: 12,
  problems: Number.POSITIVE_INFINITY,
  excerpt: 160,
  text: 1000,
  paste: 2000,
};
const ICONS: Record<Tone, string> = { good: '✔', bad: '✖', warning: '!' };
const COLOURS = { good: 'green', bad: 'red', warning: 'yellow' } as const;

function spanText(span: Span, { colours }: Screen): string {
  if (typeof span === 'string') return oneLine(span);
  if ('code' in span) return colours.cyan(oneLine(span.code));
  if ('link' in span) return `${span.link} ${oneLine(span.url)}`;
  return colours.bold(span.tone ? colours[COLOURS[span.tone]](span.strong) : span.strong);
}

function lineText(line: Line, screen: Screen): string {
  return clipLine(line, DETAIL.text)
    .map((span) => spanText(span, screen))
    .join('');
}

/** `text` after `prefix`, with the lines that it wraps onto indented to match. */
function hanging(prefix: string, text: string, { columns }: Screen): string {
  if (!columns) return prefix + text;
  const indent = displayWidth(prefix);
  return prefix + wrapAnsi(text, Math.max(20, columns - indent)).replaceAll('\n', `\n${' '.repeat(indent)}`);
}

function tableText({ columns, rows }: Table, screen: Screen): string {
  const titles = columns.map(({ title }) => title && screen.colours.dim(oneLine(title)));
  const lines = [titles, ...rows.map((cells) => cells.map((cell) => lineText(cell, screen)))];
  return alignedLines(lines, (index) => columns[index]?.right === true).join('\n');
}

function excerptsText({ sides }: Excerpts, screen: Screen): string {
  const width = Math.max(...sides.map(({ label }) => label.length));
  const side = ({ label, text }: Excerpts['sides'][number]): string =>
    hanging(`    ${label.toLowerCase().padEnd(width)}  `, oneLine(text), screen);
  return screen.colours.dim(sides.map(side).join('\n'));
}

function blockText(block: Block, screen: Screen): string {
  const { colours } = screen;
  switch (block.kind) {
    case 'heading':
      return colours.bold(
        colours[COLOURS[block.tone]](hanging(`${ICONS[block.tone]} `, lineText(block.text, screen), screen)),
      );
    case 'paragraph':
      return hanging('', lineText(block.text, screen), screen);
    case 'list':
      return block.items.map((item) => hanging('• ', lineText(item, screen), screen)).join('\n');
    case 'case':
      return `${hanging('  ', lineText([{ code: block.id }, ' ', block.outcome], screen), screen)}\n${hanging('    ', lineText(block.reason, screen), screen)}`;
    case 'listing':
      return printable(block.text);
    case 'problems':
      return renderProblems(block.problems, { colour: colours.isColorSupported }).trimEnd();
    case 'fold':
      // A screen keeps the verdict in sight. A log holds every warning, since GitHub caps annotations.
      return block.gist && (screen.columns || block.blocks[0]?.kind !== 'problems')
        ? hanging('▸ ', lineText([block.summary, ': ', ...block.gist], screen), screen)
        : `${colours.bold(block.summary)}\n${render(block.blocks, screen)}`;
    case 'footer':
      return colours.dim(hanging('', lineText(joined(block.parts, ' · '), screen), screen));
    case 'table':
      return tableText(block, screen);
    case 'excerpts':
      return excerptsText(block, screen);
  }
}

function render(blocks: Block[], screen: Screen): string {
  const isGist = (block: Block | undefined): boolean => block?.kind === 'fold' && block.gist !== undefined;
  const gap = (block: Block, previous: Block | undefined): string => {
    if (!previous) return '';
    return block.kind === 'excerpts' || (isGist(block) && isGist(previous)) ? '\n' : '\n\n';
  };
  return blocks.map((block, index) => gap(block, blocks[index - 1]) + blockText(block, screen)).join('');
}

export function renderTerminal(report: Report, { colour, columns, baseRef }: TerminalOptions): string {
  const screen = { colours: picocolors.createColors(colour), columns };
  const blocks = outliner(report, { baseRef, unfolded: true })(DETAIL);
  const shown = blocks.filter((block) => block.kind !== 'fold' || block.gist?.length !== 0);
  // The verdict comes last, where it stays on the screen.
  const traces = report.suites.flatMap(({ name, traces = [] }) => traces.flatMap((trace) => traceBlocks(name, trace)));
  return defuseCommands(`${render([...traces, ...shown], screen)}\n`);
}
