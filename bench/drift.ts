// How often `monitor` raises an alarm, names the right side, and what it spends, under a real judge's recorded noise.
// usage: drift.ts --recordings FILE [--suites 500] [--seed 1] [scenario…]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { SuiteRecord } from '../src/base/record.js';
import { columnsFor, sampleOf, usualResult } from '../src/base/samples.js';
import { DAY_MS } from '../src/core/duration.js';
import { gateSchema } from '../src/model/gate-schema.js';
import type { Side } from '../src/model/history.js';
import type { Result } from '../src/model/report.js';
import { findDrift, isJudgeKinder, trialsToRecord } from '../src/monitor/drift.js';
import { pastOf } from '../src/monitor/past.js';
import { type NightlyTrial, type Watch, Watched } from '../src/monitor/watched.js';
import { DEFAULT_ALPHA, strictestPolicy } from '../src/plan/policy.js';
import { mean } from '../src/stats/numbers.js';
import { seededRandom } from '../src/stats/random.js';
import { judged, rubricOf } from './verdict/simulation.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suites: { type: 'string', default: '500' },
    seed: { type: 'string', default: '1' },
    recordings: { type: 'string' },
  },
});
if (!values.recordings) throw new Error('Name the recorded judgements with --recordings FILE. See bench/README.md.');

interface Recording {
  dialogue: number;
  system: string;
  samples: Record<string, number[]>;
}

const CASES = 40;
const CRITERIA = ['naturalness', 'coherence', 'engagingness', 'groundedness'];
const RUBRIC = rubricOf(0.6, 'likert_1_3', 'likert_1_3', 'likert_1_3', 'pass_fail');
const COLUMNS = columnsFor({ rubric: RUBRIC }, [judged(RUBRIC, [1, 1, 1, 0])]);
const POLICY = strictestPolicy([gateSchema.parse({})], DEFAULT_ALPHA);
const lines = readFileSync(values.recordings, 'utf8').trim().split('\n');
const rows = lines.map((line): Recording => JSON.parse(line));
const recordings = new Map(rows.map((row) => [`${row.dialogue} ${row.system}`, row]));

/** One night's world: the systems among which the target draws a case's reply, and whose scores the judge gives that. */
interface World {
  target(position: number): string[];
  judge?(position: number, system: string): string;
}

interface Night {
  source?: Side;
  passes: number;
}

/** Runs a suite of 40 dialogues through these nights, by the shipped rule. */
async function watch(worlds: World[], random: () => number): Promise<Night[]> {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
  const dialogues = [...new Set(rows.map(({ dialogue }) => dialogue))]
    .map((dialogue) => ({ dialogue, rank: random() }))
    .sort((a, b) => a.rank - b.rank);
  const records: SuiteRecord[] = [];
  const nights: Night[] = [];
  for (const [night, world] of worlds.entries()) {
    let calls = 0;
    const judge = (position: number, system: string): Result => {
      calls++;
      const seen = recordings.get(`${dialogues[position]?.dialogue} ${world.judge?.(position, system) ?? system}`);
      return judged(
        RUBRIC,
        CRITERIA.map((id) => pick(seen?.samples[id] ?? [])),
      );
    };
    const answers = Array.from({ length: CASES }, (_, position) => pick(world.target(position)));
    const cases = answers.map((system, position) => {
      const facts = { id: String(position), key: String(position), critical: false, live: true, certain: false };
      const draw = async (): Promise<NightlyTrial> => ({ result: judge(position, pick(world.target(position))) });
      return new Watched(facts, { result: judge(position, system) }, COLUMNS, draw);
    });
    const watched: Watch = {
      cases,
      columns: COLUMNS,
      policy: POLICY,
      resultOf: (samples) => usualResult(samples, COLUMNS, { rubric: RUBRIC }),
      replay: async (record, chosen, times) =>
        chosen.map(({ facts: { id } }) =>
          Array.from({ length: times }, () => sampleOf(judge(+id, record.cases[+id]?.[2] ?? ''), COLUMNS)),
        ),
    };
    const past = pastOf(records, { series: '', comparesPushes: true });
    const { alarm } = await findDrift(watched, past, false);
    if (!alarm) await isJudgeKinder(watched, past);
    const kept = alarm ? [] : await trialsToRecord(watched, past);
    const date = new Date(night * DAY_MS).toISOString();
    records.unshift({
      ...{ version: 1, suite: '', file: '', series: '', application: '', models: { target: [], judge: [] } },
      ...{ name: date, date, trigger: 'monitor', drift: alarm?.source, measures: COLUMNS },
      answers: (!alarm && night % 7 === 0) || undefined,
      cases: cases.map(({ facts: { id }, samples }, at) => [
        id,
        id,
        answers[at] ?? '',
        samples.slice(0, kept[at] ?? 1),
      ]),
    });
    nights.push({ source: alarm?.source, passes: calls / CASES });
  }
  return nights;
}

