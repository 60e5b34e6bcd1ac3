import { clip } from '../text.js';
import { blockText, cellText, fenced, inline } from './markdown-text.js';
import type { Report } from './model.js';
import { type Block, type Detail, type Excerpts, joined, type Line, paragraph, type Tone } from './outline/blocks.js';
import { outliner, type Setting } from './outline/outline.js';
import { renderProblems } from './problems.js';
import { defuseCommands, printable } from './safe-text.js';

export interface MarkdownOptions extends Setting {
  /** In UTF-16 units, each of which takes at most 3 bytes. */
  limit?: number;
}

/** GitHub takes 65,536 characters; the rest is room for the comment's marker. */
const COMMENT_LIMIT = 65_000;
const CODE_LENGTH = 200;
const ICONS: Record<Tone, string> = { good: '✅', bad: '❌', warning: '⚠️' };

const FULL: Detail = {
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

/** Each stage adds to the cuts before it, and `says` what has gone so far. */
const STAGES: { cut: Partial<Detail>; says: string }[] = [
  { cut: { rows: 10, problems: 100 }, says: 'side lists are cut' },
  { cut: { excerpt: 400, foldedCases: 5, problems: 50 }, says: 'side lists and outputs are cut' },
  {
    cut: { foldedCases: 0, failureRows: 200, text: 400, paste: 15_000 },
    says: 'side lists, outputs and the mildest cases are cut',
  },
  { cut: { failureRows: 50, problems: 25 }, says: 'side lists, outputs and the mildest cases are cut' },
  { cut: { failureRows: 10, rows: 5, openCases: 3, paste: 4000 }, says: 'only the worst cases are shown' },
  {
    cut: { failureRows: 0, rows: 3, excerpt: 0, problems: 10, paste: 1000 },
    says: 'only the worst cases are shown, without outputs',
  },
  { cut: { openCases: 1, rows: 1, text: 200 }, says: 'only the worst cases are shown, without outputs' },
  ...[25, 10, 3, 1, 0].map((suites) => ({
    cut: { suites, problems: suites },
    says: 'only the worst suites and cases are shown',
  })),
];

function fold(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

function tableText(titles: string[], rules: string[], rows: string[][]): string {
  return [titles, rules, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Prose goes side by side, where it wraps. JSON, code and markup keep their layout in a fence. */
function excerptsText({ input, sides }: Excerpts): string {
  const isLaidOut = (text: string): boolean => /^\s*[[{<]|\n[ \t]|```/.test(text);
  const lines = (text: string): string[] => printable(text).trim().split('\n');
  const listed = (label: string, text: string): string =>
    `**${label}**\n\n${
      isLaidOut(text)
        ? fenced(text, 'text')
        : `> ${lines(text)
            .map((line) => blockText([line]))
            .join('<br>')}`
    }`;
  const outputs =
    sides.length === 2 && !sides.some(({ text }) => isLaidOut(text))
      ? [
          tableText(
            sides.map(({ label }) => label),
            ['---', '---'],
            [
              sides.map(({ text }) =>
                lines(text)
                  .map((line) => cellText([line]))
                  .join('<br>'),
              ),
            ],
          ),
        ]
      : sides.map(({ label, text }) => listed(label, text));
  const summary = sides[0]?.label.startsWith('Base') ? 'Output, base against head' : 'Output';
  return fold(summary, [...(input.trim() ? [listed('Input', input)] : []), ...outputs].join('\n\n'));
}

function render(blocks: Block[], textLimit: number): string {
  const clipped = (line: Line): Line =>
    line.map((span) => {
      if (typeof span === 'string') return clip(span, textLimit);
      return 'code' in span ? { code: clip(span.code, CODE_LENGTH) } : span;
    });
  const blockMarkdown = (block: Block): string => {
    switch (block.kind) {
      case 'heading':
        return `${block.level === 1 ? '###' : '####'} ${ICONS[block.tone]} ${inline(block.text)}`;
      case 'paragraph':
        return blockText(clipped(block.text));
      case 'list':
        return block.items.map((item) => `- ${blockText(clipped(item))}`).join('\n');
      case 'case':
        return `${blockText(clipped(block.title))}\n> ${blockText(clipped(block.reason))}`;
      case 'listing':
        return fenced(block.text, block.language);
      case 'problems':
        return fenced(renderProblems(block.problems, { colour: false }).trimEnd(), 'text');
      case 'fold':
        return fold(block.summary, render(block.blocks, textLimit));
      case 'footer':
        return `<sub>${inline(joined([['Rubric Gate'], ...block.parts], ' · '))}</sub>`;
      case 'table':
        return tableText(
          block.columns.map(({ title }) => title),
          block.columns.map(({ right }) => (right ? '--:' : '---')),
          block.rows.map((cells) => cells.map((cell) => cellText(clipped(cell)))),
        );
      case 'excerpts':
        return excerptsText(block);
    }
  };
  return blocks.map(blockMarkdown).join('\n\n');
}

/** The pull request comment and the job summary: the fullest version that fits `limit`. */
export function renderMarkdown(report: Report, { limit = COMMENT_LIMIT, ...setting }: MarkdownOptions = {}): string {
  const outline = outliner(report, setting);
  const finished = (blocks: Block[], { text }: Detail): string => defuseCommands(`${render(blocks, text)}\n`);
  let detail = FULL;
  let blocks = outline(detail);
  for (const { cut, says } of STAGES) {
    const markdown = finished(blocks, detail);
    if (markdown.length <= limit) return markdown;
    detail = { ...detail, ...cut };
    blocks = outline(detail);
    const footer = blocks.findIndex(({ kind }) => kind === 'footer');
    blocks.splice(
      footer < 0 ? blocks.length : footer,
      0,
      paragraph(`Shortened to fit: ${says}. The totals count everything.`),
    );
  }
  const shortest = finished(blocks, detail);
  if (shortest.length <= limit) return shortest;
  return finished([...blocks.slice(0, 1), paragraph('Shortened to fit: see the full report.')], detail);
}
