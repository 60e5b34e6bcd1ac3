import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Document } from 'yaml';
import type { KeyPath } from '../../core/problem.js';
import { asText } from '../../core/text.js';
import { valueAt } from '../../core/values.js';
import { type Change, setting } from '../draft.js';

/** The rubric as the form sees it. */
export interface Form {
  tree: Document;
  value: unknown;
  /** Changes that name the same `field` one after another are undone as one. `focus` is the path to go to next. */
  change(change: Change, options?: { field?: string; focus?: KeyPath }): void;
}

export const idOf = (path: KeyPath): string => `field-${path.join('-')}`;

/** A number if it reads as one. Anything else stays text, for the validator to explain. */
export function numberOr(text: string): number | string {
  return /^\s*-?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : text;
}

export function Labelled(props: { label: string; class?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class={`field ${props.class ?? ''}`}>
      <span class="label">{props.label}</span>
      {props.children}
    </label>
  );
}

interface InputProps {
  form: Form;
  path: KeyPath;
  kind?: 'line' | 'number' | 'text';
  /** For an input with no visible label. */
  label?: string;
  placeholder?: string;
  /** An input that is left empty removes its key, unless this is set. */
  keepsEmpty?: boolean;
}

/** A control for the value at one path. */
export function Input({ form, path, kind = 'line', label, placeholder, keepsEmpty }: InputProps): VNode {
  const [typed, setTyped] = useState('');
  const parse = (text: string): unknown => (kind === 'number' ? numberOr(text) : text);
  const value = valueAt(form.value, path);
  const shared = {
    id: idOf(path),
    'aria-label': label,
    placeholder,
    // "0." and "0.50" stay as they were typed for as long as they mean the value.
    value: parse(typed) === value ? typed : asText(value ?? ''),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
      setTyped(currentTarget.value);
      form.change(setting(path, parse(currentTarget.value)), { field: idOf(path) });
    },
    onBlur: (): void => {
      if (value === '' && !keepsEmpty) form.change(setting(path, undefined), { field: idOf(path) });
    },
  };
  if (kind === 'text') return <textarea rows={2} {...shared} />;
  return <input {...shared} inputMode={kind === 'number' ? 'decimal' : 'text'} autocomplete="off" spellcheck={false} />;
}

export function IconButton(props: {
  icon: string;
  label: string;
  id?: string;
  disabled?: boolean;
  onClick(): void;
}): VNode {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      {icon}
    </button>
  );
}
