import { expect, it } from 'vitest';
import { casesToRank, rankCandidates } from '../../src/candidates/ranking.js';
import { SCORE } from '../../src/measure/gauges.js';
import { seededRandom } from '../../src/stats/random.js';

/** Candidates that pass each case with the case's own chance plus their `edge`. */
async function race(seed, edges, size) {
  const random = seededRandom(seed);
  const chances = Array.from({ length: size }, () => 0.3 + 0.3 * random());
  const candidates = edges.map((edge, index) => ({
    name: `c${index}`,
    fingerprint: `c${index}`,
    edge,
    cases: chances.map(() => []),
  }));
  const extend = async ({ cases, edge }, upTo) => {
    for (const [index, trials] of cases.entries()) {
      while (trials.length < upTo) trials.push({ result: { score: Number(random() < chances[index] + edge) } });
    }
  };
  for (const candidate of candidates) await extend(candidate, 1);
  await rankCandidates(candidates, SCORE, extend);
  const left = candidates.filter(({ behind }) => !behind);
  return { winner: left.length === 1 ? left[0].name : null, trials: candidates.map(({ cases }) => cases[0].length) };
}

async function races(times, edges, size) {
  const all = [];
  for (let run = 0; run < times; run++) all.push(await race(`${edges}/${run}`, edges, size));
  return all;
}

const share = (all, holds) => all.filter(holds).length / all.length;

it.each([[[0, 0]], [[0, 0, 0, 0, 0]], [[0, 0, -0.3]]])('seldom names a winner among equals: %j', async (edges) => {
  const rate = share(await races(300, edges, 30), ({ winner }) => winner !== null);
  expect(rate).toBeLessThanOrEqual(0.05);
});

it('names a clearly better candidate, and never another', async () => {
  const all = await races(60, [0, 0.35, 0, 0], 40);
  expect(share(all, ({ winner }) => winner === 'c1')).toBeGreaterThanOrEqual(0.95);
  expect(all.filter(({ winner }) => winner !== null && winner !== 'c1')).toEqual([]);
});

it('buys more trials only for the close ones', async () => {
  expect(await race('close', [0.3, 0.3, -1], 40)).toEqual({ winner: null, trials: [4, 4, 1] });
  expect(await race('clear', [1, -1, -1], 40)).toEqual({ winner: 'c0', trials: [1, 1, 1] });
});

it('stops after a second trial where nothing varies, and after the first where nothing could be proven', async () => {
  expect((await race('steady', [1, 1], 40)).trials).toEqual([2, 2]);
  expect((await race('few', [0, 0], 5)).trials).toEqual([1, 1]);
});

it.each([
  [2, 7],
  [6, 9],
])('needs for %i candidates the %i cases that the guide says', async (size, cases) => {
  const edges = [1, ...Array(size - 1).fill(-1)];
  expect(casesToRank(size)).toBe(cases);
  expect((await race('enough', edges, cases)).winner).toBe('c0');
  expect((await race('enough', edges, cases - 1)).winner).toBeNull();
});
