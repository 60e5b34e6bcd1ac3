// When a pull request changes both the outputs and the suite, the outputs must hold up under base's version too.
import { isDeepStrictEqual as same } from 'node:util';
import type { Case } from '../model/suite.js';
import type { Sides } from '../trials/pair.js';
import { Comparison, type Findings, type Resources } from './comparison.js';
import { sameOutput } from './offset.js';
import type { Plan } from './plan.js';
import type { Policy } from './policy.js';
import { sameAnswer } from './version.js';

/** What a target is given of a case. */
const ASKED = ['input', 'vars', 'messages', 'context', 'tags'] as const;
const REMEDY =
  "This was under base's version of the suite. If that can no longer run, add `{ change: scoring, reason: … }` under `accept`.";

/** Undefined where there is nothing more to compare. */
export async function underBaseVersion(
  plan: Plan,
  underHead: Comparison,
  policy: Policy,
  { llm, records }: Resources,
  { allCases }: { allCases?: boolean },
): Promise<Findings | undefined> {
  const { suites, waivers, asBase } = plan;
  if (plan.edited.size === 0 || waivers.covers({ change: 'scoring' })) return undefined;
  // An edit is waived by its name, and base's version then has it too.
  const checksWaived = waivers.items.some(({ kind, name }) => kind === 'change' && /^(check:|schema$)/.test(name));
  const expectedWaived = waivers.covers({ change: 'expected' });

  const [cases, unchanged]: [Sides<Case>[], Sides<Case>[]] = [[], []];
  for (const { match, live, trials } of [...underHead.pairs, ...underHead.unmeasured]) {
    const own = match.cases;
    const reread = asBase?.get(own.base.id) ?? asBase?.get(own.head.id);
    const { checks, expected, expected_any } = own.head;
    const base = { ...own.base, ...(checksWaived && { checks }), ...(expectedWaived && { expected, expected_any }) };
    const sides = { base, head: reread ? { ...reread, id: own.head.id } : own.head };
    // An output that did not change needs no second opinion, and base's version may be the very thing being repaired.
    const sameQuestion = ASKED.every((key) => same(base[key], sides.head[key]));
    (sameAnswer(suites, sides) || (live && sameQuestion && sameOutput(trials[0])) ? unchanged : cases).push(sides);
  }
  if (cases.length === 0) return undefined;

  const base = checksWaived ? { ...suites.base, inspector: suites.head.inspector } : suites.base;
  const comparison = new Comparison({ ...plan, suites: { ...suites, base } }, 'base', policy, { llm, records });
  await comparison.addUnchanged(unchanged);
  await comparison.measure(cases, { sample: '' }, { stopEarly: !allCases });
  const findings = await comparison.weigh();
  const waiver = { change: 'scoring' };
  const errors = findings.errors.map((error) => ({ ...error, message: `${error.message} ${REMEDY}`, waiver }));
  return { ...findings, errors };
}
