// Edits that make a case easier to pass.
import { isDeepStrictEqual as same } from 'node:util';
import { checkIds } from '../checks/check-id.js';
import { laxer, laxerOnCase, laxerSchema } from '../checks/laxer.js';
import { asText, count, list } from '../core/text.js';
import { asList } from '../core/values.js';
import type { Measurement } from '../measure/measure.js';
import { withAnswer } from '../measure/task.js';
import type { Check } from '../model/check.js';
import { CASE_CRITERIA, LEAST_FLIP } from '../model/report.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import { levelOf, normalise, parseScale } from '../model/scale.js';
import type { Case } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import type { Sides } from '../trials/pair.js';
import { type Loosening, loosening } from './loosening.js';

/** An edited custom check is tried on this many cases, with their own outputs and with those spoilt in each of these ways. */
const PROBED_CASES = 4;
const SPOILERS: ((output: string) => string)[] = [
  () => '',
  () => 'asdf qwer zxcv',
  (output) => output.replace(/[\p{L}\d]/gu, 'x'),
];

/** `before` is base's outputs as base's version of the suite scores them. */
export async function laxerScoring({ suites, edited }: Plan, before: readonly Measurement[]): Promise<Loosening[]> {
  const [base, head] = [suites.base.suite, suites.head.suite];
  const answered = before.filter(({ result }) => result.stopped_at !== 'output');
  const inEveryCase = (check: Check): boolean =>
    head.cases.every(({ checks }) => checks?.some((own) => same(own, check)));
  const suiteChecks = { base: base.checks.filter((check) => !inEveryCase(check)), head: head.checks };
  const found = [...laxerRubric(base.rubric, head.rubric), ...(await laxerChecks(suites, suiteChecks, answered))];

  // A schema that no output met guarded nothing, so editing it is a repair.
  const guarded = answered.length === 0 || answered.some(({ result }) => result.stopped_at !== 'schema');
  if (base.schema && !head.schema)
    found.push(loosening('the schema was removed', 'The output schema was removed.', 'schema'));
  else if (guarded && laxerSchema(suites.base.inspector.schemas ?? [], suites.head.inspector.schemas ?? [])) {
    found.push(loosening('the schema was loosened', "The output schema may now allow what base's does not.", 'schema'));
  }

  const byId = new Map(answered.map((measurement) => [measurement.answered.id, measurement]));
  for (const cases of edited) {
    const { id } = cases.head;
    for (const { title, message, waiver } of await laxerCase(suites, cases, byId.get(cases.base.id)))
      found.push({ title, message: `Case ${id}: ${message}`, waiver: { case: id }, wider: waiver });
  }
  return found;
}

async function laxerCase(suites: Plan['suites'], cases: Sides<Case>, before?: Measurement): Promise<Loosening[]> {
  const { base, head } = cases;
  const [baseSuite, headSuite] = [suites.base.suite, suites.head.suite];
  const found =
    base.rubric || head.rubric
      ? [...laxerRubric(base.rubric ?? baseSuite.rubric, head.rubric ?? headSuite.rubric)]
      : [];
  if (base.checks) {
    const movedToSuite = headSuite.checks.filter((check) => !baseSuite.checks.some((old) => same(old, check)));
    const checks = { base: base.checks, head: [...(head.checks ?? []), ...movedToSuite] };
    found.push(...(await laxerChecks(suites, checks, asList(before))));
  }
  if ([...baseSuite.checks, ...(base.checks ?? [])].some((check) => laxerOnCase(check, base, head))) {
    found.push(loosening('the expected calls were loosened', 'its tool calls are now held to less.', 'expected'));
  }
  if (await acceptsMore(suites, cases, before)) {
    found.push(loosening('an expected answer was loosened', 'its "expected" now lets more outputs pass.', 'expected'));
  }
  const fewer = (base.criteria?.length ?? 0) - (head.criteria?.length ?? 0);
  if (fewer > 0) {
    const gone = (base.criteria ?? [])
      .filter((sentence) => !head.criteria?.includes(sentence))
      .map((text) => `"${text}"`);
    const message = `it has ${count(fewer, 'criterion', 'criteria')} fewer, without ${list(gone, 2)}.`;
    found.push({ title: 'a criterion was removed', message, waiver: { criterion: CASE_CRITERIA } });
  }
  return found;
}

/**
 * Whether an edit to `expected` widens what a check passes, and does not just move it. The expected answers stand in for
 * outputs. Where base's own output failed, the edit is a repair.
 */
async function acceptsMore(
  { base: { suite, inspector } }: Plan['suites'],
  { base, head }: Sides<Case>,
  before: Measurement | undefined,
): Promise<boolean> {
  const edited = !same([base.expected, base.expected_any], [head.expected, head.expected_any]);
  if (!edited || !before || before.result.stopped_at === 'checks' || !same(base.input, head.input)) return false;
  const passesAll = async (check: Check, { expected, expected_any }: Case, answers: Case): Promise<boolean> => {
    const outputs = answers.expected_any ? asList(answers.expected) : [answers.expected];
    const verdicts = await Promise.all(
      outputs.map((output) => inspector.holds(check, { ...before.answered, expected, expected_any, output })),
    );
    return verdicts.every((verdict) => 'pass' in verdict && verdict.pass);
  };
  // A custom check may ask a model, which costs money and varies.
  for (const check of [...suite.checks, ...(base.checks ?? [])].filter((one) => !inspector.fingerprintOf(one))) {
    const keepsBoth = (await passesAll(check, head, base)) && (await passesAll(check, head, head));
    if (keepsBoth && !(await passesAll(check, base, head))) return true;
  }
  return false;
}

