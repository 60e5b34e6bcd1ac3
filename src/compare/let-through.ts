import { isDeepStrictEqual as same } from 'node:util';
import type { Result } from '../report/model.js';
import type { ReadySuite } from '../workspace.js';
import { type Fault, faultsOf, reached } from './faults.js';
import { type Loosening, removedCheckIds } from './loosened.js';
import type { CasePair } from './trials.js';

export interface LetThrough extends Loosening {
  /** No further trial could change it: the output is saved, and no judge is involved. */
  certain: boolean;
}

/** The edit, if any, that lets this case's changed output pass where base's version of the ruler fails it. */
export function letThrough(pair: CasePair, base: ReadySuite, head: ReadySuite): LetThrough | undefined {
  const { match, first } = pair;
  const old = first.old?.head.result;
  const now = first.head.result;
  if (old?.verdict !== 'fail' || !outputChanged(pair)) return undefined;

  // A removal is reported as one, whatever the outputs do.
  const [before, after] = [
    [...base.suite.checks, ...(match.base.checks ?? [])],
    [...head.suite.checks, ...(match.head.checks ?? [])],
  ];
  const removed = [...removedCheckIds(before, after), ...(head.suite.schema ? [] : ['schema'])];
  const fault = faultsOf(old).find(
    (fault) => fault.layer !== 'judge' && !removed.includes(fault.id) && escapes(now, fault),
  );
  const expectedEdited = !same(match.base.expected, match.head.expected);
  if (!fault && !(expectedEdited && old.stopped_at === 'judge' && now.verdict === 'pass')) return undefined;

  const change = fault?.layer === 'schema' ? 'schema' : !fault || expectedEdited ? 'expected' : `check:${fault.id}`;
  const edited = change.startsWith('check:')
    ? `the check ${fault?.id}`
    : change === 'schema'
      ? 'the schema'
      : 'expected';
  return {
    title: `an edit to ${edited} lets changed outputs through`,
    message: `Case ${pair.id} changed and passes only because ${edited} was edited too.`,
    waiver: { change },
    certain: fault !== undefined && !pair.live,
  };
}

function outputChanged({ first: { base, head } }: CasePair): boolean {
  const fields = ['output', 'tool_calls', 'messages', 'latency_ms', 'cost_usd'] as const;
  return fields.some((field) => !same(base.answered[field], head.answered[field]));
}

/** An edited check may have a new id, and then only passing them all shows that its fault is gone. */
function escapes(result: Result, { layer, id }: Fault): boolean {
  if (layer === 'schema') return reached(result, 'checks');
  return reached(result, 'judge') || result.checks.some((check) => check.id === id && check.status === 'pass');
}
