/** Every rule and its severity. The names are public: they appear in reports and annotations. */
export const RULES = {
  // Files
  'missing-file': 'error',
  'outside-repository': 'error',
  'unreadable-file': 'error',
  syntax: 'error',
  'duplicate-key': 'error',
  'too-large': 'error',
  // Keys and values
  'unknown-key': 'error',
  'missing-key': 'error',
  'invalid-value': 'error',
  'unknown-check': 'error',
  'duplicate-id': 'error',
  // Rubrics
  'weights-sum': 'error',
  'negative-weight': 'error',
  'threshold-range': 'error',
  'unknown-scale': 'error',
  'anchor-off-scale': 'error',
  'overlapping-bands': 'error',
  'score-off-scale': 'error',
  'score-in-text': 'error',
  'ladder-in-pass-fail': 'error',
  'no-anchors': 'warning',
  'sparse-anchors': 'warning',
  'band-gap': 'warning',
  'vague-anchor': 'warning',
  'similar-criteria': 'warning',
  'blind-criterion': 'warning',
  'many-criteria': 'warning',
  // Suites
  'missing-judge': 'error',
  'nothing-to-measure': 'error',
  'no-cases': 'error',
  'unknown-criterion': 'error',
  'waiver-subject': 'error',
  'unknown-column': 'error',
  'unknown-tag': 'warning',
  // Checks and targets
  'invalid-regex': 'error',
  'invalid-json-path': 'error',
  'invalid-schema': 'error',
  'check-needs-field': 'error',
  'unknown-variable': 'error',
  'unknown-schema-keyword': 'warning',
  // Cases
  'missing-input': 'error',
  'missing-output': 'error',
  'conflicting-output': 'error',
  'misspelt-field': 'warning',
  'repeated-input': 'warning',
  'unmatched-output': 'warning',
  'unmeasured-case': 'warning',
  'unknown-label': 'warning',
} as const;

export type Rule = keyof typeof RULES;
