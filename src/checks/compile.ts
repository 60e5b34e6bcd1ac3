import type { Source } from '../repo/source.js';
import * as agent from './agent-checks.js';
import type { Check } from './check-schema.js';
import type { CustomCheck } from './custom.js';
import type { Detector } from './masking.js';
import { policy } from './policy.js';
import type { Test } from './test.js';
import * as text from './text-checks.js';
import * as value from './value-checks.js';

/** Makes a built-in check ready to run. Throws `BadSetting` for one that cannot work. `file` holds the check. */
export async function compileTest(
  check: Exclude<Check, CustomCheck>,
  detectors: readonly Detector[],
  { source, file }: { source: Source; file: string },
): Promise<Test> {
  switch (check.type) {
    case 'equals':
      return text.equals(check);
    case 'contains':
      return text.contains(check);
    case 'starts_with':
    case 'ends_with':
      return text.edge(check);
    case 'regex':
      return text.regex(check);
    case 'length':
      return text.length(check);
    case 'edit_distance':
      return text.editDistance(check);
    case 'fields_equal':
      return value.fieldsEqual(check);
    case 'json_path':
      return value.jsonPath(check);
    case 'numeric':
      return value.numeric(check);
    case 'latency':
      return value.budget('latency_ms', check.max_ms);
    case 'cost':
      return value.budget('cost_usd', check.max_usd);
    case 'is_json':
    case 'contains_json': {
      const { compileSchema } = await import('./json-schema.js');
      const schema = check.schema && (await compileSchema(source, { path: file, document: check.schema }));
      return check.type === 'is_json' ? value.isJson(schema?.test) : value.containsJson(schema?.test);
    }
    case 'required_tools':
      return agent.requiredTools(check);
    case 'forbidden_tools':
      return agent.forbiddenTools(check);
    case 'tool_arguments':
      return agent.toolArguments(check);
    case 'tool_order':
      return agent.toolOrder(check);
    case 'max_steps':
      return agent.maxSteps(check);
    case 'no_repeated_calls':
      return agent.noRepeatedCalls(check);
    case 'no_secrets':
    case 'no_pii':
    case 'forbidden_phrases':
      return policy(check, detectors);
  }
}
