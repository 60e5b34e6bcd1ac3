import * as z from 'zod';
import type { Check } from '../model/check.js';
import { schemasWith } from '../model/schemas.js';
import type { Definition } from './definition.js';
import { AGENT_CHECKS } from './kinds/agent.js';
import { BUDGET_CHECKS } from './kinds/budget.js';
import { CUSTOM_CHECKS } from './kinds/custom.js';
import { POLICY_CHECKS } from './kinds/policy.js';
import { RETRIEVAL_CHECKS } from './kinds/retrieval.js';
import { TEXT_CHECKS } from './kinds/text.js';
import { VALUE_CHECKS } from './kinds/value.js';
import { respell } from './spellings.js';

/** Every type of check. A new one is a file in kinds/ and a line here. */
export const DEFINITIONS: readonly Definition[] = [
  ...TEXT_CHECKS,
  ...VALUE_CHECKS,
  ...BUDGET_CHECKS,
  ...AGENT_CHECKS,
  ...POLICY_CHECKS,
  ...RETRIEVAL_CHECKS,
  ...CUSTOM_CHECKS,
];

const BY_TYPE: ReadonlyMap<string, Definition> = new Map(
  DEFINITIONS.map((definition) => [definition.type, definition]),
);

/** For a check that `checkSchema` has accepted. */
export function definitionOf({ type }: Check): Definition {
  const definition = BY_TYPE.get(type);
  if (!definition) throw new TypeError(`"${type}" is no type of check`);
  return definition;
}

export function isCritical(check: Check): boolean {
  return check.critical ?? definitionOf(check).critical ?? false;
}

const schemas = DEFINITIONS.map(({ schema }) => schema) as [Definition['schema']];
export const checkSchema = z.preprocess(respell, z.discriminatedUnion('type', schemas));

/** What the loader parses suites, rubrics and cases with. */
export const SCHEMAS = schemasWith(checkSchema);
