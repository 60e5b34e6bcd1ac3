import type { Line, Span } from './outline/blocks.js';
import { oneLine, printable } from './safe-text.js';

// GitHub finds mentions, references, addresses and formulas after it has parsed the Markdown, so no backslash
// stops them. It leaves code alone.
const LIVE = /@[\w.+-]|#\d|\bgh-\d|:\/\/|www\.|\S\$(?!\.?\w)/i;
const CODE_OR_WORD = /(?<!`)`[^`\n]+`(?!`)|[!-_a-~]+/g;
const WORD_PARTS = /^([("']*)(.*?)([)"'.,;:!?]*)$/;

// A character is escaped only where it can be syntax, so that a reason can still be found in the comment's source.
// Markdown serialisers escape far more, and leave mentions live.
const SYNTAX = new RegExp(
  [
    /\\(?=[!-/:-@[-`{-~\n]|$)/,
    /(?<! )\*|\*(?! )/,
    /(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/u,
    /(?<=!)\[|(?<=\])\(/,
    /<(?=[a-zA-Z/!?]|$)/,
    /&(?=#?\w+;)/,
    /(?<! )~/,
    /`/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const ENTITIES: Record<string, string> = { '<': '&lt;', '&': '&amp;', '`': '&grave;' };

/** Code is shown as it is, but the comment's hidden marker is found by a plain search. */
function withoutMarker(text: string): string {
  return text.replaceAll('<!--', '<! --');
}

function backticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) && /[^ ]/.test(text) ? ' ' : '';
  return `${ticks}${padding}${withoutMarker(text) || ' '}${padding}${ticks}`;
}

export function fenced(text: string, language: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}${language}\n${withoutMarker(printable(text))}\n${fence}`;
}

/** Keeps the writer's own code spans, and makes code of each word that GitHub would act on. */
function splitLive(text: string): Span[] {
  const spans: Span[] = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(CODE_OR_WORD)) {
    const isCode = word.startsWith('`');
    if (!isCode && !LIVE.test(word)) continue;
    const [, before = '', core = '', after = ''] = isCode ? ['', '', word.slice(1, -1)] : (WORD_PARTS.exec(word) ?? []);
    spans.push(text.slice(done, index) + before, { code: core }, after);
    done = index + word.length;
  }
  return [...spans, text.slice(done)];
}

/** Neighbours of one kind become one span: syntax can straddle two texts, and two code spans cannot touch. */
function merged(spans: Line): Line {
  const result: Line = [];
  for (const span of spans.filter((span) => span !== '')) {
    const last = result.at(-1);
    if (typeof span === 'string' && typeof last === 'string') result[result.length - 1] = last + span;
    else if (isCode(span) && isCode(last)) result[result.length - 1] = { code: last.code + span.code };
    else result.push(span);
  }
  return result;
}

function isCode(span: Span | undefined): span is { code: string } {
  return typeof span === 'object' && 'code' in span;
}

function markup(span: Span): string {
  if (typeof span === 'string') return span.replace(SYNTAX, (run) => ENTITIES[run] ?? run.replace(/./g, '\\$&'));
  if ('code' in span) return codeSpan(oneLine(span.code));
  if ('strong' in span) return `**${span.strong}**`;
  return `[${span.link}](${span.url.replace(/[\s()<>\\]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}

/** One line of Markdown that renders as the given text and does nothing else. `clean` may let line breaks stay. */
export function inline(line: Line, clean = oneLine): string {
  const spans = merged(merged(line).flatMap((span) => (typeof span === 'string' ? splitLive(clean(span)) : [span])));
  return spans.map(markup).join('').trim().replaceAll('\n', '<br>');
}

/** The same at the start of a line, where more characters are syntax. */
export function blockText(line: Line): string {
  return inline(line)
    .replace(/^(?:[#>[]|[-+*](?=[\s-]|$))/, '\\$&')
    .replace(/^(\d+)([.)](?:\s|$))/, '$1\\$2');
}

/** The same in a table. Parsers differ on whether a backslash in code can escape the one before a pipe. */
export function cellText(line: Line, clean = oneLine): string {
  return inline(line, clean).replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
}
