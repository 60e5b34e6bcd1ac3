/** An edit whose undoing is proven to bring cases back. */
export interface Cause {
  file: string;
  /** In head's file. For lines that were only removed, the line that now stands in their place. */
  line: number;
  /** The ids of the cases that it accounts for, among those that were run again. */
  cases: string[];
  /** The lines that the edit removed and added. Both are empty for a file that is not text. */
  base_lines: string;
  head_lines: string;
  /** Set where the edit adds or deletes the whole file. */
  whole_file?: 'added' | 'deleted';
}

/** What `blame` adds to a suite's report. */
export interface Blame {
  causes?: Cause[];
  /** Why no edit is named, or what the named edits leave unexplained. */
  causes_note?: string;
}
