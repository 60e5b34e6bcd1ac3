export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const quality = { id: 'quality', weight: 1, scale: 'likert_1_5', description: 'Is the reply right?' };
export const rubric = { pass_threshold: 0.7, criteria: [quality] };
export const suite = {
  cases: [{ id: 'own', input: 'A question.', output: 'Reply 900, worth 5.' }],
  calibration: 'labelled.jsonl',
  judge: { model: 'first' },
  rubric,
};

/** An output that says which it is, and what a fair judge would give it. */
export const row = (number, worth, labels) => ({
  id: `case-${number}`,
  input: `Question ${number}.`,
  output: `Reply ${number}, worth ${worth}.`,
  labels,
});

/** What a prompt's output says of itself. Anything else is worth 1. */
export function told(prompt) {
  const [, number = -1, worth = 1] = /Reply (\d+), worth (\d+)/.exec(prompt) ?? [];
  return { number: Number(number), worth: Number(worth) };
}

export const fair = ({ prompt }) => told(prompt).worth;
