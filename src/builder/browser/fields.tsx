import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Document } from 'yaml';
import { hasErrors, type KeyPath } from '../../core/problem.js';
import { asText } from '../../core/text.js';
import { valueAt } from '../../core/values.js';
import { sentence } from '../../core/wording.js';
import { severityTone } from '../../report/page/parts.js';
import { withoutSubject } from '../advice.js';
import { type Change, setting } from '../changes.js';
import type { RubricProblem } from '../validate.js';
import { runOf } from './history.js';

/** The rubric as the form sees it. */
export interface Form {
  tree: Document;
  /** With the ready-made criteria filled in. */
  value: unknown;
  problems: RubricProblem[];
  /** `run` and `amends` are for the history, and `focus` is the path to go to next. Returns the new tree. */
  change(change: Change, options?: { run?: string; amends?: boolean; focus?: KeyPath }): Document | undefined;
}

/** One part of the rubric in the form. */
export interface Part {
  form: Form;
  path: KeyPath;
}

export const idOf = (path: KeyPath): string => `field-${path.join('-')}`;
const problemId = (form: Form, problem: RubricProblem): string => `problem-${form.problems.indexOf(problem)}`;

/** The problems at a path or below it, but for those under the keys in `except`. */
export function problemsAt(form: Form, path: KeyPath, except: readonly unknown[] = []): RubricProblem[] {
  return form.problems.filter(
    ({ path: at = [] }) =>
      path.every((key, depth) => String(key) === String(at[depth])) && !except.includes(at[path.length]),
  );
}

/** The attributes that mark a control as invalid, and tie it to what is said about it. */
export function marksOf(
  form: Form,
  path: KeyPath,
): { class?: string; 'aria-invalid'?: true; 'aria-describedby'?: string } {
  const isWeight = path.length === 3 && path[2] === 'weight';
  const problems = [
    ...problemsAt(form, path),
    ...form.problems.filter(({ rule }) => isWeight && rule === 'weights-sum'),
  ];
  if (problems.length === 0) return {};
  return {
    ...(hasErrors(problems) ? { 'aria-invalid': true } : { class: 'doubtful' }),
    'aria-describedby': problems.map((problem) => problemId(form, problem)).join(' '),
  };
}

/** What is wrong and what to do, for beneath a field. The keys in `except` have fields of their own. */
export function Remarks({ form, path, except }: Part & { except?: readonly unknown[] }): VNode {
  return (
    <>
      {problemsAt(form, path, except).map((problem) => (
        <p id={problemId(form, problem)} class={`toned wide small text ${severityTone(problem)}`}>
          {sentence(withoutSubject(problem.message))} {problem.fix}
        </p>
      ))}
    </>
  );
}

/** A number if it reads as one. Anything else stays text, for the validator to explain. */
export function numberOr(text: string): number | string {
  return /^\s*-?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? Number(text.replace(',', '.')) : text;
}

export function Labelled(props: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="tight">
      <span class="label">{props.label}</span>
      {props.children}
    </label>
  );
}

interface FieldProps extends Part {
  kind?: 'line' | 'number' | 'text';
  label: string;
  /** The label is only read aloud. */
  hidesLabel?: boolean;
  placeholder?: string;
  /** An input that is left empty removes its key, unless this is set. */
  keepsEmpty?: boolean;
}

/** The control for the value at one path, and what is wrong with that value. */
export function Field({ form, path, kind = 'line', label, hidesLabel, placeholder, keepsEmpty }: FieldProps): VNode {
  const [typed, setTyped] = useState('');
  const parse = (text: string): unknown => (kind === 'number' ? numberOr(text) : text);
  const value = valueAt(form.value, path);
  const shared = {
    id: idOf(path),
    'aria-label': hidesLabel ? label : undefined,
    placeholder,
    ...marksOf(form, path),
    // "0." and "0.50" stay as they were typed for as long as they mean the value.
    value: parse(typed) === value ? typed : asText(value ?? ''),
    onInput: (event: Event & { currentTarget: { value: string } }): void => {
      setTyped(event.currentTarget.value);
      form.change(setting(path, parse(event.currentTarget.value)), { run: runOf(event, idOf(path)) });
    },
    onBlur: (): void => {
      if (value === '' && !keepsEmpty) form.change(setting(path, undefined), { amends: true });
    },
  };
  const line = { inputMode: kind === 'number' ? 'decimal' : 'text', autocomplete: 'off', spellcheck: false } as const;
  const control = kind === 'text' ? <textarea rows={2} {...shared} /> : <input {...shared} {...line} />;
  return (
    <>
      {hidesLabel ? control : <Labelled label={label}>{control}</Labelled>}
      <Remarks form={form} path={path} />
    </>
  );
}

/** Each criterion has a colour, which ties its card to its share of the weights. */
export function colourOf(index: number): string {
  return `oklch(65% 0.13 ${260 - 65 * index})`;
}

export function IconButton(props: { icon: string; label: string; disabled?: boolean; onClick(): void }): VNode {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      {icon}
    </button>
  );
}
