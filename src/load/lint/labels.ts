import { closest, didYouMean, looseName, quote } from '../../core/wording.js';
import type { Rubric } from '../../model/rubric-schema.js';
import { levelOf, type Scale, scaleOf } from '../../model/scale.js';
import type { Scope } from './scope.js';
import { lintScore } from './scores.js';

const VERDICT: { id: string; scale: Scale } = { id: 'verdict', scale: { kind: 'pass_fail', low: 0, high: 1 } };

/** Labels as numbers under their criteria's own ids, checked against the rubric where there is one. */
export function readLabels(
  labels: Record<string, number | 'pass' | 'fail'>,
  rubric: Rubric | undefined,
  hasEveryCriterion: boolean,
  scope: Scope,
): Record<string, number> {
  const known = [
    ...(rubric?.criteria.map((criterion) => ({ id: criterion.id, scale: scaleOf(criterion) })) ?? []),
    VERDICT,
  ];
  const entries = Object.entries(labels).map(([name, score]) => {
    const match = known.find(({ id }) => id === name) ?? known.find(({ id }) => looseName(id) === looseName(name));
    if (match) lintScore(`the label ${quote(name)}`, score, match.scale, scope.at(name), { fractional: true });
    else if (rubric && hasEveryCriterion) {
      const meant = closest(
        name,
        known.map(({ id }) => id),
      );
      const fix = meant ? `Rename it to ${quote(meant)}.` : 'Name it after a criterion or "verdict", or delete it.';
      scope
        .at(name)
        .report('unknown-label', `the label ${quote(name)} names no criterion${didYouMean(meant)}`, fix, 'key');
    }
    return [match?.id ?? name, levelOf(score)];
  });
  return Object.fromEntries(entries);
}
