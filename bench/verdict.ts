// How often the gate blocks, and what it spends. usage: verdict.ts [--prs 1000] [--seed 1] [--recordings FILE]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Rubric } from '../src/model/rubric-schema.js';
import { mean } from '../src/stats/numbers.js';
import { seededRandom } from '../src/stats/random.js';
import {
  judged,
  noisyJudge,
  OFF_SCHEMA,
  type Random,
  rubricOf,
  type Side,
  type SimulatedSuite,
  simulate,
} from './verdict-simulation.js';

const { values } = parseArgs({
  options: {
    prs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    recordings: { type: 'string' },
  },
});

async function cell(name: string, pullRequest: (random: Random) => SimulatedSuite[]): Promise<string> {
  const random = seededRandom(`${values.seed} ${name}`);
  const outcomes = [];
  for (let pr = 0; pr < Number(values.prs); pr++) outcomes.push(await simulate(pullRequest(random)));
  const rate = mean(outcomes.map(({ blocked }) => Number(blocked)));
  return `${(100 * rate).toFixed(1)}% (+${mean(outcomes.map(({ extra }) => extra)).toFixed(2)}, ${mean(outcomes.map(({ rounds }) => rounds)).toFixed(1)})`;
}

function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function header(...cells: string[]): void {
  row(...cells);
  row('---', ...cells.slice(1).map(() => '--:'));
}

function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}

function anyOf(sides: Side[], random: Random): Side {
  return () => pick(sides, random)();
}

async function syntheticJudges(): Promise<void> {
  const likert = rubricOf(0.7, 'likert_1_5', 'likert_1_5', 'likert_1_5');
  const passFail = rubricOf(1, 'pass_fail', 'pass_fail');
  const settings: [string, number, number, Rubric, number][] = [
    ['5 cases, quiet', 1, 5, likert, 0.07],
    ['5 cases, noisy', 1, 5, likert, 0.2],
    ['40 cases, quiet', 1, 40, likert, 0.07],
    ['40 cases, noisy', 1, 40, likert, 0.2],
    ['400 cases, quiet', 1, 400, likert, 0.07],
    ['400 cases, noisy', 1, 400, likert, 0.2],
    ['8 suites of 40, noisy', 8, 40, likert, 0.2],
    ['40 cases, pass/fail only, quiet', 1, 40, passFail, 0.07],
    ['40 cases, pass/fail only, noisy', 1, 40, passFail, 0.2],
  ];
  // Each gives base's and head's quality from a case's usual one. Only a pull request's first suite changes.
  const changes: Record<string, (quality: number, index: number) => [number, number]> = {
    reworded: (quality) => [quality, quality],
    'one ruined': (quality, index) => (index === 0 ? [0.9, 0.2] : [quality, quality]),
    'a quarter worse': (quality, index) => [quality, index % 4 === 0 ? quality - 0.4 : quality],
    'all slip by 0.1': (quality) => [quality, quality - 0.1],
  };
  header('suite and judge', ...Object.keys(changes));
  for (const [name, suites, size, rubric, noise] of settings) {
    const cells = [];
    for (const [changeName, change] of Object.entries(changes)) {
      const pullRequest = (random: Random): SimulatedSuite[] =>
        Array.from({ length: suites }, (_, suite) => {
          const judge = noisyJudge(rubric, noise, random);
          const cases = Array.from({ length: size }, (_, index) => {
            const usual = 0.55 + 0.45 * random();
            const [base, head] = suite === 0 ? change(usual, index) : [usual, usual];
            return { base: judge(base), head: judge(head) };
          });
          return { rubric, cases };
        });
      cells.push(await cell(name + changeName, pullRequest));
    }
    row(name, ...cells);
  }

  console.log();
  header('live target that breaks the schema', '20 cases', '40 cases', '400 cases');
  for (const [name, baseRate] of [
    ['one time in ten, on both sides', 0.1],
    ['one time in ten, on head only', 0],
  ] as const) {
    const pullRequest = (size: number) => (random: Random) => {
      const fine = noisyJudge(likert, 0.07, random)(0.9);
      const breaking =
        (rate: number): Side =>
        () =>
          random() < rate ? OFF_SCHEMA : fine();
      return [
        { rubric: likert, live: true, cases: Array(size).fill({ base: breaking(baseRate), head: breaking(0.1) }) },
      ];
    };
    const cells = [];
    for (const size of [20, 40, 400]) cells.push(await cell(name + size, pullRequest(size)));
    row(name, ...cells);
  }
}

