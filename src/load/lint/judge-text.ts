import { quote } from '../../core/wording.js';
import type { Scale } from '../../model/scale.js';
import { findLadders, LADDER_LEVELS, type Ladder } from './ladder.js';
import { fileScope, type Scope } from './scope.js';
import { scoresAskedFor } from './score-mentions.js';
import { canGive, describeScale } from './scores.js';

/** Whether a text can go into a criterion with this scale and leave its rubric valid. */
export function fitsScale(text: string, scale: Scale): boolean {
  const scope = fileScope('');
  lintJudgeText(text, scale, scope);
  return scope.problems.errors === 0;
}

/** Checks that a text which the judge reads does not ask for scores that its scale cannot give. */
export function lintJudgeText(written: unknown, scale: Scale, scope: Scope): void {
  if (typeof written !== 'string') return;
  const text = withPlainDigits(written);
  const ladders = findLadders(text);
  const ladder = scale.kind === 'pass_fail' ? ladders.find(({ scores }) => scores.length >= LADDER_LEVELS) : undefined;
  if (ladder) reportLadder(ladder, scope);
  if (ladder?.certain) return;
  const levels = ladders
    .filter(({ certain }) => certain)
    .flatMap(({ text: phrase, scores }) => scores.map((score) => ({ phrase, score })));
  const offScale = [...scoresAskedFor(text), ...levels].find(({ score }) => !canGive(scale, score));
  if (!offScale) return;
  const message = `${excerpt(offScale.phrase)} asks for ${offScale.score}, which is off the scale ${describeScale(scale)}`;
  scope.report('score-in-text', message, 'Reword it with a score that the scale gives, or change the scale.');
}

function reportLadder({ text, scores, certain }: Ladder, scope: Scope): void {
  const message = `the text ${certain ? 'holds' : 'may hold'} a ladder of ${scores.length === LADDER_LEVELS ? 'five' : scores.length} levels (${excerpt(text)}), but the scale is pass_fail`;
  const fix = 'Say only what passes, or use a likert scale and move the levels to "anchors".';
  if (certain) scope.report('ladder-in-pass-fail', message, fix);
  else scope.report('possible-ladder', message, `${fix} If it is a list, use dashes instead of numbers.`);
}

function excerpt(text: string): string {
  return quote(text.replace(/\s+/g, ' ').trim());
}

/** Writes the digits of every script as 0 to 9, and drops the marks that only style text. */
function withPlainDigits(text: string): string {
  return text
    .replace(/[①-⑨]/g, '$&) ')
    .replace(/\ufe0f?\u20e3/g, ') ')
    .normalize('NFKC')
    .replace(/[*`\p{Cf}]/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
      // Unicode lays out each script's digits in order, in runs of ten.
      const code = digit.codePointAt(0) ?? 0;
      let zero = code;
      while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
      return String((code - zero) % 10);
    });
}
