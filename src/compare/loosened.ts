import { isDeepStrictEqual as same } from 'node:util';
import { checkIds } from '../checks/check-id.js';
import { asText, count, list } from '../core/text.js';
import type { Check } from '../model/check.js';
import { CASE_CRITERIA, type SuggestedWaiver } from '../model/report.js';
import type { Criterion, Rubric } from '../model/rubric-schema.js';
import { levelOf, normalise, parseScale } from '../model/scale.js';
import type { Suite } from '../model/suite.js';
import type { Match, Matching } from './match.js';
import { laxerSettings } from './policy.js';

/** An edit that makes the gate easier to pass. */
export interface Loosening {
  title: string;
  message: string;
  waiver: SuggestedWaiver;
  /** A wider waiver that covers it too. */
  wider?: SuggestedWaiver;
}

/** The loosenings that show in the files themselves. Those that need outputs to show are in edited-ruler.ts. */
export function findLoosenings(base: Suite, head: Suite, { matches, removed }: Matching): Loosening[] {
  const inEveryCase = (check: Check): boolean =>
    head.cases.every(({ checks }) => checks?.some((own) => same(own, check)));
  const notMoved = base.checks.filter((check) => !inEveryCase(check));
  const found = [...rubricLoosenings(base.rubric, head.rubric), ...removedChecks(notMoved, head.checks)];
  if (base.schema && !head.schema) {
    found.push({
      title: 'the schema was removed',
      message: 'The output schema was removed.',
      waiver: { change: 'schema' },
    });
  }
  for (const setting of laxerSettings(base.gate, head.gate, matches.length)) {
    const [before, after] = [base, head].map(({ gate }) => asText(gate[setting] ?? 'unset'));
    const message = `gate.${setting} went from ${before} to ${after}.`;
    found.push({ title: 'the gate was loosened', message, waiver: { change: 'gate' } });
  }
  const ownRulers = matches.flatMap((match) =>
    ownRulerLoosenings(base, head, match).map(({ title, message, waiver }) => ({
      title,
      message: `Case ${match.head.id}: ${message}`,
      waiver: { case: match.head.id },
      wider: waiver,
    })),
  );
  const cases = removed.map(({ id }) => ({
    title: 'cases were removed',
    message: `Case ${id} was removed.`,
    waiver: { case: id },
  }));
  return [...found, ...ownRulers, ...cases];
}

/**
 * The id on head of each of base's checks, or undefined for one that was removed. An edit can change a check's id,
 * so a new check of the same type is taken to be the old one edited.
 */
export function successorsOf(base: readonly Check[], head: readonly Check[]): Map<string, string | undefined> {
  const [baseIds, headIds] = [checkIds(base), checkIds(head)];
  const newChecks = headIds
    .map((id, index) => ({ id, type: head[index]?.type }))
    .filter(({ id }) => !baseIds.includes(id));
  const successor = (id: string, index: number): string | undefined => {
    if (headIds.includes(id)) return id;
    const found = newChecks.findIndex(({ type }) => type === base[index]?.type);
    return found < 0 ? undefined : newChecks.splice(found, 1)[0]?.id;
  };
  return new Map(baseIds.map((id, index) => [id, successor(id, index)]));
}

function removedChecks(base: readonly Check[], head: readonly Check[]): Loosening[] {
  const removed = [...successorsOf(base, head)].filter(([, successor]) => successor === undefined);
  return removed.map(([id]) => ({
    title: 'a check was removed',
    message: `The check ${id} was removed.`,
    waiver: { change: `check:${id}` },
  }));
}

function rubricLoosenings(base: Rubric | undefined, head: Rubric | undefined): Loosening[] {
  if (!base) return [];
  const found: Loosening[] = [];
  if (head && head.pass_threshold < base.pass_threshold) {
    const message = `pass_threshold went from ${base.pass_threshold} to ${head.pass_threshold}.`;
    found.push({ title: 'the pass threshold was lowered', message, waiver: { change: 'threshold' } });
  }
  for (const before of base.criteria) {
    const { id } = before;
    const after = head?.criteria.find((criterion) => criterion.id === id);
    if (!after) {
      found.push({
        title: 'a criterion was removed',
        message: `The criterion ${id} was removed.`,
        waiver: { criterion: id },
      });
    } else if (floorOf(after) < floorOf(before)) {
      const message = `The min of ${id} went from ${before.min} to ${after.min ?? 'none'}.`;
      found.push({ title: 'a minimum was lowered', message, waiver: { change: `min:${id}` } });
    }
  }
  return found;
}

function floorOf({ min, scale }: Criterion): number {
  const range = parseScale(scale);
  return min === undefined || !range ? 0 : normalise(levelOf(min), range);
}

function ownRulerLoosenings(baseSuite: Suite, headSuite: Suite, { base, head }: Match): Loosening[] {
  const found: Loosening[] = [];
  if (base.rubric || head.rubric) {
    found.push(...rubricLoosenings(base.rubric ?? baseSuite.rubric, head.rubric ?? headSuite.rubric));
  }
  if (base.checks && !same(base.checks, head.checks)) {
    const movedToSuite = headSuite.checks.filter((check) => !baseSuite.checks.some((old) => same(old, check)));
    found.push(...removedChecks(base.checks, [...(head.checks ?? []), ...movedToSuite]));
  }
  const fewer = (base.criteria?.length ?? 0) - (head.criteria?.length ?? 0);
  if (fewer > 0) {
    const gone = (base.criteria ?? []).filter((sentence) => !head.criteria?.includes(sentence));
    const message = `it has ${count(fewer, 'criterion', 'criteria')} fewer, without ${list(
      gone.map((text) => `"${text}"`),
      2,
    )}.`;
    found.push({ title: 'a criterion was removed', message, waiver: { criterion: CASE_CRITERIA } });
  }
  return found;
}
