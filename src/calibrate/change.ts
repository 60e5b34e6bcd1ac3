import { digest } from '../core/hash.js';
import { count } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { AgreementChange } from '../model/calibration.js';
import type { SuiteReport } from '../model/report.js';
import { mean, sum } from '../stats/numbers.js';
import { leastFall, meanChanges, type Round, type Weighing, weighFall } from './fall.js';
import { Bench, type Judged } from './judging.js';
import { type Yardstick, yardsticks } from './yardstick.js';

const BASE_FAILED = "This was base's judge. If it can no longer run, add `change: agreement` under `accept`.";

/** One labelled case, judged once under each ruler. */
interface Trial {
  stick: Yardstick;
  base: Judged;
  head: Judged;
}

type Side = 'base' | 'head';
type Benches = Record<Side, Bench>;
/** Picks the cases that one test is taken over. */
type Scope = (trial: Trial) => boolean;

function agrees(trial: Trial, side: Side): number {
  return Number(trial[side].score.verdict === trial.stick.label);
}

function changesIn(trials: readonly Trial[]): Round {
  return trials.map((trial) => agrees(trial, 'head') - agrees(trial, 'base'));
}

/** A provider can change a model behind its name, so a round that was finished by a later run proves nothing. */
function isOfOneAge(trials: readonly Trial[]): boolean {
  return trials.every(({ base, head }) => base.samples[0]?.epoch === head.samples[0]?.epoch);
}

function summarise({ cases, base, head, regressed }: Omit<AgreementChange, 'summary'>, rounds: number): string {
  const figures = `Against the labels, agreement ${base}/${cases} → ${head}/${cases}`;
  const stated = rounds > 1 ? `${figures}, as the mean of ${count(rounds, 'round')} of judging` : figures;
  if (regressed) return `${stated}. The fall is beyond noise.`;
  if (head >= base) return `${stated}.`;
  const least = Math.ceil(leastFall(cases));
  if (base - head < least) return `${stated}. A fall of fewer than ${count(least, 'case')} does not block.`;
  return `${stated}. The fall could be chance.`;
}

/** `proof` is the p-value of a proven fall. */
function describe(rounds: readonly Trial[][], bench: Bench, leftOut: number, proof?: number): AgreementChange {
  const trials = rounds[0] ?? [];
  const changes = meanChanges(rounds.map(changesIn));
  const agreed = (side: Side): number =>
    Math.round(mean(rounds.map((round) => sum(round.map((trial) => agrees(trial, side))))));
  const lost = trials.flatMap(({ stick: { head, label } }, index) => {
    const wrong = rounds.map((round) => round[index] as Trial).find((trial) => !agrees(trial, 'head'));
    if (!wrong || (changes[index] as number) > -0.5) return [];
    return [{ id: head.testCase.id, label, reason: bench.shown(head.testCase, wrong.head.score.reason) }];
  });
  const change = {
    cases: trials.length,
    base: agreed('base'),
    head: agreed('head'),
    regressed: proof !== undefined,
    p_value: proof,
    lost,
    gained: trials.filter((_, index) => (changes[index] as number) >= 0.5).map(({ head }) => head.testCase.id),
  };
  const omission =
    leftOut > 0 ? ` Left out: ${count(leftOut, 'case')} whose labels give the two versions no common verdict.` : '';
  return { ...change, summary: summarise(change, rounds.length) + omission };
}

function errorsOf({ base, head }: Benches): SuiteReport['errors'] {
  const errors = head.errors();
  const onBaseAlone = base.errors().filter(({ message }) => !errors.some((error) => error.message === message));
  return [...errors, ...onBaseAlone.map(({ message, cases }) => ({ message: `${message} ${BASE_FAILED}`, cases }))];
}

async function judgeRound(
  benches: Benches,
  sticks: readonly Yardstick[],
  sample: string,
): Promise<Trial[] | undefined> {
  const judge = (side: Side): Promise<Judged[] | undefined> =>
    benches[side].judge(
      sticks.map((stick) => stick[side]),
      [sample],
    );
  const [base, head] = await Promise.all([judge('base'), judge('head')]);
  return base && head && sticks.map((stick, i) => ({ stick, base: base[i] as Judged, head: head[i] as Judged }));
}

/** All the cases, and base's own as well if head adds some, so that those cannot outweigh a fall among the others. */
function scopesOf(sticks: readonly Yardstick[]): Scope[] {
  const mixed = new Set(sticks.map(({ added }) => added)).size > 1;
  return mixed ? [() => true, ({ stick }) => !stick.added] : [() => true];
}

/**
 * Judges the same labelled outputs under base's ruler and head's. The first samples, which on base may be old, can
 * only raise a suspicion. Proof comes from fresh rounds keyed by both rulers, so a re-run repeats them for free.
 */
export async function compareAgreement(
  base: PreparedSuite,
  head: PreparedSuite,
  llm: Llm,
  alpha: number,
): Promise<{ agreement?: AgreementChange; errors: SuiteReport['errors'] }> {
  const { sticks, leftOut } = yardsticks(base.suite, head.suite);
  if (sticks.length === 0) return { errors: [] };
  const benches = { base: new Bench(base, llm), head: new Bench(head, llm) };
  const first = await judgeRound(benches, sticks, '');
  if (!first) return { errors: errorsOf(benches) };

  const rulers = digest(
    [base, head].map(({ suite }) => [suite.judge, suite.context.map(({ text }) => text)]),
    [...new Set(sticks.map((stick) => digest(stick.base.rubric, stick.head.rubric)))].sort(),
  );
  const scopes = scopesOf(sticks);
  const rounds: Trial[][] = [];
  const weigh = (scope: Scope): Weighing => {
    const changes = (trials: Trial[]): Round => changesIn(trials.filter(scope));
    return weighFall(changes(first), rounds.map(changes), alpha / scopes.length);
  };
  let open = scopes.filter((scope) => weigh(scope).outcome === 'unsettled');
  for (let attempt = 1; open.length > 0; attempt++) {
    const trials = await judgeRound(benches, sticks, `agreement ${rulers} ${attempt}`);
    if (!trials) return { errors: errorsOf(benches) };
    if (!isOfOneAge(trials)) continue;
    rounds.push(trials);
    const tests = open.map((scope) => ({ scope, ...weigh(scope) }));
    const proof = tests.find(({ outcome }) => outcome === 'proven');
    if (proof) {
      const proving = rounds.map((round) => round.filter(proof.scope));
      return { agreement: describe(proving, benches.head, leftOut, proof.p_value), errors: [] };
    }
    open = tests.filter(({ outcome }) => outcome === 'unsettled').map(({ scope }) => scope);
  }
  return { agreement: describe(rounds.length > 0 ? rounds : [first], benches.head, leftOut), errors: [] };
}
