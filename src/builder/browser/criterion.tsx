import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyPath, Problem } from '../../core/problem.js';
import { asText, list } from '../../core/text.js';
import { asList, valueAt } from '../../core/values.js';
import { EVIDENCE } from '../../model/rubric-schema.js';
import { parseScale } from '../../model/scale.js';
import { keysAt, moving, setting } from '../draft.js';
import { Anchors } from './anchors.js';
import { type Form, IconButton, Input, idOf, Labelled } from './fields.js';
import { NearbyProblems } from './problems.js';

const SCALES = new Map([
  ['pass_fail', 'Pass or fail'],
  ['likert_1_3', '1 to 3'],
  ['likert_1_5', '1 to 5'],
  ['likert_1_7', '1 to 7'],
  ['likert_1_10', '1 to 10'],
  ['likert_0_10', '0 to 10'],
  ['percentage', 'Percentage'],
]);
const BASIC = ['id', 'weight', 'scale', 'description', 'anchors'];
const ADVANCED = ['steps', 'min', 'evidence', 'isolate'];

interface Part {
  form: Form;
  path: KeyPath;
}

function ScaleField({ form, path }: Part): VNode {
  const scale = asText(valueAt(form.value, path) ?? '');
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !SCALES.has(scale);
  const choose = (chosen: string): void => {
    setWantsOther(chosen === '');
    if (chosen) form.change(setting(path, chosen));
  };
  return (
    <div class="tight">
      <Labelled label="Scale">
        <select value={isOther ? '' : scale} onChange={(event) => choose(event.currentTarget.value)}>
          {[...SCALES].map(([value, title]) => (
            <option value={value}>{title}</option>
          ))}
          <option value="">Another range</option>
        </select>
      </Labelled>
      {isOther && (
        <span onInput={() => setWantsOther(true)}>
          <Input form={form} path={path} label="Scale name" placeholder="likert_0_4" />
        </span>
      )}
    </div>
  );
}

function Steps({ form, path }: Part): VNode {
  const listed = valueAt(form.value, path);
  const steps = Array.isArray(listed) ? listed : [];
  const next = [...path, steps.length];
  return (
    <fieldset class="tight">
      <legend class="label">
        Steps <span class="quiet">what the judge does, in order</span>
      </legend>
      {steps.map((_, index) => (
        <div class="entry">
          <Input form={form} path={[...path, index]} kind="text" label={`Step ${index + 1}`} keepsEmpty />
          <IconButton
            icon="×"
            label={`Remove step ${index + 1}`}
            onClick={() => form.change(setting([...path, index], undefined), { focus: path })}
          />
        </div>
      ))}
      <button
        type="button"
        class="link"
        id={idOf(path)}
        disabled={!Array.isArray(listed ?? [])}
        onClick={() => form.change(setting(next, ''), { focus: next })}
      >
        Add a step
      </button>
    </fieldset>
  );
}

function EvidenceField({ form, path }: Part): VNode {
  const chosen: unknown[] = asList(valueAt(form.value, path) ?? [...EVIDENCE]);
  const toggle = (field: string): void => {
    const next = chosen.includes(field) ? chosen.filter((other) => other !== field) : [...chosen, field];
    form.change(setting(path, EVIDENCE.every((each) => next.includes(each)) ? undefined : next));
  };
  return (
    <fieldset>
      <legend class="label">
        Evidence <span class="quiet">what the judge may see of a case</span>
      </legend>
      <div class="row ticks">
        {EVIDENCE.map((field) => (
          <label class="row">
            <input type="checkbox" checked={chosen.includes(field)} onChange={() => toggle(field)} />
            <code>{field}</code>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function CriterionCard({
  form,
  index,
  total,
  problems,
}: {
  form: Form;
  index: number;
  total: number;
  problems: Problem[];
}): VNode {
  const path = ['criteria', index];
  const at = (key: string): Part => ({ form, path: [...path, key] });
  const keys = keysAt(form.tree, path).map(String);
  const advanced = ADVANCED.filter((key) => keys.includes(key));
  const others = keys.filter((key) => !BASIC.includes(key) && !ADVANCED.includes(key));
  const scale = parseScale(asText(valueAt(form.value, [...path, 'scale'])));
  const isIsolated = valueAt(form.value, [...path, 'isolate']) === true;
  const move = (to: number): void => form.change(moving(['criteria'], index, to), { focus: ['criteria', to, 'id'] });
  return (
    <section class="card stack criterion" aria-label={`Criterion ${index + 1}`}>
      <div class="row spread">
        <h3 class={`row hue-${index % 5}`}>
          <span class="swatch" /> Criterion {index + 1}
        </h3>
        <div>
          <IconButton icon="↑" label="Move up" disabled={index === 0} onClick={() => move(index - 1)} />
          <IconButton icon="↓" label="Move down" disabled={index === total - 1} onClick={() => move(index + 1)} />
          <IconButton
            icon="×"
            label="Remove criterion"
            onClick={() => form.change(setting(path, undefined), { focus: ['criteria'] })}
          />
        </div>
      </div>
      <div class="essentials">
        <Labelled label="Id">
          <Input {...at('id')} keepsEmpty />
        </Labelled>
        <Labelled label="Weight">
          <Input {...at('weight')} kind="number" keepsEmpty />
        </Labelled>
        <ScaleField {...at('scale')} />
      </div>
      <Labelled label="Description">
        <Input {...at('description')} kind="text" placeholder="One question about one quality of the output" />
      </Labelled>
      <Anchors {...at('anchors')} scale={scale} />
      <details>
        <summary class="label">
          More settings <span class="quiet">{advanced.length > 0 && `${list(advanced)} set`}</span>
        </summary>
        <div class="stack unfolded">
          <Steps {...at('steps')} />
          <Labelled label="Minimum: the case fails below it, whatever its total" class="short">
            <Input {...at('min')} kind="number" placeholder={scale?.kind === 'pass_fail' ? 'none, or pass' : 'none'} />
          </Labelled>
          <EvidenceField {...at('evidence')} />
          <label class="row">
            <input
              type="checkbox"
              checked={isIsolated}
              onChange={() => form.change(setting([...path, 'isolate'], isIsolated ? undefined : true))}
            />
            Judge it in a call of its own
          </label>
        </div>
      </details>
      {others.length > 0 && <p class="quiet small text">Kept as written, and edited in the file: {list(others)}.</p>}
      <NearbyProblems problems={problems} />
    </section>
  );
}
