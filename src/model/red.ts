// Everything that can turn a check red. The table in docs/verdict.md has the same rows.

/** Something is shown to be worse. `decide` has a function for each. */
export const BLOCKING_RULES = ['flips', 'drop', 'metric', 'floor', 'loosened', 'agreement'] as const;
export type BlockingRule = (typeof BLOCKING_RULES)[number];

/** There is no verdict, in the words of the headline. An error with no title is a call that failed after its retries. */
export const NO_VERDICT_TITLES = [
  'the target crashed',
  'a key is missing',
  'a content filter refused a case',
  'a content filter refuses most cases',
  'the cases are not committed',
  'base cannot be loaded',
  'base cannot run',
  "base's answer cannot be checked",
  'both sides have one address',
  'the base branch has no record',
  'base no longer does what was recorded',
  'every case scores 0 on both sides',
  'every case gets the same failing output',
  'a limit cannot be checked',
  'the judge lacks its evidence',
] as const;
export type NoVerdictTitle = (typeof NO_VERDICT_TITLES)[number];
