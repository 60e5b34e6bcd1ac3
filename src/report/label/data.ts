import type { Result } from '../../model/report.js';
import type { Criterion } from '../../model/rubric-schema.js';
import type { Evidence, LabelHome, LabelRow } from './label-file.js';

/** One output to label. */
export interface LabelItem {
  caseId: string;
  evidence: Evidence;
  /** All that the assistant did is to be labelled, and not only the output. */
  grade?: 'conversation';
  /** What goes in the file, once it has labels. */
  row: LabelRow;
  criteria: Criterion[];
  /** The case's own sentences, which must each hold. They bear on the verdict, and take no label. */
  sentences: string[];
  /** Missing where the judge failed. */
  judged?: Pick<Result, 'verdict' | 'score' | 'reason' | 'criteria'>;
}

export interface LabelPage {
  suite: { name: string; file: string };
  home: LabelHome;
  /** The suite's `context` files, which the judge reads too. */
  documents: { path: string; text: string }[];
  items: LabelItem[];
  /** The rows that the suite's file of labels already has, so that the download can replace it. */
  earlier: LabelRow[];
}