const [GOOD, WORSE] = ['human-new', 'nucleus-5'];
const VARIED = [GOOD, 'human-original'];
const steady: World = { target: () => [GOOD] };
const varied: World = { target: () => VARIED };
const mixed: World = { target: () => [...VARIED, WORSE] };
const worseFor = (cases: number, usual = [GOOD]): World => ({ target: (at) => (at < cases ? [WORSE] : usual) });
const harsher = (world: World): World => ({ ...world, judge: (at, system) => (at < CASES / 4 ? WORSE : system) });
const times = (nights: number, world: World): World[] => Array(nights).fill(world);

/** The nights that lead up, the nights that are counted, and the side that moved. */
const SCENARIOS: Record<string, [before: World[], counted: World[], side?: Side]> = {
  'quiet, the second night': [[steady], [steady]],
  'quiet, 30 nights': [[steady], times(30, steady)],
  'quiet, 30 nights, a target that varies': [[mixed], times(30, mixed)],
  'target worse on a quarter, the second night': [[steady], [worseFor(10)], 'target'],
  'target worse on a quarter, the third night': [times(2, steady), [worseFor(10)], 'target'],
  'target worse on a quarter, after 10 nights': [times(10, steady), [worseFor(10)], 'target'],
  'target that varies, worse on a quarter, the second night': [[varied], [worseFor(10, VARIED)], 'target'],
  'target worse on a quarter, 5 nights running': [[steady], times(5, worseFor(10)), 'target'],
  'target bad one time in three, the second night': [[steady], [{ target: () => [GOOD, GOOD, WORSE] }], 'target'],
  'judge harsher on a quarter, the second night': [[steady], [harsher(steady)], 'judge'],
  'judge harsher on a quarter, after 10 nights': [times(10, steady), [harsher(steady)], 'judge'],
  'judge harsher on a quarter, a target that varies': [[varied], [harsher(varied)], 'judge'],
  'recovered, the night after': [[steady, worseFor(10)], [steady]],
  'target better on a quarter': [[worseFor(10)], times(3, steady)],
  'one more case worse each night, the 14th': [
    Array.from({ length: 14 }, (_, n) => worseFor(n)),
    [worseFor(14)],
    'target',
  ],
};

console.log('| nights | counted | alarm | right side | passes over the suite |\n|---|--:|--:|--:|--:|');
for (const [name, [before, counted, side]] of Object.entries(SCENARIOS)) {
  if (positionals.length > 0 && !positionals.some((word) => name.includes(word))) continue;
  const random = seededRandom(`${values.seed} ${name}`);
  const nights: Night[] = [];
  for (let suite = 0; suite < Number(values.suites); suite++) {
    nights.push(...(await watch([...before, ...counted], random)).slice(before.length));
  }
  const alarms = nights.filter(({ source }) => source);
  const share = (part: Night[], all: Night[]): string => `${((100 * part.length) / all.length).toFixed(1)}%`;
  const right = alarms.filter(({ source }) => source === side);
  const passes = mean(nights.map((night) => night.passes)).toFixed(2);
  console.log(
    `| ${name} | ${nights.length} | ${share(alarms, nights)} | ${side ? share(right, alarms) : ''} | ${passes} |`,
  );
}
