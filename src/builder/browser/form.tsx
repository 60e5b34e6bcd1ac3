import type { VNode } from 'preact';
import type { Problem } from '../../core/problem.js';
import { valueAt } from '../../core/values.js';
import { setting } from '../draft.js';
import { balanced } from '../weights.js';
import { CriterionCard } from './criterion.js';
import { type Form, Input, idOf, Labelled } from './fields.js';
import { NearbyProblems } from './problems.js';

function Weights({ form, weights, isOff }: { form: Form; weights: number[]; isOff: boolean }): VNode {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const balance = (): void =>
    form.change((tree) => {
      for (const [index, weight] of balanced(weights).entries()) setting(['criteria', index, 'weight'], weight)(tree);
    });
  return (
    <div class="tight">
      <div class="row spread">
        <span class="label">Weights sum to {Number(sum.toFixed(4))}</span>
        {isOff && (
          <button type="button" class="link small" onClick={balance}>
            Scale them to 1
          </button>
        )}
      </div>
      <div class="weights" aria-hidden="true">
        {weights.map((weight, index) => (
          <span class={`hue-${index % 5}`} style={{ width: `${(100 * Math.max(0, weight)) / Math.max(1, sum)}%` }} />
        ))}
      </div>
    </div>
  );
}

interface Props {
  form: Form;
  problems: Problem[];
  /** The line of the file on which each criterion starts. */
  lines: number[];
}

export function RubricForm({ form, problems, lines }: Props): VNode {
  const listed = valueAt(form.value, ['criteria']);
  const criteria: unknown[] = Array.isArray(listed) ? listed : [];
  const weights = criteria.map((criterion) => Number(valueAt(criterion, ['weight'])) || 0);
  const add = (): void => {
    const ids = criteria.map((criterion) => valueAt(criterion, ['id']));
    let number = criteria.length + 1;
    while (ids.includes(`criterion_${number}`)) number++;
    const left = Number(weights.reduce((rest, weight) => rest - weight, 1).toFixed(4));
    const criterion = { id: `criterion_${number}`, weight: left > 0 ? left : 0.2, scale: 'likert_1_5' };
    form.change(setting(['criteria', criteria.length], criterion), { focus: ['criteria', criteria.length, 'id'] });
  };
  const within = (index: number): Problem[] =>
    problems.filter(({ line }) => line >= (lines[index] ?? 0) && line < (lines[index + 1] ?? Number.POSITIVE_INFINITY));
  return (
    <>
      <section class="card stack">
        <h2>Rubric</h2>
        <div class="heading">
          <Labelled label="Name">
            <Input form={form} path={['name']} />
          </Labelled>
          <Labelled label="Pass threshold, 0 to 1">
            <Input form={form} path={['pass_threshold']} kind="number" keepsEmpty />
          </Labelled>
        </div>
        <Weights form={form} weights={weights} isOff={problems.some(({ rule }) => rule === 'weights-sum')} />
        <NearbyProblems problems={within(-1)} />
      </section>
      {criteria.map((_, index) => (
        <CriterionCard form={form} index={index} total={criteria.length} problems={within(index)} />
      ))}
      <button type="button" class="add" id={idOf(['criteria'])} disabled={!Array.isArray(listed ?? [])} onClick={add}>
        Add a criterion
      </button>
    </>
  );
}
