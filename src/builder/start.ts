import type { Shown } from '../judge/evidence.js';
import type { TextFile } from '../model/suite.js';

/** What the builder page opens with. */
export interface Start {
  /** The rubric, as YAML or JSON. */
  text: string;
  /** The name of the file to download, without its extension. */
  stem: string;
  /** The suite file that holds the rubric, if it is inline. */
  suite?: string;
  /** The case and the context files that the prompt is shown for. */
  sample: Shown;
  context: TextFile[];
}

export const EXAMPLE: Start = {
  text: `name: support-replies
pass_threshold: 0.7
criteria:
  - id: accuracy
    weight: 0.7
    scale: likert_1_5
    description: Does the reply answer the customer's question correctly?
    anchors:
      1: States something false, or answers another question.
      3: Is correct, but leaves out a condition that matters.
      5: Is correct and complete for this customer.
  - id: next_step
    weight: 0.3
    scale: pass_fail
    description: Does the reply tell the customer what to do next?
`,
  stem: 'rubric',
  sample: {
    input: 'Can I return shoes that I bought three weeks ago?',
    output: 'Yes. Unworn shoes can be returned within 30 days. Start the return from your order page.',
  },
  context: [],
};

/** "refunds.eval.yml" gives "refunds.rubric", so that the download is not taken for a suite. */
export function stemOf(name: string, isSuite: boolean): string {
  const stem = name.replace(/(\.eval)?\.[^.]*$/i, '');
  return isSuite ? `${stem}.rubric` : stem;
}