interface Recording {
  dialogue: number;
  system: string;
  human: Record<string, number>;
  samples: Record<string, number[]>;
}

/** Replays a judge's recorded scores for six systems' replies, on 40 dialogues a pull request. */
async function recordedJudge(file: string): Promise<void> {
  const rows: Recording[] = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rubric = rubricOf(0.6, 'likert_1_3', 'likert_1_3', 'likert_1_3', 'pass_fail');
  const dialogues = [...new Set(rows.map(({ dialogue }) => dialogue))].map((id) =>
    rows.filter(({ dialogue }) => dialogue === id),
  );
  const reply = (replies: Recording[], system: string): Recording =>
    replies.find((item) => item.system === system) as Recording;
  const byPeople = ({ human }: Recording): number => judged(rubric, Object.values(human)).score ?? 0;
  const byJudge = ({ samples }: Recording): number => judged(rubric, Object.values(samples).map(mean)).score ?? 0;
  const nucleus = ['nucleus-3', 'nucleus-5', 'nucleus-7'];
  const mixed = ['human-new', 'human-original', 'nucleus-5'];
  const ruin = (replies: Recording[]): string | undefined => {
    const good = reply(replies, 'human-new');
    const [bad = good] = ['argmax', ...nucleus]
      .map((system) => reply(replies, system))
      .sort((a, b) => byPeople(a) - byPeople(b));
    return byPeople(good) - byPeople(bad) >= 0.4 && byJudge(good) >= 0.7 && byJudge(bad) <= 0.4
      ? bad.system
      : undefined;
  };

  // Each gives the systems that may answer a dialogue on base and on head.
  type Change = (chosen: Recording[][], random: Random) => (index: number) => [string[], string[]];
  const same = (systems: string[]) => (): [string[], string[]] => [systems, systems];
  const rewrite: Change = () => () => [['nucleus-3'], ['nucleus-5']];
  const scenarios: [string, Change, Partial<SimulatedSuite>?][] = [
    ['reworded, all good', () => same(['human-new'])],
    ['reworded, mixed quality', (_, random) => same([pick(mixed, random)])],
    [
      'one case ruined',
      (chosen) => {
        const victim = chosen.findIndex(ruin);
        return (index) => [['human-new'], [(index === victim && ruin(chosen[index] ?? [])) || 'human-new']];
      },
    ],
    ['a quarter of cases worse', () => (index) => [['human-new'], [index < 10 ? 'nucleus-5' : 'human-new']]],
    ['live target, unchanged', (_, random) => same(pick([nucleus, mixed], random)), { live: true }],
    [
      'live target, bad one time in four',
      () => () => [['human-new'], ['human-new', 'human-new', 'human-new', 'nucleus-5']],
      { live: true },
    ],
    ['real rewrite', rewrite],
    ['real rewrite, `flips: each`', rewrite, { gate: { flips: 'each' } }],
  ];
  header('pull request', 'blocked (extra samples a case)');
  for (const [name, change, settings] of scenarios) {
    const pullRequest = (random: Random): SimulatedSuite[] => {
      const chosen = dialogues
        .map((replies) => ({ replies, rank: random() }))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, 40)
        .map(({ replies }) => replies);
      const systemsAt = change(chosen, random);
      const cases = chosen.map((replies, index) => {
        const replay =
          (system: string): Side =>
          () =>
            judged(
              rubric,
              Object.values(reply(replies, system).samples).map((scores) => pick(scores, random)),
            );
        const [base, head] = systemsAt(index).map((systems) => anyOf(systems.map(replay), random)) as [Side, Side];
        return { base, head };
      });
      return [{ rubric, cases, ...settings }];
    };
    row(name, await cell(name, pullRequest));
  }
}

await (values.recordings ? recordedJudge(values.recordings) : syntheticJudges());
