import { digest } from '../core/hash.js';
import { count } from '../core/text.js';
import type { Llm } from '../llm/llm.js';
import { PASS_RATE, readGauge } from '../measure/gauges.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { AgreementChange } from '../model/calibration.js';
import type { Result, SuiteReport } from '../model/report.js';
import { sum } from '../stats/numbers.js';
import type { Contrast } from '../trials/contrast.js';
import { Pair, type Sides, type Trial } from '../trials/pair.js';
import type { Suspect } from '../trials/suspects.js';
import { agreementResult, contrastJudges, leastFall } from './fall.js';
import { type Judged, SuiteJudge } from './judging.js';
import { type LabelledPair, labelledPairs } from './labelled-pairs.js';

const BASE_FAILED = "This was base's judge. If it can no longer run, add `change: agreement` under `accept`.";

type Judges = Sides<SuiteJudge>;

function summarise({ cases, base, head, regressed }: Omit<AgreementChange, 'summary'>, trials: number): string {
  const figures = `Against the labels, agreement ${base}/${cases} → ${head}/${cases}`;
  const stated = trials > 1 ? `${figures}, as the mean of ${count(trials, 'round')} of judging` : figures;
  if (regressed) return `${stated}. The fall is beyond noise.`;
  if (head >= base) return `${stated}.`;
  const least = leastFall(cases);
  if (base - head < least) return `${stated}. A fall of fewer than ${count(least, 'case')} does not block.`;
  return `${stated}. The fall could be chance.`;
}

function describe(
  labelled: ReadonlyMap<Pair, LabelledPair>,
  pairs: readonly Pair[],
  found: Contrast,
  leftOut: number,
): AgreementChange {
  const { base, head } = readGauge(PASS_RATE, pairs, found.trials);
  const standing = (suspects: readonly Suspect[]): Pair[] => {
    const kept = new Set(suspects.flatMap(({ pair, outcome }) => (outcome === 'faded' ? [] : pair)));
    return pairs.filter((pair) => kept.has(pair));
  };
  const proofs = [...found.dropped, ...found.blockingFlips].flatMap(({ p }) => p ?? []);
  const change = {
    cases: pairs.length,
    base: Math.round(sum(base)),
    head: Math.round(sum(head)),
    regressed: found.isWorse,
    p_value: found.isWorse ? Math.min(...proofs) : undefined,
    lost: standing(found.suspects).map((pair) => {
      const { label } = labelled.get(pair) as LabelledPair;
      return { id: pair.id, label, reason: pair.first.head.reason };
    }),
    gained: standing(found.fixes).map(({ id }) => id),
  };
  const omission =
    leftOut > 0 ? ` Left out: ${count(leftOut, 'case')} whose labels give the two versions no common verdict.` : '';
  return { ...change, summary: summarise(change, found.trials) + omission };
}

function errorsOf({ base, head }: Judges): SuiteReport['errors'] {
  const errors = head.errors();
  const onBaseAlone = base.errors().filter(({ message }) => !errors.some((error) => error.message === message));
  return [...errors, ...onBaseAlone.map(({ message, cases }) => ({ message: `${message} ${BASE_FAILED}`, cases }))];
}

async function judgeBoth(judges: Judges, labelled: LabelledPair, sample: string): Promise<Trial> {
  const [base, head] = await Promise.all(
    (['base', 'head'] as const).map(async (side) => (await judges[side].judgeAll([labelled[side]], [sample]))?.[0]),
  );
  const resultOf = (judged?: Judged): Result =>
    judged
      ? agreementResult(judged.score.verdict === labelled.label, judged.score.reason)
      : { ...agreementResult(false), verdict: 'error', score: null };
  return { base: resultOf(base), head: resultOf(head) };
}

/** Judges the same labelled outputs by base's rubric and judge, and by head's. */
export async function compareAgreement(
  base: PreparedSuite,
  head: PreparedSuite,
  llm: Llm,
  alpha: number,
): Promise<{ agreement?: AgreementChange; errors: SuiteReport['errors'] }> {
  const { pairs: cases, leftOut } = labelledPairs(base.suite, head.suite);
  if (cases.length === 0) return { errors: [] };
  const judges = { base: new SuiteJudge(base, llm), head: new SuiteJudge(head, llm) };
  // Retries are stored under both versions, so that a re-run is free.
  const versions = digest(
    [base, head].map(({ suite }) => [suite.judge, suite.context.map(({ text }) => text)]),
    [...new Set(cases.map((one) => digest(one.base.rubric, one.head.rubric)))].sort(),
  );
  const paired = cases.map(async (one): Promise<[Pair, LabelledPair]> => {
    const retry = (number: number): Promise<Trial> => judgeBoth(judges, one, `agreement ${versions} ${number}`);
    // Base's first judgements may be old, so they can only raise a suspicion.
    const first = { ...(await judgeBoth(judges, one, '')), stale: true };
    return [new Pair({ id: one.head.testCase.id }, first, { retry, renew: () => retry(0) }), one];
  });
  const labelled = new Map(await Promise.all(paired));
  if (errorsOf(judges).length > 0) return { errors: errorsOf(judges) };

  // Base's own cases are tested apart too, so that those which head adds cannot outweigh a fall among them.
  const all = [...labelled.keys()];
  const old = all.filter((pair) => !labelled.get(pair)?.added);
  const subsets = old.length > 0 && old.length < all.length ? [old, all] : [all];
  let agreement: AgreementChange | undefined;
  for (const pairs of subsets) {
    if (!agreement?.regressed)
      agreement = describe(labelled, pairs, await contrastJudges(pairs, alpha / subsets.length), leftOut);
  }
  const errors = errorsOf(judges);
  return errors.length > 0 ? { errors } : { agreement, errors };
}
