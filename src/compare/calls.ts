// What the two sides of a program sent their model.
import { firstDifference } from '../calls/difference.js';
import type { Outlines } from '../calls/outlines.js';
import type { CallSummary, CallsReport, ChangedPart } from '../model/calls.js';
import type { CaseReport } from '../model/report.js';
import type { Case } from '../model/suite.js';
import type { Plan } from '../plan/plan.js';
import { answeredCalls, type CasePair } from '../trials/measured.js';
import type { Sides } from '../trials/pair.js';

const MOST_PARTS = 20;
/** A message that is not the instructions may hold an earlier reply. */
const LATER_MESSAGE = /^message \d+(?!\d| \((system|developer)\))/;

function isSame(base?: CallSummary, head?: CallSummary): boolean {
  const sent = (calls?: CallSummary): string => `${calls?.untied} ${calls?.requests.toSorted()}`;
  return sent(base) === sent(head);
}

/** Runs the case again on stored replies, for the text of its requests, and to see whether they stay the same. */
async function explain(
  testCase: Case,
  calls: Sides<CallSummary>,
  { suites }: Plan,
  outlines: Outlines,
): Promise<Pick<CallsReport, 'difference' | 'varies'>> {
  const lists = { base: outlines.requestsIn(calls.base), head: outlines.requestsIn(calls.head) };
  const { id } = testCase;
  const unseen = firstDifference(lists.base, lists.head, outlines)?.unseen;
  if (!unseen) return {};

  let varying: ChangedPart[] | undefined;
  // A call that goes direct would be made, and paid for, again.
  const mayRehearse = [calls.base, calls.head].every(({ limit }) => limit?.cause !== 'connection');
  for (const side of ['head', 'base'] as const) {
    const isWanted = mayRehearse && (side === 'head' || unseen.includes(side));
    const again = isWanted ? await suites[side].target?.rehearse?.(testCase) : undefined;
    if (!again?.some((hash) => !lists[side].includes(hash))) continue;
    varying ??= firstDifference(lists[side], again, outlines)?.parts;
    if (unseen.includes(side)) lists[side] = again;
  }

  const found = firstDifference(lists.base, lists.head, outlines);
  const request = calls.head.untied ? undefined : found?.request;
  // Without replay the two sides got different replies, and so differ in every later message.
  const isTelling = ({ part }: ChangedPart): boolean =>
    (!!calls.base.sent && !!calls.head.sent) || request === 1 || !LATER_MESSAGE.test(part);
  const parts = found?.parts.filter(isTelling).slice(0, MOST_PARTS) ?? [];
  return {
    ...(parts.length > 0 && { difference: { id, request, parts } }),
    ...(varying && { varies: { id, parts: varying.slice(0, MOST_PARTS) } }),
  };
}

/** Undefined unless head is a changed program. The difference is that of a case which broke, if one did. */
export async function describeCalls(
  plan: Plan,
  all: readonly CasePair[],
  cases: readonly CaseReport[],
  outlines: Outlines,
): Promise<CallsReport | undefined> {
  const broke = new Set(cases.flatMap(({ id, change }) => (change === 'regressed' ? id : [])));
  const pairs = answeredCalls(all).sort((a, b) => Number(broke.has(b.testCase.id)) - Number(broke.has(a.testCase.id)));
  if (pairs.length === 0) return undefined;
  const compared = pairs.flatMap(({ testCase, base, head }) => (base && head ? { testCase, base, head } : []));
  const [first, ...others] = compared.filter(({ base, head }) => !isSame(base, head));
  // One side's calls alone show nothing, and are no sign that calls go unseen.
  if (compared.length === 0 && pairs.some(({ base, head }) => base || head)) return undefined;
  return {
    compared: compared.length,
    same: compared.length - others.length - Number(first !== undefined),
    limit: compared.find(({ head }) => head.limit)?.head.limit,
    ...(first && (await explain(first.testCase, first, plan, outlines))),
  };
}
