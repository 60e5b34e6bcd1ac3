import {
  forbids,
  introducesCodes,
  introducesRequirements,
  introducesScale,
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

type Run = [Marker, ...Marker[]];

const NUMBER = /(?<![\d$€£#]|\d[.,:/–-])(?:10|\d)(?:\/(?:5|10))?(?![\d%]|[.,:/–-]\d)/g;
const SIGN = /^["'\]]? ?([\p{L}\p{M}]{0,12}?)(?:\)(?= ?[:=]))? ?(=>|->|[=:→⇒|(.)、]|[–—]|-(?= )|(?<=^| )-)/u;
/** Chinese, Japanese and Korean need no sign after their word for points. */
const POINTS = /^ ?([分点點점星])(?![钟鐘間目以])/;
const LIST_SIGNS = ['.', ')', '、', ''];

/**
 * The start of five levels of scores in a text with plain digits, if it has them. A numbered list of requirements has
 * five numbers too, and a false alarm blocks a merge, so a form that lists share needs more evidence.
 */
export function findLadder(written: string): string | undefined {
  const text = written.replace(/[一二三四五](?=[分点點星级級])/g, (digit) => String('一二三四五'.indexOf(digit) + 1));
  const markers = Array.from(text.matchAll(NUMBER), ({ 0: digits, index: start }): Marker => {
    const after = start + digits.length;
    const rest = text.slice(after, after + 20);
    const [joint = '', unit = '', sign = ''] = POINTS.exec(rest) ?? SIGN.exec(rest) ?? [];
    const before = /([\p{L}\p{M}]+) ?$/u.exec(text.slice(Math.max(0, start - 20), start))?.[1] ?? '';
    return { value: Number.parseInt(digits, 10), start, end: after + joint.length, before, unit, sign };
  });
  for (const [index, first] of markers.entries()) {
    for (const step of [1, -1]) {
      const run = runFrom(first, markers.slice(index + 1, index + 60), step);
      const starts = step === 1 ? first.value <= 1 : (run.at(-1)?.value ?? 2) <= 1;
      if (run.length >= LEVELS && starts && isLadder(text, run)) return text.slice(first.start);
    }
  }
  return findWordedLadder(text);
}

/** The markers that count on from the first, and look like it. */
function runFrom(first: Marker, rest: readonly Marker[], step: number): Run {
  const run: Run = [first];
  for (const marker of rest) {
    const alike = LIST_SIGNS.includes(first.sign) ? marker.sign === first.sign : !LIST_SIGNS.includes(marker.sign);
    if (alike && marker.value === first.value + step * run.length) run.push(marker);
  }
  return run;
}

function isLadder(text: string, run: Run): boolean {
  const [first, second = first] = run;
  const prefix = run.every(({ before }) => before.toLowerCase() === first.before.toLowerCase()) ? first.before : '';
  const rungs = rungsOf(text, run, prefix);
  if (!rungs.every((rung) => /\p{L}/u.test(rung))) return false;
  const descending = second.value < first.value;
  const grading = gradingSigns(descending ? rungs.toReversed() : rungs);
  if (grading === 3) return true;
  const leadIn = leadInOf(text, run);
  if (leadIn === 'scale') return true;
  if (leadIn === 'codes') return false;

  // Numbers that all count the same thing are scores only if that word says so: "Step 1:" and "1 day:" are not.
  const counted = prefix || (run.every(({ unit }) => unit) ? second.unit : '');
  if (counted) {
    const level = namesLevel(counted) && (grading > 0 || descending || !prefix);
    return namesScore(counted) || level || grading === 2;
  }
  if (first.sign === '=' || (descending && first.sign !== '')) return true;
  const signs = [leadIn !== 'requirements', grading === 2, !LIST_SIGNS.includes(first.sign)];
  return signs.filter(Boolean).length >= 2;
}

/** The first sentence after each marker. */
function rungsOf(text: string, run: Run, prefix: string): string[] {
  return run.map((marker, index) => {
    const next = run[index + 1];
    const rung = text.slice(marker.end, next ? text.lastIndexOf(prefix && next.before, next.start) : undefined);
    return (rung.trim().split(/\n|[.;。] /, 1)[0] ?? '').slice(0, 160);
  });
}

/** What the words before the first marker say is coming. */
function leadInOf(text: string, run: Run): 'scale' | 'codes' | 'requirements' | undefined {
  const [first] = run;
  const before = text.slice(Math.max(0, first.start - 160), first.start).trim();
  const sentence = before.split(/[.?!。]\s/).at(-1) ?? '';
  // "Does it cover all the points?" is a question of its own, and introduces nothing.
  const introduces = LIST_SIGNS.includes(first.sign) || !/[.?!。][\s|(-]*$/.test(sentence);
  const [low, high] = [first.value, run.at(-1)?.value].sort();
  const range = new RegExp(`(?<!\\d)(?:${low}\\D{1,9}${high}|${high}\\D{1,9}${low})(?!\\d)(.*)`, 's').exec(before);
  if (introduces && introducesCodes(sentence) && !introducesScale(sentence)) return 'codes';
  // "1 to 5 days" and "steps 1-5" are no scale.
  const bareRange = range && !/\p{L}/u.test(range[1] ?? '') && !introducesRequirements(sentence);
  if (bareRange || (range && introducesScale(before))) return 'scale';
  if (!introduces) return undefined;
  if (introducesRequirements(sentence) && !introducesScale(sentence)) return 'requirements';
  const [opening = ''] = sentence.split(' ', 1);
  const heading = /^[^,\d]{1,24}:$/.test(sentence) && !/\b(if|when|pass|fail|all)\b/i.test(sentence);
  return heading && (introducesScale(opening) || namesScore(opening)) ? 'scale' : undefined;
}

/** Up to three signs that the rungs go from worst to best, or from best to worst. */
function gradingSigns(rungs: readonly string[]): number {
  const [low = '', high = ''] = [rungs[0], rungs.at(-1)];
  const worst = (rung: string): boolean => soundsWorst(rung) && !forbids(rung);
  const best = soundsBest(worst(high) ? low : high);
  const others = Number(best) + Number(rungs.slice(1, -1).some(soundsMiddling));
  // In any language, "very poor" holds "poor", and "very good" holds "good".
  const bare = rungs.map((rung) => rung.toLowerCase().replace(/[\s\p{P}]+/gu, ''));
  const intensifies = (outer = '', inner = ''): boolean =>
    outer !== inner && outer.includes(inner) && !/^\w{0,2}$/.test(inner);
  const symmetric = intensifies(bare[0], bare[1]) && intensifies(bare.at(-1), bare.at(-2));
  if (symmetric) return 3;
  // Any requirement may ask for something excellent, or mention something wrong, but none opens by being wrong.
  const opening = (rung: string): string => /^(?:(?:is|very|\S+ly|muy|très|sehr|очень) )*\S*/i.exec(rung)?.[0] ?? '';
  const ends = others === 2 ? [low, high] : [low, high].map(opening);
  return ends.some(worst) ? 1 + others : Math.min(1, others);
}

/** "Excellent: … Good: … Fair: … Poor: … Terrible: …", with no numbers or with them in brackets. */
function findWordedLadder(text: string): string | undefined {
  const heads = [
    ...text.matchAll(/(?<=^|[\n.;,:?。] ?|- )(\p{L}[\p{L}\p{M} ]{0,24}?) ?(?:(?:\(\d\) ?)?[:=]|\(\d\))/gu),
  ];
  const start = heads.findIndex((_, index) => {
    const names = heads.slice(index, index + LEVELS).map(([, name = '']) => name);
    return names.length === LEVELS && gradingSigns(names) === 3;
  });
  return start < 0 ? undefined : text.slice(heads[start]?.index);
}
