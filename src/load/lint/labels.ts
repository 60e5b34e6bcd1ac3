import { valueAt } from '../../core/values.js';
import { closest, looseName, quote } from '../../core/wording.js';
import type { Rubric } from '../../model/rubric-schema.js';
import { levelOf, normalise, parseScale, scaleOf } from '../../model/scale.js';
import type { Scope } from './scope.js';
import { lintScore, PASS_FAIL } from './scores.js';

/** Labels as numbers under their criteria's own ids, checked against the rubric where there is one. */
export function readLabels(
  labels: Record<string, number | 'pass' | 'fail'>,
  rubric: Rubric | undefined,
  hasEveryCriterion: boolean,
  scope: Scope,
  /** From the labelling page: the name of the scale that each label was given on. */
  givenOn?: unknown,
): Record<string, number> {
  const scales = new Map(rubric?.criteria.map((criterion) => [criterion.id, scaleOf(criterion)]));
  if (!scales.has('verdict')) scales.set('verdict', PASS_FAIL);
  const entries = Object.entries(labels).map(([name, score]) => {
    const id = scales.has(name) ? name : ([...scales.keys()].find((id) => looseName(id) === looseName(name)) ?? name);
    const scale = scales.get(id);
    const givenName = String(valueAt(givenOn, [name]));
    const given = parseScale(givenName) ?? scale;
    if (scale && given) {
      lintScore(`the label ${quote(name)}`, score, given, scope.at(name), { fractional: true });
      if (given.low === scale.low && given.high === scale.high) return [id, levelOf(score)];
      const message = `the label ${quote(name)} was given on ${givenName}, and is converted to a scale of ${scale.low} to ${scale.high}`;
      const fix = 'Label the output again with "rubric-gate label --case ID" if the new levels mean something else.';
      scope.at(name).report('converted-label', message, fix);
      return [id, scale.low + normalise(levelOf(score), given) * (scale.high - scale.low)];
    }
    if (rubric && hasEveryCriterion) {
      const fix = 'Name it after a criterion or "verdict", or delete it.';
      const meant = closest(name, [...scales.keys()]);
      scope.at(name).suggest('unknown-label', `the label ${quote(name)} names no criterion`, meant, fix, 'key');
    }
    return [id, levelOf(score)];
  });
  return Object.fromEntries(entries);
}
