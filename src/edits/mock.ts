import type { CallSummary } from '../model/calls.js';
import { answeredCalls, type CasePair } from '../trials/measured.js';
import { type Loosening, loosening } from './loosening.js';

/** Untied calls that both sides make alike, such as those that build an index, answer no case. */
function callsModel(own?: CallSummary, other?: CallSummary): boolean {
  return own !== undefined && (own.requests.length > 0 || own.untied !== other?.untied);
}

/** A mock is known by what it does: base called a model, and head's program calls none. */
export function mocked(pairs: readonly CasePair[]): Loosening[] {
  const calls = answeredCalls(pairs);
  if (!calls.some(({ base, head }) => callsModel(base, head))) return [];
  if (calls.some(({ base, head }) => callsModel(head, base))) return [];
  const message =
    'Base called a model, and head was seen to call none. If a mock or saved replies now answer, the gate no longer tests the model.';
  return [loosening('the target no longer calls its model', message, 'target')];
}
