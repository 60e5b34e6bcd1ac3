import { LIST_SIGNS, type NumberedRun, numberedRuns } from './numbered-runs.js';
import * as words from './vocabulary.js';

export const LADDER_LEVELS = 5;
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five'];

export interface Ladder {
  /** The text from the first level on. */
  text: string;
  /** Empty when the levels have only names. */
  scores: number[];
  levels: number;
  /** `presumed` when nothing speaks for it or against it, and `doubtful` when it may as well be a list. */
  certainty: 'shown' | 'presumed' | 'doubtful';
}

/** The levels of scores that a text with plain digits sets out, the surest first. */
export function findLadders(written: string): Ladder[] {
  const text = written
    .replace(/[一二三四五](?=[分点點星级級])/g, (digit) => String('一二三四五'.indexOf(digit) + 1))
    .replace(/\b(one|two|three|four|five)(?= ?[:=])/gi, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1))
    .replace(/((?:[★⭐]\ufe0f?)+)☆* ?[:=–—-]?/gu, (_, stars) => `${stars.replaceAll('\ufe0f', '').length} = `);
  const numbered = numberedRuns(text).flatMap((run) => {
    const certainty = weigh(run, text.slice(Math.max(0, run.start - 200), Math.max(0, run.start)));
    const ladder = { text: text.slice(Math.max(0, run.start)), scores: [...run.values, run.top] };
    return certainty ? { ...ladder, levels: run.values.length, certainty } : [];
  });
  const doubt = ({ certainty }: Ladder): number => Number(certainty === 'doubtful');
  return [...numbered, ...wordedLadders(text)].sort((a, b) => doubt(a) - doubt(b));
}

