// How often `blame` names the one guilty edit among eight, with a recorded agent's noise, and what that costs.
// usage: blame.ts FILE [--prs 1000] [--seed 1] [--edits 8], where FILE says, for each task, which recorded tries solved it.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { findCulprits } from '../src/blame/culprits.js';
import { fallenCases, type Run } from '../src/blame/lab.js';
import { remember } from '../src/core/remember.js';
import { PASS_RATE } from '../src/measure/gauges.js';
import { gateSchema } from '../src/model/gate-schema.js';
import type { Result } from '../src/model/report.js';
import { DEFAULT_ALPHA, designOf, strictestPolicy } from '../src/plan/policy.js';
import { mean } from '../src/stats/numbers.js';
import { seededRandom } from '../src/stats/random.js';
import { contrast } from '../src/trials/contrast.js';
import { Pair, renewAll, type Side, type Trial } from '../src/trials/pair.js';
import { judged, rubricOf } from './verdict/simulation.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    prs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    edits: { type: 'string', default: '8' },
  },
});
const rates = (JSON.parse(readFileSync(positionals[0] ?? '', 'utf8')) as number[][]).map(mean);
const rubric = rubricOf(1, 'pass_fail');
const policy = strictestPolicy([gateSchema.parse({})], DEFAULT_ALPHA);
const edits = Array.from({ length: Number(values.edits) }, (_, n) => ({
  file: 'prompt.md',
  start: 2 * n,
  removed: ['old'],
  added: ['new'],
}));

/** Undefined where the check is green. Without `isFindable`, the cause is none of the edits. */
async function pullRequest(changed: number[], isFindable: boolean, random: () => number) {
  let runs = 0;
  const solve = (rate = 0): Result => {
    runs++;
    return judged(rubric, [Number(random() < rate)]);
  };
  const pairs = rates.map((rate, task) => {
    const trial = (): Trial => ({ base: solve(rate), head: { ...solve(changed[task]), output: 'changed' } });
    const first = { ...trial(), stale: true };
    const renew = async (): Promise<Trial> => ({ base: solve(rate), head: first.head });
    return new Pair({ id: String(task), live: true }, first, { retry: async () => trial(), renew });
  });
  // Main's run is stored, so the check does not pay for base's first trials.
  runs -= rates.length;
  await renewAll(pairs.filter(({ first }) => first.base.verdict === 'fail'));
  const design = { ...designOf(policy, rates.length, { countsFixes: true }), gauges: [PASS_RATE] };
  const { isWorse, dropped, blockingFlips } = await contrast(pairs, design);
  if (!isWorse) return undefined;
  const check = runs;

  const guilty = isFindable ? edits[Math.floor(random() * edits.length)] : undefined;
  const results = new Map<string, Result>();
  const run: Run = async (variant, id, number) =>
    remember(results, JSON.stringify([variant, id, number]), () =>
      solve((variant === 'base' || (guilty && variant.includes(guilty)) ? rates : changed)[Number(id)]),
    );
  const scores = ({ trials }: Pair, side: Side): number[] => trials.slice(0, 4).map((one) => one[side].score ?? 0);
  const inQuestion = dropped.length > 0 ? pairs : blockingFlips.map(({ pair }) => pair);
  const known = inQuestion.map((pair) => ({ id: pair.id, base: scores(pair, 'base'), head: scores(pair, 'head') }));
  const named = (await findCulprits(edits, fallenCases(known), run)).culprits.flatMap((culprit) => culprit.edits);
  const wrong = named.some((edit) => edit !== guilty);
  return { right: named.length > 0 && !wrong, wrong, check, blame: runs - check };
}

const halved = rates.map((rate) => rate / 2);
console.log(
  '| head | red checks | right edit alone | a wrong edit | runs of the check | runs of blame | blame cost more |',
);
console.log('|---|--:|--:|--:|--:|--:|--:|');
for (const [name, changed, isFindable] of [
  ['one task ruined', rates.with(rates.indexOf(1), 0), true],
  ['solves half as many', halved, true],
  ['solves half as many, and no edit is the cause', halved, false],
] as const) {
  const random = seededRandom(`${values.seed} ${name}`);
  const red: NonNullable<Awaited<ReturnType<typeof pullRequest>>>[] = [];
  for (let pr = 0; pr < Number(values.prs); pr++) {
    const outcome = await pullRequest(changed, isFindable, random);
    if (outcome) red.push(outcome);
  }
  const share = (test: (one: (typeof red)[number]) => boolean): string =>
    `${((100 * red.filter(test).length) / red.length).toFixed(1)}%`;
  const cost = (key: 'check' | 'blame'): string => mean(red.map((one) => one[key])).toFixed(0);
  const named = [share(({ right }) => right), share(({ wrong }) => wrong)];
  const costs = [cost('check'), cost('blame'), share(({ check, blame }) => blame > check)];
  console.log(`| ${[name, red.length, ...named, ...costs].join(' | ')} |`);
}
