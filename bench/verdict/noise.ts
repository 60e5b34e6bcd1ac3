// A simulated judge's noise, on changes that leave most cases as they were.
import type { Rubric } from '../../src/model/rubric-schema.js';
import { noisyJudge, OFF_SCHEMA, type Random, rubricOf, type Side, type SimulatedSuite } from './simulation.js';
import { cell, header, type Run, row } from './table.js';

export async function simulatedJudges(run: Run): Promise<void> {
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
      cells.push(cell(await run(name + changeName, pullRequest)));
    }
    row(name, ...cells);
  }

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
    for (const size of [20, 40, 400]) cells.push(cell(await run(name + size, pullRequest(size))));
    row(name, ...cells);
  }
}

/** Forty cases, of which a few with a critical tag fail now and then. */
export async function rareFailures(run: Run): Promise<void> {
  const rubric = rubricOf(0.7, 'likert_1_5');
  header("a critical case's failures, base → head", '1 such case', '3 such cases');
  for (const rates of [
    [0, 0.3],
    [0, 0.1],
    [0.3, 0.3],
  ]) {
    const name = rates.map((rate) => `${100 * rate}%`).join(' → ');
    const cells = [];
    for (const critical of [1, 3]) {
      const pullRequest = (random: Random): SimulatedSuite[] => {
        const fine = noisyJudge(rubric, 0, random)(1);
        const [base, head] = rates.map((rate) => () => (random() < rate ? OFF_SCHEMA : fine())) as [Side, Side];
        const cases = Array.from({ length: 40 }, (_, index) =>
          index < critical ? { base, head, critical: true } : { base: fine, head: fine },
        );
        return [{ rubric, live: true, cases }];
      };
      cells.push(cell(await run(name + critical, pullRequest)));
    }
    row(name, ...cells);
  }
}
