import * as z from 'zod';
import { caseSchema } from './case-schema.js';
import type { Check } from './check.js';
import { criterionSchema, rubricSchema, type TreeNode } from './rubric-schema.js';
import { type SuiteSettings, suiteSchema } from './suite-schema.js';

/** The schemas of all that can hold a check. Checks are defined in a higher layer, which hands these to the loader. */
export interface Schemas {
  check: z.ZodType<Check>;
  criterion: typeof criterionSchema;
  rubric: typeof rubricSchema;
  case: typeof caseSchema;
  suite: typeof suiteSchema;
  /** A suite that may lack `cases`. That is reported on its own, so that the other keys are still linted. */
  suiteDraft: z.ZodType<Partial<SuiteSettings>>;
}

function treeSchema(check: z.ZodType<Check>): z.ZodType<TreeNode> {
  const branch = z.lazy(() => tree);
  const branches = {
    yes: branch.describe('The score, or the next node, when it holds.'),
    no: branch.describe('The score, or the next node, when it does not.'),
  };
  const tree: z.ZodType<TreeNode> = z.union([
    z.number(),
    z.enum(['pass', 'fail']),
    z.strictObject({ ask: z.string().min(1).describe('A yes or no question for the judge.'), ...branches }),
    z.strictObject({ check: check.describe('A deterministic check.'), ...branches }),
  ]);
  return tree;
}

/** `schema` with a stricter version of one key, which keeps its description. */
function narrowed<Schema extends z.ZodObject>(schema: Schema, key: string, stricter: z.ZodType): Schema {
  return schema.extend({ [key]: stricter.describe(schema.shape[key].description) }) as unknown as Schema;
}

export function schemasWith(check: z.ZodType<Check>): Schemas {
  const criterion = narrowed(criterionSchema, 'tree', treeSchema(check).optional());
  const suite = narrowed(suiteSchema, 'checks', z.array(check).default([]));
  return {
    check,
    criterion,
    rubric: narrowed(rubricSchema, 'criteria', z.array(criterion).min(1)),
    case: narrowed(caseSchema, 'checks', z.array(check).optional()),
    suite,
    suiteDraft: suite.partial({ cases: true }),
  };
}
