import type { SuiteReport } from '../../model/report.js';

// Views alter these to keep their reader safe, so a command spells them as escapes and stays exact.
const FRAGILE = /[\p{C}\p{Zl}\p{Zp}`]|#(?=#)|<(?=!)/gu;

export function shellWord(word: string): string {
  if (/^[\w./:@+,-]+$/.test(word)) return word;
  if (word.search(FRAGILE) < 0) return `'${word.replaceAll("'", "'\\''")}'`;
  const bytes = (character: string): string =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  return `$'${word.replace(/['\\]/g, '\\$&').replace(FRAGILE, bytes)}'`;
}

function command(name: string, file: string, ...flags: string[]): string {
  return ['rubric-gate', name, file.startsWith('-') ? `./${file}` : file, ...flags].map(shellWord).join(' ');
}

/** Reruns one case, from the repository's root. Without a base it is scored, not compared. */
export function rerunCommand(file: string, caseId: string, base: string | undefined): string {
  return base === undefined
    ? command('run', file, '--case', caseId)
    : command('check', file, '--base', base, '--case', caseId);
}

/** Gives the same verdict again. One case is enough only when nothing but its own failure is in question. */
export function reproduceCommand(suite: SuiteReport, caseId: string | undefined, base: string | undefined): string {
  const { file, kind, findings, direction, cases } = suite;
  if (kind === 'monitored') return command('monitor', file);
  const against = kind === 'scored' ? undefined : base;
  const isOneCase = direction !== 'trade' && findings.every(({ rule }) => rule === 'flips');
  if (caseId !== undefined && isOneCase) return rerunCommand(file, caseId, against);
  const all = cases.some(({ change }) => change === 'not_run') ? ['--all-cases'] : [];
  return against === undefined ? command('run', file) : command('check', file, '--base', against, ...all);
}
