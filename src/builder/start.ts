import type { Shown } from '../judge/evidence.js';
import type { ExportedSuite } from '../load/export/exported.js';

/** A file as the builder page opens it. */
export interface Start {
  /** With its extension, and no folder. */
  name: string;
  /** A rubric or a whole suite, as YAML or JSON. */
  text: string;
  /** The case that the prompt is shown for. */
  sample?: Shown;
  /** What the command read from the suite's other files, which the page cannot reach. */
  suite?: ExportedSuite;
}

export const BLANK: Start = { name: 'rubric.yml', text: 'pass_threshold: 0.7\n' };

export const EXAMPLE: Start = {
  name: 'rubric.yml',
  text: `name: support-replies
pass_threshold: 0.7
criteria:
  - id: accuracy
    weight: 0.5
    scale: likert_1_5
    description: Does the reply answer the customer's question correctly?
    anchors:
      1: States something false, or answers another question.
      3: Is correct, but leaves out a condition that matters.
      5: Is correct and complete for this customer.
  - id: clarity
    weight: 0.3
    scale: likert_1_5
    description: Is it easy to follow?
    anchors:
      1: The answer cannot be found in it.
      3: The answer is there, among jargon or padding.
      5: The answer comes first, in plain words.
  - id: next_step
    weight: 0.2
    scale: pass_fail
    description: Does the reply tell the customer what to do next?
`,
};

export const EXAMPLE_CASE: Shown = {
  input: 'Can I return shoes that I bought three weeks ago?',
  output: 'Yes. Unworn shoes can be returned within 30 days. Start the return from your order page.',
};
