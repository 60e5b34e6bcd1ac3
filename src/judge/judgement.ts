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
  /** Set where it differs from the judgement's. */
  method?: Method;
}

export type ScoredBy = Scored & { method: Method };

export interface Judgement {
  criteria: Record<string, Scored>;
  /** The model that really answered. */
  model: string;
  method: Method;
}

/** The most refined of the methods that the criteria were scored by, noted again on each that differs. */
export function assemble(criteria: [string, ScoredBy][], model: string): Judgement {
  const used = (method: Method): boolean => criteria.some(([, scored]) => scored.method === method);
  const overall = (['weighted', 'averaged'] as const).find(used) ?? 'chosen';
  const entries = criteria.map(([id, { method, ...scored }]) => [
    id,
    method === overall ? scored : { ...scored, method },
  ]);
  return { criteria: Object.fromEntries(entries), model, method: overall };
}
