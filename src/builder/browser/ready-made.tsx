import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyPath } from '../../core/problem.js';
import { list } from '../../core/text.js';
import { valueAt } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import { READY_MADE } from '../../load/ready-made.js';
import { type Criterion, READY_MADE_NAMES, type ReadyMadeName } from '../../model/rubric-schema.js';
import { type Change, keysAt, setting } from '../changes.js';
import { type Form, numberOr, type Part } from './fields.js';

const WORDING = ['description', 'anchors', 'steps'] as const;

export function ReadyMadeList({ onAdd }: { onAdd(name: ReadyMadeName): void }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const add = (name: ReadyMadeName): void => {
    setIsOpen(false);
    onAdd(name);
  };
  return (
    <>
      <button type="button" class="add" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Add a ready-made one
      </button>
      {isOpen && (
        <div class="tight wide">
          {READY_MADE_NAMES.map((name) => (
            <button type="button" class="tight choice" onClick={() => add(name)}>
              <strong>{name}</strong> <span>{READY_MADE[name].description}</span>
              <Needs name={name} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Needs({ name }: { name: ReadyMadeName }): VNode | null {
  const needs = READY_MADE[name].needs.filter((field) => field !== 'input');
  return needs.length > 0 ? <span class="quiet small">Each case needs {list(needs.map(quote))}.</span> : null;
}

/** The keys of a criterion that come from its `use`, and are not in the file. */
export function inheritedKeys(form: Form, path: KeyPath): string[] {
  const isReadyMade = READY_MADE_NAMES.some((name) => name === valueAt(form.value, [...path, 'use']));
  return isReadyMade ? WORDING.filter((key) => !keysAt(form.tree, path).includes(key)) : [];
}

/** What a criterion inherits. It can be edited once it is written into the file. */
export function Inherited({ form, path, keys }: Part & { keys: string[] }): VNode {
  const { use, description, anchors = {}, steps = [] } = valueAt(form.value, path) as Criterion;
  const writeOut = (): void => {
    // An object's keys would be written in quotes.
    const levels = new Map(Object.entries(anchors ?? {}).map(([level, text]) => [numberOr(level), text]));
    const change: Change = (tree) => {
      for (const key of keys) setting([...path, key], valueAt({ description, anchors: levels, steps }, [key]))(tree);
    };
    form.change(change, { focus: [...path, 'description'] });
  };
  return (
    <div class="tight well">
      <div class="row spread">
        <span class="label">Ready-made: {use}</span>
        <button type="button" class="link small" onClick={writeOut}>
          Edit its wording
        </button>
      </div>
      {keys.includes('description') && <p>{description}</p>}
      {keys.includes('anchors') && (
        <dl class="working">
          {Object.entries(anchors).map(([level, text]) => (
            <>
              <dt class="label">{level}</dt>
              <dd>{text}</dd>
            </>
          ))}
        </dl>
      )}
      {keys.includes('steps') && (
        <details class="fold">
          <summary class="label">Steps</summary>
          <ol class="remarks small unfolded">
            {steps.map((step) => (
              <li>{step}</li>
            ))}
          </ol>
        </details>
      )}
      {use && <Needs name={use} />}
    </div>
  );
}
