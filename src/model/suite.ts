import type { KeyPath, Position } from '../core/problem.js';
import type { Source } from '../repo/source.js';
import type { CallSummary } from './calls.js';
import type { CaseFields } from './case-schema.js';
import type { LoggedCall } from './message.js';
import { FIGURE_FIELDS, type Figures } from './metric.js';
import type { Rubric } from './rubric-schema.js';
import type { Columns, SuiteSettings } from './suite-schema.js';
import type { User } from './user-schema.js';

/** What the application gave for a case, whether it was saved in a file or a target has just made it. */
export interface Answer extends Figures, Pick<CaseFields, 'output' | 'error' | 'messages' | 'context'> {
  tool_calls?: LoggedCall[];
  /** Whatever else a target says of its answer, for custom checks. The judge never sees it. */
  metadata?: Record<string, unknown>;
  /** The model that answered, if the target said. */
  model?: string;
  /** What the gate saw of the model calls that made it. */
  calls?: CallSummary;
}

/** Every field of an answer. */
export const ANSWER_FIELDS = ['output', 'error', 'messages', 'tool_calls', 'context', ...FIGURE_FIELDS] as const;

export interface Case extends Answer, Pick<CaseFields, 'expected' | 'tags' | 'checks' | 'criteria'> {
  id: string;
  input: unknown;
  /** `expected` is a list, any item of which is right. */
  expected_any?: true;
  /** Other reference columns, such as `reference_contexts`. Checks see them, and the target never does. */
  references?: Record<string, unknown>;
  /** Criterion id to a raw score, and `verdict` to 1 (pass) or 0 (fail). A mean of several may be fractional. */
  labels?: Record<string, number>;
  /** It replaces the suite's. */
  rubric?: Rubric;
  /** From the suite: all that the assistant did is graded, and not only its last answer. */
  grade?: 'conversation';
  /** Who talks with the target. The `input` is then the scenario, or else the user's first words. */
  user?: User;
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

export interface Reading {
  cases?: string[];
  outputs?: string[];
  columns?: Columns;
}

/** A suite with its files read. Saved outputs are already joined to their cases. */
export interface Suite
  extends Pick<SuiteSettings, 'columns' | 'judge' | 'checks' | 'target' | 'candidates' | 'gate' | 'accept'> {
  name: string;
  /** Relative to the repository, as is `folder`, which the suite's own paths start from. */
  file: string;
  folder: string;
  source: Source;
  cases: Case[];
  /** The keys that say where the cases and outputs are, as written. Inline cases and outputs are left out. */
  reading?: Reading;
  context: TextFile[];
  rubric?: Rubric;
  /** The output's JSON Schema, and the file that its relative `$ref`s start from. */
  schema?: { path: string; document: unknown };
  calibration?: Case[];
  /** Where a key of the suite is written, following `rubric` into its own file. */
  locate(path: KeyPath): Position;
}
