import {
  forbids,
  introducesCodes,
  introducesRequirements,
  namesLevel,
  namesScore,
  soundsBest,
  soundsMiddling,
  soundsWorst,
} from './vocabulary.js';

const LEVELS = 5;

/** A number that may head a level or a list item, as in "Score 3:", "3 points =" or "3)". */
interface Marker {
  value: number;
  start: number;
  end: number;
  /** The word straight before the number, and the one between it and its sign. */
  before: string;
  unit: string;
  /** What joins it to its text. Empty when only a space does. */
  sign: string;
}

const NUMBER = /(?<![\d$€£#]|\d[.,:/–-])(?:10|\d)(?:\/(?:5|10))?(?![\d%]|[.,:/–-]\d)/g;
const SIGN = /^["'\]]? ?([\p{L}\p{M}]{0,12}?)(?:\)(?= ?[:=]))? ?(=>|->|[=:→⇒|(.)、]|[–—]|-(?= )|(?<=^| )-)/u;
const LIST_SIGNS = ['.', ')', '、', ''];

/**
 * The start of five levels of scores in a text with plain digits, if it has them. A numbered list of requirements has
 * five numbers too, and a false alarm blocks a merge, so a form that lists share needs more evidence.
 */
export function findLadder(written: string): string | undefined {
  const text = written.replace(/[一二三四五](?=[分点點星级級])/g, (digit) => String('一二三四五'.indexOf(digit) + 1));
  const markers = Array.from(text.matchAll(NUMBER), ({ 0: digits, index: start }): Marker => {
    const after = start + digits.length;
    const [joint = '', unit = '', sign = ''] = SIGN.exec(text.slice(after, after + 20)) ?? [];
    const before = /([\p{L}\p{M}]+) ?$/u.exec(text.slice(Math.max(0, start - 20), start))?.[1] ?? '';
    return { value: Number.parseInt(digits, 10), start, end: after + joint.length, before, unit, sign };
  });
  for (const [index, first] of markers.entries()) {
    for (const step of [1, -1]) {
      const run = runFrom(markers.slice(index, index + 60), step);
      const starts = step === 1 ? first.value <= 1 : (run.at(-1)?.value ?? 2) <= 1;
      if (run.length >= LEVELS && starts && isLadder(text, run)) return text.slice(first.start).replace(/\s+/g, ' ');
    }
  }
  return findWordedLadder(text);
}

/** The markers that count on from the first, and look like it. */
function runFrom([first, ...rest]: readonly Marker[], step: number): Marker[] {
  if (!first) return [];
  const run = [first];
  for (const marker of rest) {
    const alike = LIST_SIGNS.includes(first.sign) ? marker.sign === first.sign : !LIST_SIGNS.includes(marker.sign);
    if (alike && marker.value === first.value + step * run.length) run.push(marker);
  }
  return run;
}

function isLadder(text: string, run: readonly Marker[]): boolean {
  const [first, second] = run;
  if (!first || !second) return false;
  const shared = run.every(({ before }) => before.toLowerCase() === first.before.toLowerCase()) ? first.before : '';
  const rungs = run.map((marker, index) => {
    const next = run[index + 1];
    const rung = text.slice(marker.end, next ? next.start - shared.length - 1 + Number(!shared) : undefined);
    return (
      rung
        .trim()
        .split(/\n|[.;。] /, 1)[0]
        ?.slice(0, 160) ?? ''
    );
  });
  if (!rungs.every((rung) => /\p{L}/u.test(rung))) return false;
  const leadIn = text.slice(Math.max(0, first.start - 160), first.start);
  const lastClause =
    leadIn
      .trim()
      .split(/[.?!。]\s/)
      .at(-1) ?? '';
  const descending = second.value < first.value;
  const grading = gradingSigns(descending ? rungs.toReversed() : rungs);
  const required = introducesRequirements(lastClause);
  if (grading === 3 && !(required && LIST_SIGNS.includes(first.sign) && rungs.some(forbids))) return true;
  if (introducesCodes(`${lastClause} ${shared}`)) return false;

  // Rungs that are all counted in one word are scores only if that word says so: "Step 1:" and "1 day:" are not.
  const counted = shared || (run.every(({ unit }) => unit) ? second.unit : '');
  const announced =
    !required &&
    new RegExp(`${first.value}\\D{1,9}${run.at(-1)?.value}|${run.at(-1)?.value}\\D{1,9}${first.value}`).test(leadIn);
  if (counted)
    return namesScore(counted)
      ? !required || !shared
      : grading >= 2 || announced || (namesLevel(counted) && (grading > 0 || descending || !shared));
  if (first.sign === '') return grading >= 2 && !required;
  if (announced || descending || first.sign.includes('=')) return true;
  return !required && (!LIST_SIGNS.includes(first.sign) || grading >= 2);
}

/** Up to three signs that the rungs, lowest first, go from worst to best or from best to worst. */
function gradingSigns(rungs: readonly string[]): number {
  const [low = '', high = ''] = [rungs[0], rungs.at(-1)];
  const worst = (rung: string): number => Number(soundsWorst(rung) && !forbids(rung));
  const ends = Math.max(worst(low) + Number(soundsBest(high)), worst(high) + Number(soundsBest(low)));
  // In any language, "very poor" holds "poor", and "very good" holds "good".
  const bare = rungs.map((rung) => rung.toLowerCase().replace(/[\s\p{P}]+/gu, ''));
  const intensifies = (outer = '', inner = ''): boolean => outer !== inner && outer.includes(inner);
  const symmetric = intensifies(bare[0], bare[1]) && intensifies(bare.at(-1), bare.at(-2));
  return symmetric ? 3 : ends + Number(rungs.slice(1, -1).some(soundsMiddling));
}

/** "Excellent: … Good: … Fair: … Poor: … Terrible: …", with no numbers or with them in brackets. */
function findWordedLadder(text: string): string | undefined {
  const heads = [...text.matchAll(/(?<=^|[\n.;,:?。] ?|- )(\p{L}[\p{L}\p{M} ]{0,24}?) ?(?:\(\d\) ?)?[:=]/gu)];
  const start = heads.findIndex((_, index) => {
    const names = heads.slice(index, index + LEVELS).map(([, name = '']) => name);
    return names.length === LEVELS && gradingSigns(names) === 3;
  });
  return start < 0 ? undefined : text.slice(heads[start]?.index).replace(/\s+/g, ' ');
}