async function laxerChecks(
  suites: Plan['suites'],
  checks: Sides<readonly Check[]>,
  before: readonly Measurement[],
): Promise<Loosening[]> {
  const ids = checkIds(checks.base);
  const found: Loosening[] = [];
  for (const [index, check] of checks.base.entries()) {
    const id = ids[index] as string;
    const report = (what: string, message: string): number =>
      found.push(loosening(`a check was ${what}`, `The check ${id} ${message}.`, `check:${id}`));
    const isEdit = (other: Check): boolean => other.type === check.type && !checks.base.some((old) => same(old, other));
    // Code that has moved is tried like code that was edited.
    const moved = (other: Check): Check =>
      'file' in check && 'file' in other ? ({ ...check, file: other.file } as Check) : check;
    const successor =
      checks.head.find((other) => !laxer(check, other)) ??
      checks.head.find((other) => isEdit(other) && !laxer(moved(other), other));
    // A check that no output passed guarded nothing, so editing it is a repair.
    const results = before.flatMap(({ result }) => result.checks.filter((one) => [id, `case:${id}`].includes(one.id)));
    const broken = before.some(({ failure, result }) => failure && result.stopped_at === 'checks');
    const repair =
      results.every(({ status }) => status !== 'pass') && (broken || results.some(({ status }) => status === 'fail'));
    if (!successor && !checks.head.some(isEdit)) report('removed', 'was removed');
    else if (repair) continue;
    else if (!successor) report('loosened', "may now pass what base's version fails");
    else if (await passesMore(suites, { base: check, head: successor }, before)) {
      report('loosened', "has new code, which passes an output that base's fails");
    }
  }
  return found;
}

/** Code cannot be read for strictness, so it is tried. */
async function passesMore(
  { base, head }: Plan['suites'],
  checks: Sides<Check>,
  before: readonly Measurement[],
): Promise<boolean> {
  if (base.inspector.fingerprintOf?.(checks.base) === head.inspector.fingerprintOf?.(checks.head)) return false;
  const failing = before.filter(({ result }) => result.stopped_at === 'checks');
  const cases = [...new Set([...failing.slice(0, PROBED_CASES), ...before.slice(0, PROBED_CASES)])].map(
    ({ answered }) => answered,
  );
  const probes = cases.flatMap((testCase) => [
    testCase,
    ...SPOILERS.map((spoil) => withAnswer(testCase, { output: spoil(asText(testCase.output)) })),
  ]);
  const outcomes = await Promise.all(
    probes.map((probe) =>
      Promise.all([base.inspector.holds(checks.base, probe), head.inspector.holds(checks.head, probe)]),
    ),
  );
  return outcomes.some(([was, is]) => 'pass' in was && 'pass' in is && !was.pass && is.pass);
}

function* laxerRubric(base: Rubric | undefined, head: Rubric | undefined): Generator<Loosening> {
  if (!base) return;
  if (head && head.pass_threshold < base.pass_threshold) {
    const message = `pass_threshold went from ${base.pass_threshold} to ${head.pass_threshold}.`;
    yield loosening('the pass threshold was lowered', message, 'threshold');
  }
  const known = new Set(base.criteria.map(({ id }) => id));
  // A criterion that is only renamed asks the same question.
  const renamed = (before: Criterion, after: Criterion): boolean =>
    !known.has(after.id) && before.description !== undefined && same({ ...before, id: '' }, { ...after, id: '' });
  for (const before of base.criteria) {
    const { id } = before;
    const after = head?.criteria.find((other) => other.id === id || renamed(before, other));
    if (after) yield* laxerCriterion(before, after);
    else
      yield {
        title: 'a criterion was removed',
        message: `The criterion ${id} was removed.`,
        waiver: { criterion: id },
      };
  }
}

function* laxerCriterion(before: Criterion, after: Criterion): Generator<Loosening> {
  const { id } = before;
  const edit = (key: string, message: string): Loosening =>
    loosening('a criterion was loosened', message, `${key}:${id}`);
  if (floorOf(after) < floorOf(before))
    yield edit('min', `The min of ${id} went from ${before.min} to ${after.min ?? 'none'}.`);
  if (before.critical && !after.critical) yield edit('critical', `${id} is no longer critical.`);
  // Such a weight cannot move a score far enough to break a case, even from the top of its scale to the bottom.
  const negligible = after.weight < LEAST_FLIP && before.weight > 0 && after.weight <= before.weight / 2;
  if (negligible && after.min === undefined)
    yield edit('weight', `With a weight of ${after.weight}, ${id} cannot break a case.`);
}

function floorOf({ min, scale }: Criterion): number {
  const range = parseScale(scale);
  return min === undefined || !range ? 0 : normalise(levelOf(min), range);
}
