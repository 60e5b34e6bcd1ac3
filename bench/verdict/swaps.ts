// Changes of model, which make some cases better and others worse.
import { readFileSync } from 'node:fs';
import { mean } from '../../src/stats/numbers.js';
import { judged, normal, type Random, rubricOf, type Side, type SimulatedSuite } from './simulation.js';
import { header, pick, type Run, row, share } from './table.js';

/** Scores run from 0 to 1. Each setting adds normal noise of this size to every sample. */
const SETTINGS = [
  { name: 'exact judge', noise: 0, live: false },
  { name: 'noisy judge', noise: 0.07, live: false },
  { name: 'live target', noise: 0.12, live: true },
];
const SIZES = [40, 200];
const rubric = rubricOf(0.55, 'likert_1_10');

type Swap = (random: Random) => () => [base: number, head: number];

async function swapRow(run: Run, name: string, swap: Swap, key: 'blocked' | 'offset'): Promise<void> {
  const cells = [];
  for (const { noise, live } of SETTINGS) {
    const shares = [];
    for (const size of SIZES) {
      const pullRequest = (random: Random): SimulatedSuite[] => {
        const side =
          (score: number): Side =>
          () =>
            judged(rubric, [1 + Math.round(9 * Math.min(1, Math.max(0, score + noise * normal(random))))]);
        const cases = Array.from({ length: size }, swap(random)).map(([base, head]) => ({
          base: side(base),
          head: side(head),
        }));
        return [{ rubric, live, cases }];
      };
      shares.push(share(await run(`${name} ${noise} ${size}`, pullRequest), key));
    }
    cells.push(shares.join(' / '));
  }
  row(name, ...cells);
}

/** Each model scores a case by the case's difficulty, give or take 0.12 of its own. */
export async function offsetByDrop(run: Run): Promise<void> {
  header('true change: passed as offset, at 40 / 200 cases', ...SETTINGS.map(({ name }) => name));
  for (const change of [0.05, 0, -0.01, -0.02, -0.04, -0.06, -0.1]) {
    const swap: Swap = (random) => () => {
      const usual = 0.45 + 0.3 * random();
      return [usual + 0.12 * normal(random), usual + change + 0.12 * normal(random)];
    };
    await swapRow(run, change.toFixed(2), swap, 'offset');
  }
}

/** `file` holds each model's scores, 1 to 10, for the same prompts. */
export async function recordedSwaps(run: Run, file: string): Promise<void> {
  const written: Record<string, number[]> = JSON.parse(readFileSync(file, 'utf8'));
  const models = Object.values(written).map((scores) => scores.map((score) => (score - 1) / 9));
  const prompts = [...(models[0]?.keys() ?? [])];
  header('head is: blocked, at 40 / 200 cases', ...SETTINGS.map(({ name }) => name));
  for (const [name, low, high] of [
    ['clearly better (+0.08 or more)', 0.08, 1],
    ['modestly better (+0.04 to +0.08)', 0.04, 0.08],
    ['as good (within 0.01)', -0.01, 0.01],
    ['modestly worse (−0.04 to −0.08)', -0.08, -0.04],
  ] as const) {
    const within = (base: number[], head: number[]): boolean =>
      mean(head) - mean(base) >= low && mean(head) - mean(base) <= high;
    const pairs = models.flatMap((base) =>
      models.filter((head) => head !== base && within(base, head)).map((head) => ({ base, head })),
    );
    const swap: Swap = (random) => {
      const { base, head } = pick(pairs, random);
      const left = [...prompts];
      return () => {
        const [prompt = 0] = left.splice(Math.floor(random() * left.length), 1);
        return [base[prompt] ?? 0, head[prompt] ?? 0];
      };
    };
    await swapRow(run, name, swap, 'blocked');
  }
}
