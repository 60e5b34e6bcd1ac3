import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyPath } from '../../core/problem.js';
import { isFields, valueAt } from '../../core/values.js';
import type { Scale } from '../../model/scale.js';
import { keysAt, renaming, setting } from '../changes.js';
import { type Form, IconButton, Input, idOf, numberOr, problemsAt, Remarks } from './fields.js';

const LEVEL_RULES = ['anchor-off-scale', 'overlapping-bands'];

/** The ends first, then the middle, then the rest. */
function nextLevel(scale: Scale | undefined, taken: string[]): string | number | undefined {
  if (scale?.kind === 'pass_fail') return ['pass', 'fail'].find((level) => !taken.includes(level));
  const { low, high } = scale ?? { low: 1, high: 5 };
  const rest = Array.from({ length: Math.min(high - low, 100) }, (_, step) => low + step);
  return [low, high, Math.round((low + high) / 2), ...rest].find((level) => !taken.includes(String(level)));
}

/** A level applies when the input is left, since "1" on the way to "10" may be taken. */
function Level({
  level,
  others,
  isFaulty,
  onRename,
}: {
  level: string;
  others: string[];
  isFaulty: boolean;
  onRename(level: string | number): void;
}): VNode {
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState('');
  const settle = (): void => {
    const wanted = numberOr(typed?.trim() || level);
    const isTaken = others.includes(String(wanted));
    setRefused(isTaken ? `${wanted} has an anchor already, so this one stays at ${level}.` : '');
    setTyped(undefined);
    if (!isTaken && String(wanted) !== level) onRename(wanted);
  };
  return (
    <>
      <input
        class={typed === undefined ? undefined : 'own-undo'}
        aria-invalid={isFaulty}
        aria-label="Level or band"
        title="A level, such as 3, or a band, such as 0-2"
        value={typed ?? level}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={settle}
        onKeyDown={(event) => event.key === 'Enter' && settle()}
      />
      {refused && (
        <p class="refusal small" role="alert">
          {refused}
        </p>
      )}
    </>
  );
}

export function Anchors({ form, path, scale }: { form: Form; path: KeyPath; scale: Scale | undefined }): VNode {
  const levels = keysAt(form.tree, path);
  const taken = levels.map(String);
  const next = nextLevel(scale, taken);
  return (
    <fieldset class="tight">
      <legend class="label">
        Anchors <span class="quiet">what an output at each level looks like</span>
      </legend>
      {levels.map((level, index) => (
        <div class="entry anchor">
          <Level
            level={String(level)}
            others={taken.toSpliced(index, 1)}
            isFaulty={problemsAt(form, [...path, level]).some(({ rule }) => LEVEL_RULES.includes(rule))}
            onRename={(key) => form.change(renaming(path, index, key))}
          />
          <Input form={form} path={[...path, level]} kind="text" label={`Anchor ${level}`} keepsEmpty />
          <IconButton
            icon="×"
            label={`Remove anchor ${level}`}
            onClick={() => form.change(setting([...path, level], undefined), { focus: path })}
          />
          <Remarks form={form} problems={problemsAt(form, [...path, level])} />
        </div>
      ))}
      <Remarks form={form} problems={problemsAt(form, path, taken)} />
      <button
        type="button"
        class="link"
        id={idOf(path)}
        disabled={next === undefined || !isFields(valueAt(form.value, path) ?? {})}
        onClick={() => next !== undefined && form.change(setting([...path, next], ''), { focus: [...path, next] })}
      >
        Add an anchor
      </button>
    </fieldset>
  );
}
