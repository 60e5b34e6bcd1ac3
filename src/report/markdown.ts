import type { Report } from '../model/report.js';
import { blockText, cellText, fenced, inline } from './markdown-text.js';
import {
  type Block,
  clipLine,
  type Detail,
  type Excerpts,
  joined,
  type Line,
  paragraph,
  type Tone,
} from './outline/blocks.js';
import { outliner, type Setting } from './outline/outline.js';
import { renderProblems } from './problems.js';
import { defuseCommands, printable } from './safe-text.js';

export interface MarkdownOptions extends Setting {
  /** In UTF-16 units, each of which takes at most 3 bytes. */
  limit?: number;
}

/** GitHub takes 65,536 characters; the rest is room for the comment's marker. */
export const COMMENT_LIMIT = 65_000;
const ICONS: Record<Tone, string> = { good: '✅', bad: '❌', warning: '⚠️' };

/** One level of detail. `omits` tells the reader what has gone, and `bare` drops every table and fold. */
interface Stage extends Detail {
  omits?: string;
  bare?: boolean;
}

const FULL: Stage = {
  suites: 100,
  openCases: 5,
  foldedCases: 25,
  failureRows: 1000,
  rows: 50,
  problems: 200,
  excerpt: 1500,
  text: 1000,
  paste: 30_000,
};

/** Each cut adds to those before it. */
const CUTS: Partial<Stage>[] = [
  {},
  { rows: 10, problems: 100, omits: 'rows that block nothing' },
  { excerpt: 400, foldedCases: 5, problems: 50, omits: 'rows that block nothing, and long outputs' },
  { foldedCases: 0, text: 400, omits: 'long texts, and the outputs of milder cases' },
  { text: 160, omits: 'long texts, and the outputs of milder cases' },
  { failureRows: 200, text: 300, paste: 15_000, omits: 'long texts and the mildest cases' },
  { failureRows: 50, problems: 25 },
  { failureRows: 10, openCases: 3, paste: 4000, omits: 'all but the worst cases' },
  { failureRows: 0, excerpt: 0, problems: 10, paste: 1000, omits: 'outputs, and all but the worst cases' },
  { openCases: 1, text: 200 },
  { bare: true, omits: "tables, folds, and all but each suite's worst cases" },
  ...[50, 20, 5, 1].map((suites) => ({ suites, problems: 1, omits: 'all but the worst suites and cases' })),
];

function tableRow(cells: string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** JSON, code and markup keep their layout in a fence. Prose does not go in one, since it would not wrap. */
function isLaidOut(text: string): boolean {
  return /^\s*[[{<]|\n[ \t]|```/.test(text);
}

function labelled(label: string, text: string, isFenced: boolean): string {
  return `**${inline([label])}**${isFenced ? `\n\n${fenced(text, 'text')}` : `<br>${inline([text], printable)}`}`;
}

function excerptsText({ input, sides, paired, title }: Excerpts): string {
  const parts = sides.flatMap((side, index) => (!paired ? [[side]] : index % 2 ? [] : [sides.slice(index, index + 2)]));
  const texts = parts.flatMap((part) => {
    const isFenced = part.some(({ text }) => isLaidOut(text));
    if (!paired || isFenced) return part.map(({ label, text }) => labelled(label, text, isFenced));
    const rows = [part.map(({ label }) => label), ['---', '---'], part.map(({ text }) => cellText([text], printable))];
    return rows.map(tableRow).join('\n');
  });
  const body = [...(input.trim() ? [labelled('Input', input, isLaidOut(input))] : []), ...texts].join('\n\n');
  const summary = title ?? (paired ? 'Output, before and after' : 'Output');
  return `<blockquote>\n<details><summary>${summary}</summary>\n\n${body}\n\n</details>\n</blockquote>`;
}

function blockMarkdown(block: Exclude<Block, { kind: 'fold' | 'table' }>, textLimit: number): string {
  const clipped = (line: Line): Line => clipLine(line, textLimit);
  switch (block.kind) {
    case 'heading':
      return `${block.level === 1 ? '###' : '####'} ${ICONS[block.tone]} ${inline(block.text)}`;
    case 'paragraph':
      return blockText(clipped(block.text));
    case 'list':
      return block.items.map((item) => `- ${blockText(clipped(item))}`).join('\n');
    case 'case':
      return `**${inline(clipped([{ code: block.id }]))}** ${inline(clipped([block.outcome]))}<br>${inline(clipped(block.reason))}`;
    case 'listing':
      return fenced(block.text, block.language);
    case 'problems':
      return fenced(renderProblems(block.problems, { colour: false }).trimEnd(), 'text');
    case 'footer':
      return `<sub>${inline(joined([['Rubric Gate'], ...block.parts], ' · '))}</sub>`;
    case 'excerpts':
      return excerptsText(block);
  }
}

/** Whole lines, made only as they are asked for, since most of a report that is too long is never needed. */
function* lines(blocks: Block[], textLimit: number, isFolded = false): Generator<string> {
  for (const [index, block] of blocks.entries()) {
    if (index > 0) yield '';
    if (block.kind === 'fold') {
      yield isFolded ? `**${block.summary}**\n` : `<details><summary>${block.summary}</summary>\n`;
      yield* lines(block.blocks, textLimit, true);
      if (!isFolded) yield '\n</details>';
    } else if (block.kind === 'table') {
      yield tableRow(block.columns.map(({ title }) => cellText([title])));
      yield tableRow(block.columns.map(({ right }) => (right ? '--:' : '---')));
      for (const cells of block.rows) yield tableRow(cells.map((cell) => cellText(clipLine(cell, textLimit))));
    } else {
      yield blockMarkdown(block, textLimit);
    }
  }
}

function within(limit: number, blocks: Block[], textLimit: number): string | undefined {
  let markdown = '';
  for (const line of lines(blocks, textLimit)) {
    markdown += `${defuseCommands(line)}\n`;
    if (markdown.length > limit) return undefined;
  }
  return markdown;
}

function staged(blocks: Block[], { omits, bare }: Stage): Block[] {
  const kept = blocks.filter(({ kind }) => kind !== 'footer' && !(bare && (kind === 'table' || kind === 'fold')));
  const notice = omits ? [paragraph(`Shortened to fit, by leaving out ${omits}. The totals count everything.`)] : [];
  return [...kept, ...notice, ...blocks.filter(({ kind }) => kind === 'footer')];
}

/** The pull request comment and the job summary: the fullest version that fits `limit`, or else the verdict alone. */
export function renderMarkdown(report: Report, { limit = COMMENT_LIMIT, ...setting }: MarkdownOptions = {}): string {
  const outline = outliner(report, setting);
  let stage = FULL;
  for (const cut of CUTS) {
    stage = { ...stage, ...cut };
    const markdown = within(limit, staged(outline(stage), stage), stage.text);
    if (markdown) return markdown;
  }
  const verdict = [...outline(stage).slice(0, 1), paragraph('Shortened to fit: see the full report.')];
  return within(Number.POSITIVE_INFINITY, verdict, stage.text) ?? '';
}
