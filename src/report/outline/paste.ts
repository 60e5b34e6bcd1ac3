import { PLACEHOLDER_REASON, type SuggestedWaiver } from '../../model/report.js';

const YAML_WORDS = /^(true|false|null|yes|no|on|off|y|n)$/i;
// What a view would alter to keep its reader safe is spelled as an escape, so that the pasted value stays exact.
const FRAGILE = /[\p{C}\p{Zl}\p{Zp}`]|#(?=#)|<(?=!)/gu;

function jsonText(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(FRAGILE, (character) => character.split('').map(escaped).join(''));
}

function yamlText(value: string): string {
  return /^[a-z][\w./-]*(:[\w./-]+)*$/i.test(value) && !YAML_WORDS.test(value) ? value : jsonText(value);
}

function yamlEntry(waiver: SuggestedWaiver): string {
  const lines = Object.entries(waiver).map(([key, value]: [string, string | string[]]) =>
    typeof value === 'string'
      ? `${key}: ${yamlText(value)}`
      : `${key}:${value.map((id) => `\n      - ${yamlText(id)}`).join('')}`,
  );
  return `  - ${lines.join('')}\n    reason: ${PLACEHOLDER_REASON}`;
}

/** The `accept` key that waives a suite's findings, in the language of its file. */
export function acceptLines(waivers: readonly SuggestedWaiver[], file: string): { language: string; text: string } {
  if (!file.endsWith('.json')) return { language: 'yaml', text: ['accept:', ...waivers.map(yamlEntry)].join('\n') };
  const entries = waivers.map((waiver) => `  ${jsonText({ ...waiver, reason: PLACEHOLDER_REASON })}`);
  return { language: 'json', text: `"accept": [\n${entries.join(',\n')}\n]` };
}

function shellWord(word: string): string {
  if (/^[\w./:@+,-]+$/.test(word)) return word;
  if (word.search(FRAGILE) < 0) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = (character: string): string =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  return `$'${word.replace(/['\\]/g, '\\$&').replace(FRAGILE, bytes)}'`;
}

/** Reruns one case, from the repository's root. Without a base it is scored, not compared. */
export function rerunCommand(file: string, caseId: string, base: string | undefined): string {
  const path = file.startsWith('-') ? `./${file}` : file;
  const words = base === undefined ? ['run', path] : ['check', path, '--base', base];
  return ['rubric-gate', ...words, '--case', caseId].map(shellWord).join(' ');
}
