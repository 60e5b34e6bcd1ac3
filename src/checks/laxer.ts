import type { Check } from '../model/check.js';
import type { Case } from '../model/suite.js';
import { definitionOf, isCritical } from './check-schema.js';
import { schemaAsStrict } from './schema-strictness.js';
import { always, keysAsStrict } from './strictness.js';

/**
 * Whether head's version of a check could pass an output that base's fails. Any edit that is not provably as strict
 * counts. The files that a check reads are not looked at: `Inspector.fingerprintOf` covers them.
 */
export function laxer(base: Check, head: Check): boolean {
  if (base.type !== head.type || Boolean(base.not) !== Boolean(head.not)) return true;
  if (isCritical(base) && !isCritical(head)) return true;
  const { asStrict, normalise = (check): object => check } = definitionOf(base);
  // Under `not`, the version that holds more often is the one that passes less.
  const [now, before] = base.not ? [base, head] : [head, base];
  const rules = { ...asStrict, id: always, not: always, critical: always };
  return !keysAsStrict(normalise(now), normalise(before), rules);
}

/** Whether an edit to a case loosens a check that takes its tool calls from a column of the case. */
export function laxerOnCase(check: Check, base: Case, head: Case): boolean {
  const [before = [], after = []] = [base, head].map((testCase) => definitionOf(check).speltOut?.(check, testCase));
  const loses = (from: Check[], to: Check[], lost: typeof laxer): boolean =>
    from.some((one) => to.every((other) => lost(one, other)));
  // Under `not`, only one of the checks has to fail, so each one that is added lets more through.
  return check.not ? loses(after, before, (now, old) => laxer(old, now)) : loses(before, after, laxer);
}

/** The same for an output schema, given each side's `Inspector.schemas`: the schema, then the files it refers to. */
export function laxerSchema(base: readonly unknown[], head: readonly unknown[]): boolean {
  return base.length > 0 && !schemaAsStrict(head, base);
}

/** How an edit to a case, or to its suite's `grade` or `user`, leaves part of a conversation ungraded. */
export function shorterConversation({ grade, user: before }: Case, head: Case): string | undefined {
  if (grade && !head.grade) return 'Only the last answer is now graded, and not the whole conversation.';
  if (!before) return undefined;
  if (!head.user) return 'The suite no longer has a "user", so the target answers only once.';
  const [was, is] = [before.simulated?.max_turns, head.user.simulated?.max_turns];
  if (was && is && is < was) return `user.max_turns went from ${was} to ${is}.`;
  if (was && !is) return `Case ${head.id} no longer has a "scenario".`;
  return head.user.turns.length < before.turns.length ? `Case ${head.id} has fewer "user_turns".` : undefined;
}
