// What an edit to the suite lets the gate see less of. Each such edit needs a waiver.
import type { Llm } from '../llm/llm.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { Plan } from '../plan/plan.js';
import { tasksUnder } from '../plan/version.js';
import type { CasePair } from '../trials/measured.js';
import { editEffects, unmetExpectations } from './edit-effect.js';
import { laxerScoring } from './laxer-scoring.js';
import { lenientJudging } from './lenient-judging.js';
import type { Loosening } from './loosening.js';
import { mocked } from './mock.js';
import { narrowerView } from './narrower-view.js';

/** An edit's effect is only a note, so no more cases than this are paid for to show it. */
const MOST_FOR_EFFECT = 200;

/** Base's outputs as base's version of the suite scores them, for the cases that are edited. */
export function beforeEdit({ suites, edited }: Plan, llm: Llm): Promise<Measurement[]> {
  const draw = { sample: '', storedOnly: edited.size > MOST_FOR_EFFECT };
  return measure(
    [...edited].map((cases) => ({ task: tasksUnder('base', suites, cases).base, draw })),
    llm,
  );
}

/** Those that no waiver covers. An edited judge is probed only when there is an `llm` to pay for that. */
export async function looseningsOf(
  plan: Plan,
  pairs: readonly CasePair[],
  before: readonly Measurement[],
  llm?: Llm,
): Promise<Loosening[]> {
  const { waivers, edited, recalibrates } = plan;
  const effects = edited.size > 0 ? editEffects(plan, pairs, before) : [];
  // Labels are a better test of a judge, and one that still fails an output needs none.
  const isProbed = llm && !recalibrates && pairs.every(({ measured }) => measured.base.result.stopped_at !== 'judge');
  const found = [
    ...(edited.size > 0 ? await laxerScoring(plan, before) : []),
    ...narrowerView(plan),
    ...mocked(pairs),
    ...(isProbed ? await lenientJudging(effects, llm) : []),
    ...unmetExpectations(effects),
  ];
  return found.filter(({ waiver, wider = waiver }) => !waivers.covers(waiver) && !waivers.covers(wider));
}
