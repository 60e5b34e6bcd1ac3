import { isDeepStrictEqual as same } from 'node:util';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { type Fault, faultsOf, reached } from './faults.js';
import { type Loosening, successorsOf } from './loosened.js';
import type { Pair } from './pair.js';
import type { Plan } from './plan.js';
import { type CasePair, sidesIn, type Trials } from './trials.js';

interface LetThrough extends Loosening {
  /** No further trial could change it: the output is saved, and no judge is involved. */
  certain: boolean;
}

/** What an edit to the schema, a check or `expected` adds to a comparison. */
export interface EditedRuler {
  /** Cases that may flip under the new ruler alone, or under the old one alone. */
  extraPairs: CasePair[];
  /** Those under the old ruler, each with the loosening that its flip would prove. */
  doubtful: Map<Pair, Loosening>;
  certain: Loosening[];
}

export function examineEdits(pairs: readonly CasePair[], { base, head, waivers }: Plan, trials: Trials): EditedRuler {
  const edits: EditedRuler = { extraPairs: [], doubtful: new Map(), certain: [] };
  const underOldRuler: CasePair[] = [];
  for (const pair of pairs) {
    const { match, first } = pair;
    if (!base || !first.old) continue;
    if (sidesIn(first, 'lenient').head !== first.head) edits.extraPairs.push(trials.pair(match, first, 'new'));
    const loosening = letThrough(pair, base, head);
    if (!loosening || waivers.covers(loosening.waiver)) continue;
    if (loosening.certain) {
      edits.certain.push(loosening);
      continue;
    }
    const old = trials.pair(match, first, 'old');
    underOldRuler.push(old);
    edits.doubtful.set(old, loosening);
  }
  return { ...edits, extraPairs: [...edits.extraPairs, ...underOldRuler] };
}

/** The edit, if any, that lets this case's changed output pass where base's version of the ruler fails it. */
function letThrough(pair: CasePair, base: PreparedSuite, head: PreparedSuite): LetThrough | undefined {
  const { match, first } = pair;
  const old = first.old?.head.result;
  const now = first.head.result;
  if (old?.verdict !== 'fail' || !outputChanged(pair)) return undefined;

  const successors = successorsOf(
    [...base.suite.checks, ...(match.base.checks ?? [])],
    [...head.suite.checks, ...(match.head.checks ?? [])],
  );
  // A removal is reported as one, whatever the outputs do.
  const escapes = ({ layer, id }: Fault): boolean => {
    if (layer === 'schema') return head.suite.schema !== undefined && reached(now, 'checks');
    const successor = successors.has(id) ? successors.get(id) : id;
    return layer === 'checks' && now.checks.some((check) => check.id === successor && check.status === 'pass');
  };
  const fault = faultsOf(old).find(escapes);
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
