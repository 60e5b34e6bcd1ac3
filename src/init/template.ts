export const TEMPLATE_NAMES = ['support', 'rag', 'summaries', 'extraction', 'agent'] as const;
export type TemplateName = (typeof TEMPLATE_NAMES)[number];

export interface Template {
  /** The suite's YAML, less the keys that every template shares: `cases`, `judge` and the commented `target`. */
  suite: string;
  /** A YAML list. Every sample is meant to pass. */
  cases: string;
  needsJudge: boolean;
  /** Other files that the suite names. */
  files?: Record<string, string>;
}

/** Written into new suites that are given no model. A suite always names its own, so this is no default at run time. */
export const STARTER_MODEL = 'gpt-6-luna';
