import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isFields, valueAt } from '../../core/values.js';
import type { Scale } from '../../model/scale.js';
import { keysAt, renaming } from '../changes.js';
import { numberOr, type Part, problemsAt } from './fields.js';
import { TextList } from './text-list.js';

const LEVEL_RULES = ['anchor-off-scale', 'overlapping-bands'];

/** The ends first, then the middle, then the rest. */
function nextLevel(scale: Scale | undefined, taken: string[]): string | number | undefined {
  if (scale?.kind === 'pass_fail') return ['pass', 'fail'].find((level) => !taken.includes(level));
  const { low, high } = scale ?? { low: 1, high: 5 };
  const rest = Array.from({ length: Math.min(high - low, 100) }, (_, step) => low + step);
  return [low, high, Math.round((low + high) / 2), ...rest].find((level) => !taken.includes(String(level)));
}

interface LevelProps {
  level: string;
  others: string[];
  isInvalid: boolean;
  onRename(level: string | number): void;
}

/** A level applies when the input is left, since "1" on the way to "10" may be taken. */
function Level({ level, others, isInvalid, onRename }: LevelProps): VNode {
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
        aria-invalid={isInvalid}
        aria-label="Level or band"
        title="A level, such as 3, or a band, such as 0-2"
        value={typed ?? level}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={settle}
        onKeyDown={(event) => event.key === 'Enter' && settle()}
      />
      {refused && (
        <p class="toned wide small bad" role="alert">
          {refused}
        </p>
      )}
    </>
  );
}

export function Anchors({ form, path, scale }: Part & { scale: Scale | undefined }): VNode {
  const levels = keysAt(form.tree, path);
  const taken = levels.map(String);
  const next = isFields(valueAt(form.value, path) ?? {}) ? nextLevel(scale, taken) : undefined;
  const levelField = (level: string | number, index: number): VNode => (
    <Level
      level={String(level)}
      others={taken.toSpliced(index, 1)}
      isInvalid={problemsAt(form, [...path, level]).some(({ rule }) => LEVEL_RULES.includes(rule))}
      onRename={(key) => form.change(renaming(path, index, key))}
    />
  );
  const hint = 'what an output at each level looks like';
  return <TextList form={form} path={path} noun="Anchor" hint={hint} keys={levels} next={next} keyField={levelField} />;
}
