export interface ScoreMention {
  score: number;
  phrase: string;
}

// A number counts only where the text tells the judge to give it. "A credit score of 700", "gives 3 examples" and
// "asks the customer to rate us from 1 to 10" are about the application, and must never fail a build.
const NUMBER = String.raw`(-?\d+(?:[.,]\d{1,2})?)(?![.,]?\d)`;
const ORDER = String.raw`(?<=^|[.;:,!?(\n] ?|[-–—] |\b(?:so|then|otherwise|else|please|always|only|just|never|you (?:should|must|may|can)) )`;
const OBJECT = '(?:it|this|that|them|the (?:[a-z]+ )?(?:reply|answer|response|output|summary|case))';
const GRADED = '(?:repl(?:y|ies)|answers?|responses?|outputs?)';
const LIMIT =
  '(?:(?:at (?:most|least)|no (?:more|higher|less|lower) than|(?:higher|lower|more|less) than|above|below|exactly|up to|only) )?';
const NOUN = '(?:(?:maximum|minimum|max|top|full|perfect|low|high) )?(?:score|rating|grade|mark)';
const UNIT = String.raw`(?: ?%| points?| ?/ ?\d+| out of \d+)?`;
const CONDITION = String.raw`${UNIT}(?= or (?:more|less|higher|lower|above|below)| (?:if|when|whenever|unless|only|otherwise|where)\b| for (?:an? )?(?:\w+ ){0,2}${GRADED})`;
const END = String.raw`${UNIT}(?=$|[.;:,)\n]| [=(–—-]| (?:if|when|whenever|unless|only|otherwise|where|for|to (?:\w+ ){0,3}(?:${GRADED}|it|them)|or|and|as the score|means|indicates)\b)`;
const RANGE = String.raw`${NUMBER}(?: \([^)]{1,40}\))? ?(?:to|and|through|[-–—]) ?${NUMBER}(?= ?%|$|[.;:,)\n]| \(| (?:scale|points|where|with|based|for|on|how|according|depending)\b)`;

const PHRASES = [
  `${ORDER}(?:assign|award|score) (?:${OBJECT} )?${LIMIT}(?:as |an? )?${NUMBER}${END}`,
  `${ORDER}(?:give|rate|grade|mark) (?:${OBJECT} ${LIMIT}(?:as )?(?:an? )?|an? )${NUMBER}(?! ?%)${END}`,
  `${ORDER}(?:give|rate|grade) ${LIMIT}${NUMBER}${CONDITION}`,
  // "Return 30 if…" may be the application's job, but a share of one is a score.
  String.raw`${ORDER}(?:return|output|answer|(?:respond|reply) with) (0\.\d+)${CONDITION}`,
  String.raw`\b${GRADED} (?:[a-z' ]{1,60} )?(?:gets?|receives?|earns?|deserves?|is worth) an? ${NUMBER}(?! ?%)${END}`,
  `${ORDER}give ${NUMBER}(?=[.;,]?$|[.;,] )`,
  String.raw`${ORDER}(?:assign|give|score) (?:${OBJECT} )?(?:an? )?(?:${NOUN} of )?\d+${CONDITION}[^.\n]{1,120}?(?:,| and| or) (?:an? )?${NUMBER}${CONDITION}`,
  String.raw`\b(?:should|must) (?:get|receive|be given) an? score of ${LIMIT}${NUMBER}${END}`,
  `${ORDER}(?:(?:give|assign|award|return|output|use) (?:${OBJECT} )?(?:an?|the) ${NOUN}|a score) of ${LIMIT}${NUMBER}${END}`,
  `${ORDER}(?:cap|limit|set|keep) the score (?:at|to|below|above) ${NUMBER}${END}`,
  `${ORDER}the score (?:should|must) be ${LIMIT}${NUMBER}${END}`,
  String.raw`\b${GRADED} (?:(?:should|must) )?(?:scores?|deserves?|earns?|(?:gets?|receives?|deserves?) an? ${NOUN} of) ${LIMIT}(?:an? )?${NUMBER}${END}`,
  String.raw`\b(?:assign|award)(?:ed)? (?:an? )?(?:${NOUN} of )?(0\.\d+)(?: to\b|${END})`,
  `${ORDER}(?:rate|score|grade) (?:[a-z' ]{1,60} )?(?:from|between|on an?(?: scale(?: of| from)?)?) ${RANGE}`,
  `${ORDER}(?:rate|score|on a scale (?:of|from)|use a scale (?:of|from)|(?:give|assign|return|output|provide|produce|(?:respond|reply|answer) with) an? (?:[a-z]+ )?${NOUN} (?:from|between|of)) ${RANGE}`,
  String.raw`(?<=^|[.;:,?\n] ?|where )${NUMBER} ?(?:=|means) ?(?:perfect|best|excellent)\b`,
  `(?:给|給|打|评为|評為) ?${NUMBER} ?分(?![钟鐘])`,
  `${NUMBER} ?点(?:を(?:付け|つけ|与え)|とする|とし)`,
].map((pattern) => new RegExp(pattern, 'gi'));

/** The scores that a text with plain digits tells the judge to give. */
export function scoresAskedFor(written: string): ScoreMention[] {
  if (!/\d/.test(written)) return [];
  const text = written.replace(/[ \t]+/g, ' ').trim();
  return PHRASES.flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(([phrase, ...numbers]) => numbers.map((number) => ({ phrase, score: Number(number.replace(',', '.')) })))
    .filter(({ score }) => !Number.isNaN(score));
}
