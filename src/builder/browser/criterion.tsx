import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { asText, list } from '../../core/text.js';
import { asList, valueAt } from '../../core/values.js';
import { EVIDENCE } from '../../model/rubric-schema.js';
import { parseScale } from '../../model/scale.js';
import { keysAt, moving, setting } from '../changes.js';
import { Anchors } from './anchors.js';
import { colourOf, Field, type Form, IconButton, type Part, problemsAt, Remarks } from './fields.js';
import { Inherited, inheritedKeys } from './ready-made.js';
import { ScaleField } from './scale.js';
import { TextList } from './text-list.js';

const BASIC = ['id', 'weight', 'scale', 'description', 'anchors'];
const ADVANCED = ['steps', 'min', 'evidence', 'critical', 'isolate'];
const DESCRIPTION_HINT = 'One question about one quality of the output';

function Steps({ form, path }: Part): VNode {
  const listed = valueAt(form.value, path) ?? [];
  const [keys, next] = Array.isArray(listed) ? [[...listed.keys()], listed.length] : [[], undefined];
  return <TextList form={form} path={path} noun="Step" hint="what the judge does, in order" keys={keys} next={next} />;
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
      <div class="row checkboxes">
        {EVIDENCE.map((field) => (
          <label>
            <input type="checkbox" checked={chosen.includes(field)} onChange={() => toggle(field)} />{' '}
            <code>{field}</code>
          </label>
        ))}
      </div>
      <Remarks form={form} path={path} />
    </fieldset>
  );
}

/** A key that is either `on` or left out. */
function Switch({ form, path, label, on = true }: Part & { label: string; on?: unknown }): VNode {
  const isOn = Boolean(valueAt(form.value, path));
  return (
    <div class="tight">
      <label>
        <input type="checkbox" checked={isOn} onChange={() => form.change(setting(path, isOn ? undefined : on))} />{' '}
        {label}
      </label>
      <Remarks form={form} path={path} />
    </div>
  );
}

function MoreSettings({ form, path, isPassFail }: Part & { isPassFail: boolean }): VNode {
  const at = (key: string): Part => ({ form, path: [...path, key] });
  const written = ADVANCED.filter((key) => keysAt(form.tree, path).includes(key));
  const hasProblem = ADVANCED.some((key) => problemsAt(form, [...path, key]).length > 0);
  const fold = useRef<HTMLDetailsElement>(null);
  // It opens to show a problem, and stays open once that is mended.
  useEffect(() => {
    if (hasProblem && fold.current) fold.current.open = true;
  }, [hasProblem]);
  return (
    <details class="fold" ref={fold}>
      <summary class="label">
        More settings <span class="quiet">{written.length > 0 && `${list(written)} set`}</span>
      </summary>
      <div class="stack unfolded">
        {!inheritedKeys(form, path).includes('steps') && <Steps {...at('steps')} />}
        {isPassFail ? (
          <Switch {...at('min')} on="pass" label="Must pass: otherwise the case fails, whatever its total" />
        ) : (
          <div class="tight">
            <Field
              {...at('min')}
              label="Minimum: the case fails below it, whatever its total"
              kind="number"
              placeholder="none"
            />
          </div>
        )}
        <EvidenceField {...at('evidence')} />
        <Switch {...at('critical')} label="Critical: failing it may never become more common, however rare it is" />
        <Switch {...at('isolate')} label="Judge it in a call of its own" />
      </div>
    </details>
  );
}

export function CriterionCard({ form, index, total }: { form: Form; index: number; total: number }): VNode {
  const path = ['criteria', index];
  const at = (key: string): Part => ({ form, path: [...path, key] });
  const inherited = inheritedKeys(form, path);
  const shown = [...BASIC, ...ADVANCED, ...(inherited.length > 0 ? ['use'] : [])];
  const others = keysAt(form.tree, path)
    .map(String)
    .filter((key) => !shown.includes(key));
  const scale = parseScale(asText(valueAt(form.value, [...path, 'scale'])));
  const move = (to: number): unknown => form.change(moving(['criteria'], index, to), { focus: ['criteria', to, 'id'] });
  return (
    <section class="card stack criterion" aria-label={`Criterion ${index + 1}`}>
      <div class="row spread">
        <h3 class="row">
          <span class="swatch" style={{ background: colourOf(index) }} /> Criterion {index + 1}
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
      <div class="row fields">
        <Field {...at('id')} label="Id" keepsEmpty />
        <Field {...at('weight')} label="Weight" kind="number" keepsEmpty />
        <ScaleField form={form} index={index} />
      </div>
      {inherited.length > 0 && <Inherited form={form} path={path} keys={inherited} />}
      <div class="tight">
        {inherited.includes('description') ? (
          <Remarks {...at('description')} />
        ) : (
          <Field {...at('description')} label="Description" kind="text" placeholder={DESCRIPTION_HINT} />
        )}
      </div>
      {!inherited.includes('anchors') && <Anchors {...at('anchors')} scale={scale} />}
      <MoreSettings form={form} path={path} isPassFail={scale?.kind === 'pass_fail'} />
      {others.length > 0 && <p class="quiet small text">Kept as written, and edited in the file: {list(others)}.</p>}
      <Remarks form={form} path={path} except={shown} />
    </section>
  );
}
