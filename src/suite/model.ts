import type { Check } from '../checks/check-schema.js';
import type { JudgeSettings } from '../judge/judge-schema.js';
import type { KeyPath, Position } from '../lint/problem.js';
import type { Source } from '../source/source.js';
import type { TargetSettings } from '../target/target-schema.js';
import type { Gate, Waiver } from './gate-schema.js';
import type { Rubric } from './rubric-schema.js';
import type { Columns } from './suite-schema.js';

/** What the application gave for a case, whether it was saved in a file or a target has just made it. */
export interface Answer {
  /** Text or any JSON value. */
  output?: unknown;
  /** Recorded in a file: no output arrived. That is data, and the case fails. */
  error?: string;
  /** OpenAI-style, as logged. */
  messages?: Record<string, unknown>[];
  tool_calls?: Record<string, unknown>[];
  /** Passages that belong to this case, such as retrieved ones. */
  context?: string[];
  latency_ms?: number;
  cost_usd?: number;
}

export interface Case extends Answer {
  id: string;
  input: unknown;
  expected?: unknown;
  tags?: string[];
  /** Criterion id to a raw score, and `verdict` to 1 (pass) or 0 (fail). A mean of several may be fractional. */
  labels?: Record<string, number>;
  /** The case's own ruler. */
  checks?: Check[];
  rubric?: Rubric;
  criteria?: string[];
  /** Every other field, kept as variables for the target. */
  vars?: Record<string, unknown>;
  /** Where the case is written. */
  at: Position;
}

export interface TextFile {
  /** Relative to the repository. */
  path: string;
  text: string;
}

/** A suite with its files read. Saved outputs are already joined to their cases. */
export interface Suite {
  name: string;
  /** Relative to the repository, as is `folder`, which the suite's own paths start from. */
  file: string;
  folder: string;
  source: Source;
  cases: Case[];
  columns?: Columns;
  context: TextFile[];
  judge?: JudgeSettings;
  rubric?: Rubric;
  /** The output's JSON Schema, and the file that its relative `$ref`s start from. */
  schema?: { path: string; document: unknown };
  checks: Check[];
  target?: TargetSettings;
  calibration?: Case[];
  gate: Gate;
  accept: Waiver[];
  /** Where a key of the suite is written, following `rubric` into its own file. */
  locate(path: KeyPath): Position;
}
