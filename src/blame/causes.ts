// From a red suite's report to the edits that caused it.
import type { Draw } from '../core/outcome.js';
import { count, list } from '../core/text.js';
import { criterionGauges, PASS_RATE, SCORE } from '../measure/gauges.js';
import type { Blame, Cause } from '../model/cause.js';
import type { CaseReport, Result, SuiteReport } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import { tasksUnder } from '../plan/version.js';
import { mean } from '../stats/numbers.js';
import type { TargetOptions } from '../targets/target.js';
import { retryDraw, TrialMaker } from '../trials/measured.js';
import type { Side, Sides } from '../trials/pair.js';
import { standing } from '../trials/suspects.js';
import { newViolations } from '../trials/violations.js';
import { type Culprit, findCulprits, MOST_EDITS } from './culprits.js';
import { fallenCases } from './lab.js';
import { type Reopened, Trials } from './trials.js';
import { Variants } from './variants.js';

/** The check's retries that are read from the store, to tell which cases really fell. */
const KNOWN_RETRIES = [1, 2, 3];

function isDrop({ findings }: SuiteReport): boolean {
  return findings.some(({ rule }) => rule === 'drop');
}

/** The cases that may show the cause: those that broke or, after a drop, all that were compared. */
export function casesInQuestion(suite: SuiteReport): CaseReport[] {
  const compared =
    suite.findings.length > 0 ? suite.cases.filter(({ base, head, waived }) => base && head && !waived) : [];
  return isDrop(suite) ? compared : compared.filter(({ change }) => change === 'regressed');
}

/** A result's score by what made the check red: the criteria that dropped, or what the case newly fails. */
function scorerFor(suite: SuiteReport, first: Sides<Result>): (result: Result) => number {
  const dropped = new Set(suite.criteria.flatMap(({ id, regressed }) => (regressed ? id : [])));
  const criteria = criterionGauges(suite.criteria.map(({ id }) => id)).filter(({ id }) => dropped.has(id));
  const violations = isDrop(suite) ? [] : newViolations(first);
  return (result) => {
    const score = mean([PASS_RATE, SCORE, ...criteria].map(({ read }) => read(result) ?? 0));
    return standing({ ...result, score }, violations);
  };
}

function causesOf({ edits, cases }: Culprit): Cause[] {
  const text = (lines: string[]): string => lines.join('').replaceAll('\r\n', '\n').replace(/\n$/, '');
  return edits.map(({ file, start, removed, added, whole }) => ({
    file,
    line: start + 1,
    cases,
    base_lines: text(removed),
    head_lines: text(added),
    whole_file: whole === 'replaced' ? undefined : whole,
  }));
}

async function reopen(
  item: CaseReport,
  cases: Sides<Case>,
  suite: SuiteReport,
  plan: Plan,
  maker: TrialMaker,
): Promise<Reopened> {
  const tasks = tasksUnder(item.scored_by ?? 'head', plan.suites, cases);
  const match = { cases, tasks, identical: false, critical: false };
  const first = item as Sides<Result>;
  const scoreOf = scorerFor(suite, first);
  const stored = { draw: { sample: '', storedOnly: true } };
  const { measured } = await maker.trial(match, stored, stored);
  // Under the check's own names, a request that an undone edit leaves as it was is replayed.
  const drawOf = (number: number): Draw => (number ? retryDraw(match, number, measured) : { sample: '' });
  const scores = async (side: Side): Promise<number[]> => {
    const draws = KNOWN_RETRIES.map((number) => ({ ...drawOf(number), storedOnly: true }));
    const retries = await Promise.all(draws.map((draw) => maker.measure({ task: tasks[side], draw })));
    return [first[side], ...retries.flatMap(({ failure, result }) => (failure ? [] : result))].map(scoreOf);
  };
  const [base, head] = await Promise.all([scores('base'), scores('head')]);
  return { id: item.id, base, head, tasks, drawOf, scoreOf, crashed: first.head.stopped_at === 'output' };
}

export async function findCauses(
  suite: SuiteReport,
  plan: Plan,
  options: Omit<TargetOptions, 'side' | 'runtime'>,
): Promise<Blame> {
  const none = (causes_note: string): Blame => ({ causes: [], causes_note });
  const { base, head } = plan.suites;
  if (!base.target || !head.target)
    return none('Nothing to blame: the outputs are saved, so no edit can be undone and tried again.');
  if (head.suite.target?.url_env)
    return none('Nothing to blame: the target is a URL, and undoing an edit here does not change what answers there.');
  const variants = new Variants(plan.suites, options);
  const edits = await variants.edits();
  if (edits.length === 0) return none("Nothing to blame: no edit to the target's files or settings can be undone.");
  if (edits.length > MOST_EDITS)
    return none(
      `No cause was looked for: ${count(edits.length, 'edit')} may reach the target, and the limit is ${MOST_EDITS}. Narrow the target's \`inputs\`, or split the change.`,
    );

  const maker = new TrialMaker(options.llm, () => false);
  const matches = new Map(plan.matching.matches.map((cases) => [cases.head.id, cases]));
  const reopened = await Promise.all(
    casesInQuestion(suite).flatMap((item) => {
      const cases = matches.get(item.id);
      return cases ? reopen(item, cases, suite, plan, maker) : [];
    }),
  );
  const trials = new Trials(reopened, variants, maker);
  const search = findCulprits(edits, fallenCases(reopened), trials.run, () => trials.isCutShort);
  const { culprits, unexplained } = await search.finally(() => variants.close());
  const causes = culprits.flatMap(causesOf);
  if (trials.failure && unexplained.length > 0)
    return { causes, causes_note: `The search for the cause is incomplete, since some runs failed. ${trials.failure}` };
  if (causes.length === 0)
    return none(
      `No single edit accounts for the fall: of ${count(edits.length, 'edit')}, none was shown to help when undone.`,
    );
  if (unexplained.length === 0) return { causes };
  return { causes, causes_note: `No single edit accounts for the rest of the fall, in ${list(unexplained)}.` };
}
