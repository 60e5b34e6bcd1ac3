const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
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
