// When a pull request changes both the outputs and the suite, the outputs must hold up under base's version too.

import { isDeepStrictEqual as same } from 'node:util';
import type { Case } from '../model/suite.js';
import { sameAnswer } from '../plan/version.js';
import { type Sides, sameOutput } from '../trials/pair.js';
import { type Comparison, compare } from './comparison.js';
import { firstTrials } from './first-trials.js';
import type { Setting } from './setting.js';

/** What a target is given of a case. */
const ASKED = ['input', 'vars', 'messages', 'context', 'tags', 'user'] as const;
const REMEDY =
  "This was under base's version of the suite. If that can no longer run, add `{ change: scoring, reason: … }` under `accept`.";

/** Undefined where there is nothing more to compare. */
export async function underBaseVersion(
  setting: Setting,
  underHead: Comparison,
  allCases?: boolean,
): Promise<Comparison | undefined> {
  const { plan } = setting;
  const { suites, waivers, asBase } = plan;
  if (plan.edited.size === 0 || waivers.covers({ change: 'scoring' })) return undefined;
  // An edit is waived by its name, and base's version then has it too.
  const checksWaived = waivers.items.some(({ kind, name }) => kind === 'change' && /^(check:|schema$)/.test(name));
  const expectedWaived = waivers.covers({ change: 'expected' });

  const [cases, unchanged]: [Sides<Case>[], Sides<Case>[]] = [[], []];
  for (const { match, live, first } of [...underHead.pairs, ...underHead.unmeasured]) {
    const own = match.cases;
    const reread = asBase?.get(own.base.id) ?? asBase?.get(own.head.id);
    const { checks, expected, expected_any } = own.head;
    const base = { ...own.base, ...(checksWaived && { checks }), ...(expectedWaived && { expected, expected_any }) };
    const sides = { base, head: reread ? { ...reread, id: own.head.id } : own.head };
    // An output that did not change needs no second opinion, and base's version may be the very thing being repaired.
    const sameQuestion = ASKED.every((key) => same(base[key], sides.head[key]));
    (sameAnswer(suites, sides) || (live && sameQuestion && sameOutput(first)) ? unchanged : cases).push(sides);
  }
  if (cases.length === 0) return undefined;

  const base = checksWaived ? { ...suites.base, inspector: suites.head.inspector } : suites.base;
  const own = { ...setting, plan: { ...plan, suites: { ...suites, base } } };
  const request = { version: 'base', cases, unchanged, draw: { sample: '' }, stopEarly: !allCases } as const;
  const comparison = await compare(own, await firstTrials(own, request));
  const waiver = { change: 'scoring' };
  const errors = comparison.errors.map((error) => ({ ...error, message: `${error.message} ${REMEDY}`, waiver }));
  return { ...comparison, errors };
}
