// Which edits account for the cases that got worse.
import { SCORE } from '../measure/gauges.js';
import { contrast } from '../trials/contrast.js';
import { Pair, type Sides, type Trial } from '../trials/pair.js';
import type { Schedule } from '../trials/suite-test.js';
import { type Edit, linesIn } from './edits.js';
import { type FallenCase, fallOf, type Run, type Variant } from './lab.js';
import { Search } from './search.js';

export const MOST_EDITS = 64;
/** So many suspects are put to the proof in one search, and so many searches are made. */
const MOST_SUSPECTS = 2;
const MOST_CULPRITS = 4;
/** The chance that one proof names an innocent edit. */
const ALPHA = 0.05;
/** The search has already pointed to the suspect, so a proof gives up later than a check does. */
const SCHEDULE: Schedule = [
  [1, 0.2, 0.7],
  [2, 0.2, 0.4],
  [3, 0.2, 0.25],
  [5, 0.2, 0.15],
  [8, 0.2, 0],
];
/** Fewer pairs could prove nothing, so a few cases each stand several times. */
const FEWEST_PAIRS = 8;
/** Earlier trials chose the cases and the suspect, so a proof has trials of its own, from this number on. */
const FIRST_OF_PROOF = 1000;
/** A case has come back when a trial makes up this much of its fall. */
const RECOVERED = 0.75;

/** Edits whose undoing together is proven to help, and the cases that they account for. */
export interface Culprit {
  edits: Edit[];
  cases: string[];
}

/** Whether the variant `head` is worse than the variant `base`, and the cases that did not come back on `base`. */
async function prove(
  sides: Sides<Variant>,
  cases: readonly FallenCase[],
  run: Run,
  first = FIRST_OF_PROOF,
): Promise<{ isWorse: boolean; left: FallenCase[] }> {
  const copies = Math.ceil(FEWEST_PAIRS / cases.length);
  const pairOf = async (id: string, copy: number): Promise<Pair> => {
    const retry = async (number: number): Promise<Trial> => {
      const on = (variant: Variant): ReturnType<Run> => run(variant, id, first + number * copies + copy);
      const [base, head] = await Promise.all([on(sides.base), on(sides.head)]);
      return { base, head };
    };
    return new Pair({ id, live: true }, await retry(0), { retry });
  };
  const pairs = await Promise.all(cases.flatMap(({ id }) => Array.from({ length: copies }, (_, n) => pairOf(id, n))));
  const { isWorse } = await contrast(pairs, { gauges: [SCORE], alpha: ALPHA, schedule: SCHEDULE });
  const cameBack = (one: FallenCase): boolean =>
    pairs.some(
      ({ id, trials }) =>
        id === one.id && trials.some(({ base }) => (base.score ?? one.head) >= one.head + RECOVERED * fallOf(one)),
    );
  return { isWorse, left: cases.filter((one) => !cameBack(one)) };
}

async function findOne(
  edits: readonly Edit[],
  cases: readonly FallenCase[],
  run: Run,
  undone: readonly Edit[],
): Promise<{ edits: Edit[]; left: FallenCase[] } | undefined> {
  const tryOut = async (some: Edit[]): ReturnType<typeof findOne> => {
    const sides = { base: [...undone, ...some], head: undone };
    const { isWorse, left } = await prove(sides, cases, run);
    // An edit that harms a few of the cases shows only when those are tried alone.
    const back = cases.filter((one) => !left.includes(one));
    const isFew = back.length > 0 && back.length < Math.min(FEWEST_PAIRS + 1, cases.length);
    const helps = isWorse || (isFew && (await prove(sides, back, run, 2 * FIRST_OF_PROOF)).isWorse);
    return helps ? { edits: some, left } : undefined;
  };
  const search = new Search(edits, cases, run, undone);
  const cleared: Edit[][] = [];
  while (cleared.length < MOST_SUSPECTS) {
    const suspect = await search.next();
    if (!suspect) break;
    const found = await tryOut(suspect);
    if (!found) {
      cleared.push(suspect);
      continue;
    }
    const lines = suspect.length === 1 ? suspect.flatMap(linesIn) : [];
    const line = lines.length > 1 && lines.length <= MOST_EDITS && (await new Search(lines, cases, run, undone).next());
    const narrower = line && line.length < lines.length && (await tryOut(line));
    return narrower && narrower.left.length <= found.left.length ? narrower : found;
  }
  // Where each of two edits does the harm by itself, only undoing both helps.
  if (cleared.length < 2) return undefined;
  const both = edits.filter((edit) => cleared.flat().includes(edit));
  for (const one of cleared)
    if (!(await prove({ base: [...undone, ...both], head: [...undone, ...one] }, cases, run)).isWorse) return undefined;
  return tryOut(both);
}

/**
 * `unexplained` are the cases that are still worse than on base once all the culprits are undone. A search that
 * `isCutShort` keeps only the culprits that it had finished with, since a failed run looks like a case that came back.
 */
export async function findCulprits(
  edits: readonly Edit[],
  fallen: readonly FallenCase[],
  run: Run,
  isCutShort = (): boolean => false,
): Promise<{ culprits: Culprit[]; unexplained: string[] }> {
  const culprits: Culprit[] = [];
  let [cases, open] = [fallen, edits];
  while (cases.length > 0 && open.length > 0 && culprits.length < MOST_CULPRITS) {
    const undone = culprits.flatMap((culprit) => culprit.edits);
    const found = await findOne(open, cases, run, undone);
    if (!found) break;
    // A noisy case may have stayed down by chance.
    const sides = { base: 'base', head: [...undone, ...found.edits] } as const;
    const isLeft = found.left.length > 0 && (await prove(sides, found.left, run, 3 * FIRST_OF_PROOF)).isWorse;
    if (isCutShort()) break;
    const left = isLeft ? found.left : [];
    const helped = left.length < cases.length ? cases.filter((one) => !left.includes(one)) : cases;
    culprits.push({ edits: found.edits, cases: helped.map(({ id }) => id) });
    cases = left;
    open = open.filter((edit) => !found.edits.some((part) => isPartOf(part, edit)));
  }
  return { culprits, unexplained: cases.map(({ id }) => id) };
}

function isPartOf(part: Edit, { file, start, added }: Edit): boolean {
  return part.file === file && part.start >= start && part.start <= start + added.length;
}
