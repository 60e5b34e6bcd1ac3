import type { Scale } from '../suite/scale.js';
import { findLadder } from './ladder.js';
import type { Scope } from './scope.js';
import { scoresAskedFor } from './score-mentions.js';
import { canGive, describeScale } from './scores.js';
import { quote } from './wording.js';

/** Checks that a text which the judge reads does not ask for scores that its scale cannot give. */
export function lintJudgeText(written: unknown, scale: Scale, scope: Scope): void {
  if (typeof written !== 'string') return;
  const text = withPlainDigits(written);
  const ladder = scale.kind === 'pass_fail' ? findLadder(text) : undefined;
  if (ladder) {
    const message = `the text holds a ladder of five levels (${quote(ladder.replace(/\s+/g, ' ').trim())}), but the scale is pass_fail`;
    const fix = 'Say only what passes, or use a likert scale and move the levels to "anchors".';
    scope.report('ladder-in-pass-fail', message, fix);
    return;
  }
  const offScale = scoresAskedFor(text).find(({ score }) => !canGive(scale, score));
  if (!offScale) return;
  const message = `${quote(offScale.phrase)} asks for ${offScale.score}, which is off the scale ${describeScale(scale)}`;
  scope.report('score-in-text', message, 'Reword it with a score that the scale gives, or change the scale.');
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