/** Five evenly spaced rungs are a ladder in any language, unless something shows them to be a list. */
function weigh(run: NumberedRun, before: string): Ladder['certainty'] | undefined {
  const { values, rungs, sign, noun, top } = run;
  const listSign = LIST_SIGNS.includes(sign);
  if (listSign && values.length < LADDER_LEVELS) return undefined;
  const [first = 0, second = 0] = values;
  const leadIn =
    before
      .replace(/[ \t\n|([{"-]+$/, '')
      .split(/[.?!]\s|[。?]\s*(?=.)/)
      .at(-1) ?? '';
  // "Does it cover all the points?" is a sentence of its own, and introduces nothing.
  const introduction = /[.?!。]$/.test(leadIn) ? '' : leadIn;
  const grading = gradingSigns(second < first ? rungs.toReversed() : rungs);
  const scored = words.namesScore(noun) || announcesScale(run, before, introduction);
  const spansScale = Math.min(...values) <= 1 || [5, 10, 100].includes(top);
  if (!spansScale || top > 100 || (words.namesItem(noun) && !scored)) return undefined;
  if (words.introducesCodes(introduction) && !words.introducesScale(introduction) && grading < 3) return undefined;

  if (values.length < LADDER_LEVELS) {
    const defines = !introduction && (grading >= 2 || (sign === '=' && values.length > 2 && grading > 0));
    return defines ? 'shown' : undefined;
  }
  if (sign === '' && rungs.every((rung) => words.definesLevel(rung.split(' ', 1)[0] ?? ''))) return 'shown';
  if (sign === '' && !scored && grading < 2 && countsThings(run, before, introduction)) return undefined;

  const countsUp = first === 1 && second === 2;
  const form = (sign === '=' || !countsUp) && !hasUnknownNoun(run) ? 3 : Number(!listSign);
  // One word and a colon, as in "Clarity:", is the name of what is graded.
  const headed = grading > 0 && /^\p{L}+:$/u.test(introduction) && !words.introducesRequirements(introduction);
  const forLadder = grading + form + (scored ? 4 : 0) + Number(words.namesLevel(noun)) + Number(headed);
  const forList = listSigns(run, leadIn, introduction);
  if (forList === 0) return forLadder >= 2 || !listSign ? 'shown' : 'presumed';
  if (forLadder > forList) return 'shown';
  return forLadder >= forList - 1 ? 'doubtful' : undefined;
}

/** "Rate from 1 to 5:" and "Scale:", but not "1 to 5 days" or "steps 1-5". */
function announcesScale({ values, top }: NumberedRun, before: string, introduction: string): boolean {
  const low = Math.min(...values);
  const range = new RegExp(`(?<!\\d)(?:${low}\\D{1,9}${top}|${top}\\D{1,9}${low})(?!\\d)(.*)`, 's').exec(before);
  if (range && words.introducesScale(before)) return true;
  if (words.introducesRequirements(introduction)) return false;
  return (range !== null && !/\p{L}/u.test(range[1] ?? '')) || words.introducesScale(introduction);
}

/** Numbers with no sign may be amounts: "Names 1 product, 2 prices, 3 dates…". */
function countsThings({ rungs, values }: NumberedRun, before: string, introduction: string): boolean {
  const onLines = /\n[ \t-]*$/.test(before) && values.every((value) => value <= 10);
  if (onLines || rungs.every((rung) => /^\p{Lu}\p{Ll}/u.test(rung))) return false;
  const opensAlike = new Set(rungs.map((rung) => /^\S+(?= \S)|^./u.exec(rung)?.[0])).size === 1;
  const countsDown = values.at(-1) === 1;
  return (introduction !== '' && !countsDown) || !opensAlike || rungs.some((rung) => words.namesItem(rung.slice(0, 8)));
}

/** How strongly the words around the numbers speak for a list of requirements or steps. */
function listSigns(run: NumberedRun, leadIn: string, introduction: string): number {
  const { rungs, sign } = run;
  const most = (test: (rung: string) => boolean): boolean => rungs.filter(test).length > rungs.length / 2;
  const listSign = LIST_SIGNS.includes(sign);
  const terse = rungs.every((rung) => /^\P{L}*[\p{L}\p{M}-]+\P{L}*$/u.test(rung));
  // "The reply must be polite:" names one quality, and not the parts of a list.
  const demand = introduction.replace(/\b(must|should) be \w+:$|as follows/i, '');
  const asksForAll = words.introducesRequirements(demand) || (terse && words.asksForParts(leadIn));
  const mayIntroduce = listSign && (introduction.endsWith(':') || words.introducesRequirements(leadIn));
  const signs = [
    asksForAll ? 3 : Number(mayIntroduce),
    most(isRequirement) || rungs.every((rung) => /^[a-z]{2,}[^su\W]s /.test(rung)) ? 2 : 0,
    new Set(rungs.flatMap((rung) => rung.split(' ').find(words.namesPart) ?? [])).size >= 3 ? 2 : 0,
    // Levels all speak of one thing, whereas "The tone is…" and "The price is…" do not.
    new Set(rungs.flatMap((rung) => /^the (\w+) (?:is|are) /i.exec(rung)?.[1] ?? [])).size >= 3 ? 2 : 0,
    Number(/\s(and|or|und|oder|et|ou|y|и)[\s([]*$/.test(rungs.at(-2) ?? '')),
    Number(listSign && rungs.length > LADDER_LEVELS),
    Number(hasUnknownNoun(run)),
  ];
  return signs.reduce((sum, weight) => sum + weight, 0);
}

/** An unknown word beside the numbers may mean "level", "step" or "kilograms". */
function hasUnknownNoun({ noun, sign }: NumberedRun): boolean {
  return noun !== '' && sign !== '' && !words.namesScore(noun) && !words.namesLevel(noun);
}

/** A question, an order, or something that the output does. */
function isRequirement(rung: string): boolean {
  const clause = rung.replace(/^(it|the (reply|response|answer|output|agent|assistant|summary)) /i, '');
  const verbThenArticle =
    /^\p{L}{3,}(?<!half|about|only|not|all) (?:(?:into|to|up|for) )?(the|an?|el|l[ao]s?|les?|un[ae]?|die|das|den|eine?n?|il) /iu;
  const asks = /\?|是否|(吗|か|こと|[てで]いる|する|한다|[는은인]가|것)\P{L}*$/u;
  return asks.test(clause) || verbThenArticle.test(clause) || words.opensRequirement(clause.split(' ', 1)[0] ?? '');
}

/** Up to three signs that the rungs go from worst to best, or from best to worst. */
function gradingSigns(rungs: readonly string[]): number {
  // In any language, "very poor" holds "poor", and "very good" holds "good".
  const bare = rungs.map((rung) => rung.toLowerCase().replace(/[\s\p{P}]+/gu, ''));
  const intensifies = (outer = '', inner = ''): boolean =>
    outer !== inner && outer.includes(inner) && !/^\w{0,2}$/.test(inner);
  if (intensifies(bare[0], bare[1]) && intensifies(bare.at(-1), bare.at(-2))) return 3;
  // "Has no wrong facts" is a requirement, though it has two low words.
  const worst = (rung = ''): boolean => words.soundsWorst(rung) !== words.soundsLacking(rung);
  const best = (rung = ''): boolean => words.soundsBest(rung) || words.soundsWhole(rung);
  const middling = Number(rungs.slice(1, -1).some(words.soundsMiddling));
  const rising = (order: readonly string[]): number => {
    const lapses =
      order.length > 3 && words.soundsWorst(order.at(-2) ?? '') && !words.soundsMiddling(order.at(-2) ?? '');
    return Number(worst(order[0]) && !order.every(worst)) + Number(best(order.at(-1))) - 2 * Number(lapses);
  };
  const reversed = rising(rungs.toReversed()) === 2 ? 2 : 0;
  return Math.max(0, Math.max(rising(rungs), reversed) + middling);
}

/** "Excellent: … Good: … Fair: … Poor: … Terrible: …", with no numbers. */
function wordedLadders(text: string): Ladder[] {
  const heads = [
    ...text.matchAll(/(?<=^|[\n.;,:?。] ?|- )(\p{L}[\p{L}\p{M} ]{0,24}?) ?(?:(?:\(\d\) ?)?[:=]|\(\d\))/gu),
  ];
  const first = heads.find((_, index) => {
    const names = heads.slice(index, index + LADDER_LEVELS).map(([, name = '']) => name);
    return names.length === LADDER_LEVELS && gradingSigns(names) === 3;
  });
  return first ? [{ text: text.slice(first.index), scores: [], levels: LADDER_LEVELS, certainty: 'shown' }] : [];
}
