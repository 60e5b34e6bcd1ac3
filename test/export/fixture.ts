export const ODD_TEXT = 'Keeps {{name}}, {% tags %}, {#id#}, {{{x}}}, "quotes", \\n and 😀 as text.';

export const RUBRIC = {
  name: 'replies',
  pass_threshold: 0.7,
  criteria: [
    {
      id: 'accuracy',
      weight: 0.5,
      scale: 'likert_1_5',
      description: ODD_TEXT,
      anchors: { 1: 'Contradicts the policy.', 3: 'Omits a condition.', 5: 'States every condition.' },
      steps: ['Find the rule that applies.'],
      min: 3,
    },
    {
      id: 'coverage',
      weight: 0.3,
      scale: 'percentage',
      description: 'How much of the question is answered?',
      anchors: { '0-2': 'None of it.', '3-4': 'A word of it.', '5-74': 'Part of it.', '75-100': 'Nearly all of it.' },
    },
    { id: 'tone', weight: 0.2, scale: 'pass_fail', description: 'Is it courteous?', evidence: ['output'] },
  ],
};

export const FILES = {
  'rubric.yml': RUBRIC,
  'policy.md': 'Returns close after thirty days.',
  'replies.eval.yml': {
    cases: [{ id: 'a', input: 'Can I return it?', output: 'Yes.' }],
    context: ['policy.md'],
    judge: { model: 'gpt-4.1-mini' },
    rubric: 'rubric.yml',
    checks: [{ type: 'no_secrets' }],
  },
};
