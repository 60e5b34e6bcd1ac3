// Pure, like score.ts, so that the rubric builder can run both in a browser.

/** How `raw` was reached: weighted by the score token's probabilities, as the mean of samples, or as the judge chose. */
type Method = 'weighted' | 'averaged' | 'chosen';

export interface Scored {
  /** The score that the judge wrote; of several samples, the median. */
  chosen: number;
  raw: number;
  reason: string;
  /** In a conversation that is graded whole: the turn that cost the points. */
  turn?: number;
  method: Method;
}

export interface Judgement {
  criteria: Record<string, Scored>;
  /** The model that really answered. */
  model: string;
}

/** The most refined of the methods that the criteria were scored by. */
export function methodOf({ criteria }: Judgement): Method {
  const used = Object.values(criteria).map(({ method }) => method);
  return (['weighted', 'averaged'] as const).find((method) => used.includes(method)) ?? 'chosen';
}
