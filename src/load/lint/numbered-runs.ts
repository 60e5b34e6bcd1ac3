// Finds evenly spaced numbers that each label some words. Whether they are scores is for ladder.ts to say.

/** A number that may label a level or a list item, as in "Score 3:", "3 points =", "3)" or "fair (3)". */
interface Marker {
  value: number;
  /** The upper end of a band such as 3-4, or else the value. */
  top: number;
  start: number;
  end: number;
  /** The word straight before the number, and the one between it and its sign. */
  before: string;
  unit: string;
  /** What joins it to its text. Empty when only a space does. */
  sign: string;
}

export interface NumberedRun {
  values: number[];
  /** The highest number, counting the ends of bands. */
  top: number;
  /** The first sentence that each number labels. */
  rungs: string[];
  sign: string;
  /** The word that stands beside every number, as in "Step 1:" or "1 point:". */
  noun: string;
  start: number;
}

/** The signs that lists are numbered with. Levels use these too, and others besides. */
export const LIST_SIGNS = ['.', ')', '、', ''];

const NUMBER =
  /(?<![\d$€£#]|\d[.,:/–-])((?<![^\s(,;])[-−+])?(\d{1,3}(?:[.,]\d\d?)?)(?:%?[–~-](\d{1,3}(?:\.\d\d?)?))?(?: ?%|\/(?:5|10|100))?(?!\d|[.,:/–-]\d)/g;
const SIGN = /^["']? ?([\p{L}\p{M}]{1,12}(?= ?[=:→(–—]| - ))?(?:[)\]](?= ?[:=]))? ?(=>|->|[=:→⇒|(.)\]、–—-])/u;
/** Chinese, Japanese and Korean need no sign after their word for points. */
const POINTS = /^ ?([分点點점星])(?![钟鐘間目以])/;
const OPENS_LABEL = /(?:[([=:→]| [–—-]) ?$/;
/** How many other numbers one rung's text may hold. */
const REACH = 8;

function markersIn(text: string): Marker[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: written, 1: plus = '+', 2: digits = '', 3: upper, index: start }) => {
    const after = start + written.length;
    const rest = text.slice(after, after + 20);
    const [joint = '', unit = '', sign = ''] = POINTS.exec(rest) ?? SIGN.exec(rest) ?? [];
    const before = /([\p{L}\p{M}]+) ?$/u.exec(text.slice(Math.max(0, start - 20), start))?.[1] ?? '';
    const value = Number(digits.replace(',', '.')) * (plus === '+' ? 1 : -1);
    const top = upper ? Number(upper) : value;
    return {
      value,
      top,
      start,
      end: after + joint.length,
      before,
      unit,
      sign: sign.replace(']', ')') || (unit && ':'),
    };
  });
}

/** The markers that look like the first two, and go on from them in equal steps. */
function runFrom(first: Marker, second: Marker, rest: readonly Marker[]): Marker[] {
  const run = [first, second];
  const step = second.value - first.value;
  let skipped = 0;
  for (const marker of rest) {
    const last = run.at(-1) ?? second;
    // Bands such as 0-20 and 21-40 need only touch.
    const gap = step > 0 ? marker.value - last.top : last.value - marker.top;
    const follows =
      second.top > second.value ? gap >= 0 && gap <= 1 : Math.abs(marker.value - last.value - step) < 1e-6;
    if (follows && alike(first, marker)) {
      run.push(marker);
      skipped = 0;
    } else if (++skipped > REACH) break;
  }
  return run;
}

function alike(a: Marker, b: Marker): boolean {
  return a.sign === b.sign || ![a, b].some(({ sign }) => LIST_SIGNS.includes(sign));
}

/** Each marker joins one run at most, so that every other item of a long list is not a run of its own. */
function runsAmong(markers: readonly Marker[]): Marker[][] {
  const taken = new Set<Marker>();
  return markers.flatMap((first, index) => {
    if (taken.has(first)) return [];
    const rest = markers.slice(index + 1, index + 100).filter((marker) => !taken.has(marker));
    const [longest] = rest
      .slice(0, REACH)
      .flatMap((second, at) =>
        alike(first, second) && second.value !== first.value ? [runFrom(first, second, rest.slice(at + 1))] : [],
      )
      .sort((a, b) => b.length - a.length);
    if (longest && longest.length > 2) for (const marker of longest) taken.add(marker);
    return longest ? [longest] : [];
  });
}

function numbersOf(run: readonly Marker[]): Pick<NumberedRun, 'values' | 'top'> {
  // Dashes before every number are bullets.
  const values = run.map(({ value }) => (run.every((marker) => marker.value < 0) ? -value : value));
  return { values, top: Math.max(...values, ...run.map(({ top }) => top)) };
}

/** "1: poor, 2: fair". */
function leading(text: string, run: readonly Marker[]): NumberedRun {
  const [first, second] = run as [Marker, Marker];
  const prefix = run.every(({ before }) => before.toLowerCase() === first.before.toLowerCase()) ? first.before : '';
  const rungs = run.map(({ end }, index) => {
    const next = run[index + 1];
    const stop = next ? text.lastIndexOf(prefix && next.before, next.start) : text.length;
    const rung = text.slice(end, Math.min(stop, end + 160));
    return rung.trim().split(/\n|[.;] |。/, 1)[0] ?? '';
  });
  const noun = (run.every(({ unit }) => unit) ? second.unit : '') || prefix;
  return { ...numbersOf(run), rungs, sign: first.sign, noun, start: first.start - (prefix ? prefix.length + 1 : 0) };
}

/** "Poor (1), fair (2)" or "poor = 1, fair = 2". */
function trailing(text: string, run: readonly Marker[]): NumberedRun | undefined {
  const clauses = run.map(({ start }, index) => {
    const clause = text.slice(Math.max(run[index - 1]?.end ?? 0, start - 160), start).replace(OPENS_LABEL, '');
    return clause.split(/\n|[.?:;] |[。?]/).at(-1) ?? '';
  });
  const [first, last] = [run[0], run.at(-1)] as [Marker, Marker];
  const closed = /^[\d.%]+[)\]]? ?([,;.\n。]|$)/.test(text.slice(last.start, last.start + 12));
  const rungs = clauses.map((clause) => clause.replace(/^[\s\p{P}]+/u, '').trim());
  const start = text.lastIndexOf(rungs[0] ?? '', first.start);
  return closed ? { ...numbersOf(run), rungs, sign: ')', noun: '', start } : undefined;
}

/** The runs of two or more numbers in a text with plain digits. */
export function numberedRuns(text: string): NumberedRun[] {
  const markers = markersIn(text);
  const labels = markers
    .filter(({ start }) => OPENS_LABEL.test(text.slice(Math.max(0, start - 3), start)))
    .map((marker) => ({ ...marker, sign: '' }));
  return [
    ...runsAmong(markers).map((run) => leading(text, run)),
    ...runsAmong(labels).flatMap((run) => trailing(text, run) ?? []),
  ].filter(({ rungs }) => rungs.every((rung) => /\p{L}/u.test(rung)));
}
