const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
/** Digits, and letters of scripts that put spaces between words. In the others, a word may start anywhere. */
export const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** Node's segmenter takes quadratic time in the length of its text, so it gets pieces of at most this size. */
const SEGMENTER_PIECE = /.{1,1000}/gsu;

/** Words as a word processor counts them: "well-known" is one, and a dash or bullet alone is none. */
export function countWords(text: string): number {
  const segmenter = UNSPACED.test(text) ? new Intl.Segmenter('en', { granularity: 'word' }) : undefined;
  let words = 0;
  for (const run of text.split(/[\s—\u200b]+/)) {
    if (!segmenter || !UNSPACED.test(run)) words += Number(LETTER_OR_DIGIT.test(run));
    else {
      for (const [piece] of run.matchAll(SEGMENTER_PIECE)) {
        for (const { isWordLike } of segmenter.segment(piece)) words += Number(isWordLike);
      }
    }
  }
  return words;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** Characters that pass for others, or for nothing. */
export const DISGUISED = new RegExp(
  [
    // A letter and its accent, typed apart.
    /\p{L}[\u0300-\u036f\u3099\u309a]{1,4}/u,
    /(?![ -])[\p{Default_Ignorable_Code_Point}\p{Zs}\p{Pd}−⁃‘’ʼ]/u,
    // Ligatures, and full-width and mathematical letters and digits.
    /[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}]/u,
    // Arabic, Persian, Devanagari, Bengali and Thai digits.
    /[٠-٩۰-۹०-९০-৯๐-๙]/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** What a reader takes a match of `DISGUISED` for. */
export function plainForm(written: string): string {
  if (INVISIBLE.test(written)) return '';
  if (/[\p{Pd}−⁃]/u.test(written)) return '-';
  if (/[‘’ʼ]/.test(written)) return "'";
  const plain = written.normalize('NFKC');
  if (!/^(?!\d)\p{Nd}$/u.test(plain)) return plain;
  // Each script's digits are in order, from a code that ends in 0, or in India in 6.
  return String((plain.charCodeAt(0) % 16) - (/[०-९০-৯]/.test(plain) ? 6 : 0));
}

/** Text as a reader sees it. */
export function undisguised(text: string): string {
  return /[^\0-\x7f]/.test(text) ? text.replace(DISGUISED, plainForm) : text;
}

function codeOf(character: string | undefined): string {
  if (character === undefined) return 'the end of the text';
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[!-~]/.test(character) ? `${code} (${character})` : code;
}

/** Names the first character in which two texts differ, if their first `shown` characters look alike. */
export function hiddenDifference(expected: string, got: string, shown: number): string | undefined {
  const [wanted, found] = [[...expected], [...got]];
  const index = [...wanted, ''].findIndex((character, position) => character !== found[position]);
  const pair = `${wanted[index] ?? ''}${found[index] ?? ''}`;
  const twinLetters = /\p{sc=Latin}/u.test(pair) && /[\p{sc=Cyrillic}\p{sc=Greek}]/u.test(pair);
  const unseen =
    twinLetters || undisguised(pair) !== pair || /[\x7f-\x9f\u2028\u2029]| {2}/.test(pair) || index >= shown;
  if (expected === got || !unseen) return undefined;
  return `character ${index + 1} is ${codeOf(found[index])}, not ${codeOf(wanted[index])}`;
}

/** Spells out, as JSON would, the characters that show as nothing or as a space. */
export function withVisibleEscapes(text: string): string {
  // Emoji are built with joiners and variation selectors, which are no surprise there.
  const hidden = /(?! )(?<!\p{Extended_Pictographic}\ufe0f?)[\p{Cf}\p{Z}]/gu;
  return text.replace(hidden, (character) => `\\u${character.codePointAt(0)?.toString(16).padStart(4, '0')}`);
}
