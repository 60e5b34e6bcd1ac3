import type { VNode } from 'preact';
import { valueAt } from '../../core/values.js';
import type { ReadyMadeName } from '../../model/rubric-schema.js';
import { setting } from '../changes.js';
import { balanced } from '../weights.js';
import { CriterionCard } from './criterion.js';
import { colourOf, Field, type Form, idOf, Remarks } from './fields.js';
import { ReadyMadeList } from './ready-made.js';

/** For a new criterion when the others already sum to 1. */
const SPARE_WEIGHT = 0.2;

function Weights({ form, weights }: { form: Form; weights: number[] }): VNode {
  const isOff = form.problems.some(({ rule }) => rule === 'weights-sum');
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const balance = (): unknown =>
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
      <div class="strip weights" aria-hidden="true">
        {weights.map((weight, index) => (
          <span style={{ flex: Math.max(0, weight), background: colourOf(index) }} />
        ))}
      </div>
    </div>
  );
}

export function RubricForm({ form }: { form: Form }): VNode {
  const listed = valueAt(form.value, ['criteria']);
  const criteria: unknown[] = Array.isArray(listed) ? listed : [];
  const weights = criteria.map((criterion) => Number(valueAt(criterion, ['weight'])) || 0);
  const add = (use?: ReadyMadeName): void => {
    const ids = criteria.map((criterion) => valueAt(criterion, ['id']));
    let number = use ? 2 : criteria.length + 1;
    while (ids.includes(`${use ?? 'criterion'}_${number}`)) number++;
    const id = `${use ?? 'criterion'}_${number}`;
    const left = Number(weights.reduce((rest, weight) => rest - weight, 1).toFixed(4));
    const weight = left > 0 ? left : SPARE_WEIGHT;
    const criterion = use ? { use, ...(ids.includes(use) && { id }), weight } : { id, weight, scale: 'likert_1_5' };
    form.change(setting(['criteria', criteria.length], criterion), { focus: ['criteria', criteria.length, 'id'] });
  };
  return (
    <>
      <section class="card stack">
        <h2>Rubric</h2>
        <div class="row fields">
          <Field form={form} path={['name']} label="Name" />
          <Field form={form} path={['pass_threshold']} label="Pass threshold, 0 to 1" kind="number" keepsEmpty />
          <Remarks form={form} path={[]} except={['name', 'pass_threshold', 'criteria']} />
        </div>
        <Weights form={form} weights={weights} />
        <Remarks form={form} path={['criteria']} except={[...criteria.keys()]} />
      </section>
      {criteria.map((_, index) => (
        <CriterionCard form={form} index={index} total={criteria.length} />
      ))}
      <fieldset class="row" aria-label="Add" disabled={!Array.isArray(listed ?? [])}>
        <button type="button" class="add" id={idOf(['criteria'])} onClick={() => add()}>
          Add a criterion
        </button>
        <ReadyMadeList onAdd={add} />
      </fieldset>
    </>
  );
}
