import { readFileSync } from 'node:fs';
import { mean } from '../../src/stats/numbers.js';
import { judged, type Random, rubricOf, type Side, type SimulatedSuite } from './simulation.js';
import { anyOf, cell, header, pick, type Run, row } from './table.js';

interface Recording {
  dialogue: number;
  system: string;
  human: Record<string, number>;
  samples: Record<string, number[]>;
}

/** Replays a judge's recorded scores for six systems' replies, on 40 dialogues a pull request. */
export async function recordedJudge(run: Run, file: string): Promise<void> {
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
    ['reworded, same quality', (_, random) => same([pick(mixed, random)])],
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
  header('pull request', 'blocked');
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
    row(name, cell(await run(name, pullRequest)));
  }
}
