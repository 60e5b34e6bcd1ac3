import type { BaseRecords } from '../base/records.js';
import type { Llm } from '../llm/llm.js';
import type { Plan } from '../plan/plan.js';
import type { Policy } from '../plan/policy.js';

/** What one suite's contrasts are made with. */
export interface Setting {
  plan: Plan;
  policy: Policy;
  llm: Llm;
  records: BaseRecords;
}
