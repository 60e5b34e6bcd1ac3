import { mean } from '../../src/stats/numbers.js';
import { seededRandom } from '../../src/stats/random.js';
import { type Outcome, type Random, type Side, type SimulatedSuite, simulate } from './simulation.js';

export type PullRequest = (random: Random) => SimulatedSuite[];
/** Simulates many pull requests of one kind. `name` seeds them. */
export type Run = (name: string, pullRequest: PullRequest) => Promise<Outcome[]>;

export function runner(prs: number, seed: string): Run {
  return async (name, pullRequest) => {
    const random = seededRandom(`${seed} ${name}`);
    const outcomes = [];
    for (let pr = 0; pr < prs; pr++) outcomes.push(await simulate(pullRequest(random)));
    return outcomes;
  };
}

export function share(outcomes: readonly Outcome[], key: 'blocked' | 'offset' | 'fixed'): string {
  return `${(100 * mean(outcomes.map((outcome) => Number(outcome[key])))).toFixed(1)}%`;
}

/** The share blocked, then the extra samples a case and the rounds. */
export function cell(outcomes: readonly Outcome[]): string {
  const [extra, rounds] = (['extra', 'rounds'] as const).map((key) => mean(outcomes.map((outcome) => outcome[key])));
  return `${share(outcomes, 'blocked')} (+${extra?.toFixed(2)}, ${rounds?.toFixed(1)})`;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function header(...cells: string[]): void {
  console.log();
  row(...cells);
  row('---', ...cells.slice(1).map(() => '--:'));
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}

export function anyOf(sides: Side[], random: Random): Side {
  return () => pick(sides, random)();
}
