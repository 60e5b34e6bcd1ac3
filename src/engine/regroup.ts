// Cases move between suites when one is split or two are merged. Base's cases are regrouped in the same way, so that
// each is still compared with itself.

import { groupBy } from '../core/batch.js';
import { canonical } from '../core/json.js';
import type { Case, Suite } from '../model/suite.js';
import { matchCases, questionOf } from '../plan/match.js';
import { whyNoHome } from '../plan/new-home.js';

export interface Regrouped {
  /** By head's suite. */
  bases: Map<Suite, Suite>;
  /** Those of `gone` whose every case and label has a new home. */
  emptied: Suite[];
  /** By head's suite, why cases that came to it could not be paired. */
  notes: Map<Suite, string>;
}

/** `own` gives each of head's suites its version on base, if it has one. `gone` are base's other suites. */
export function regroup(own: ReadonlyMap<Suite, Suite | undefined>, gone: readonly Suite[]): Regrouped {
  const bases = new Map([...own].filter((entry): entry is [Suite, Suite] => entry[1] !== undefined));
  const notes = new Map<Suite, string>();
  if (own.size + gone.length < 2) return { bases, emptied: [], notes };
  const unmatched = [...own].map(([head, base]) => ({ head, base, ...matchCases(base?.cases ?? [], head.cases, {}) }));
  const leaving = [
    ...unmatched.flatMap(({ base, removed }) => removed.map((testCase) => ({ from: base as Suite, testCase }))),
    ...gone.flatMap((from) => from.cases.map((testCase) => ({ from, testCase }))),
  ];
  if (leaving.length === 0) return { bases, emptied: [], notes };

  const waiting = groupBy(leaving, ({ testCase }) => questionOf(testCase));
  const moved = new Set<Case>();
  for (const { head, added } of unmatched) {
    let base = bases.get(head);
    const arrivals: Case[] = [];
    const ids = new Set(base?.cases.map(({ id }) => id));
    const obstacles = new Map<Suite, string>();
    for (const arrival of added) {
      const alike = (waiting.get(questionOf(arrival)) ?? []).filter(({ testCase }) => !moved.has(testCase));
      const { from, testCase } = alike.find((one) => one.testCase.id === arrival.id) ?? alike[0] ?? {};
      if (!from || !testCase) continue;
      // Labels stay with the suite that they were in, if that is still there.
      base ??= { ...from, cases: [], calibration: gone.includes(from) ? from.calibration : undefined };
      if (!obstacles.has(from)) obstacles.set(from, whyNoHome(from, { base, head }) ?? '');
      if (obstacles.get(from)) {
        notes.set(head, `Cases from ${from.name} count as removed there and new here, since ${obstacles.get(from)}.`);
        continue;
      }
      const id = ids.has(testCase.id) ? `${from.name}/${testCase.id}` : testCase.id;
      arrivals.push({ ...testCase, id });
      ids.add(id);
      moved.add(testCase);
    }
    if (base && arrivals.length > 0) bases.set(head, { ...base, cases: [...base.cases, ...arrivals] });
  }

  const labelsOf = ({ calibration = [] }: Suite): string[] => calibration.map(labelKey);
  const kept = new Set([...own.keys()].flatMap(labelsOf));
  for (const [head, base] of bases) {
    const here = new Set(labelsOf(head));
    const calibration = base.calibration?.filter((label) => here.has(labelKey(label)) || !kept.has(labelKey(label)));
    const cases = base.cases.filter((testCase) => !moved.has(testCase));
    bases.set(head, { ...base, cases, calibration: calibration?.length ? calibration : undefined });
  }
  const emptied = gone.filter(
    (suite) => suite.cases.every((one) => moved.has(one)) && labelsOf(suite).every((label) => kept.has(label)),
  );
  return { bases, emptied, notes };
}

function labelKey({ input, output, labels }: Case): string {
  return canonical([input, output, labels]);
}
