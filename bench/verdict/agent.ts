// An agent that solves each task only some of the time.
import { readFileSync } from 'node:fs';
import { mean } from '../../src/stats/numbers.js';
import { judged, type Random, rubricOf, type Side, type SimulatedSuite } from './simulation.js';
import { cell, header, type Run, row, share } from './table.js';

/** `file` holds, for each task, whether each of several recorded tries solved it. */
export async function recordedAgent(run: Run, file: string): Promise<void> {
  const tries: number[][] = JSON.parse(readFileSync(file, 'utf8'));
  const rates = tries.map(mean);
  const rubric = rubricOf(1, 'pass_fail');
  header('head', 'blocked', 'a fix is claimed');
  for (const [name, changed] of Object.entries({
    unchanged: rates,
    'one task ruined': rates.with(rates.indexOf(1), 0),
    'solves half as many': rates.map((rate) => rate / 2),
  })) {
    const pullRequest = (random: Random): SimulatedSuite[] => {
      const solving =
        (rate = 0): Side =>
        () =>
          judged(rubric, [Number(random() < rate)]);
      const cases = rates.map((rate, task) => ({ base: solving(rate), head: solving(changed[task]) }));
      return [{ rubric, cases, live: true, stored: true }];
    };
    const outcomes = await run(name, pullRequest);
    row(name, cell(outcomes), share(outcomes, 'fixed'));
  }
}
