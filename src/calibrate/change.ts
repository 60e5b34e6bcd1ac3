import type { Llm } from '../llm/llm.js';
import type { SuiteReport } from '../report/model.js';
import type { ReadySuite } from '../workspace.js';
import type { AgreementChange } from './model.js';

export async function compareAgreement(
  _base: ReadySuite,
  _head: ReadySuite,
  _llm: Llm,
  _alpha: number,
): Promise<{ agreement?: AgreementChange; errors: SuiteReport['errors'] }> {
  return { errors: [] };
}
