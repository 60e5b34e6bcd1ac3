import type { VNode } from 'preact';
import { setting } from '../changes.js';
import { Field, IconButton, idOf, type Part, Remarks } from './fields.js';

type Key = string | number;

interface Props extends Part {
  noun: 'Anchor' | 'Step';
  hint: string;
  keys: Key[];
  /** The key that Add gives a new text. Without one, nothing can be added. */
  next: Key | undefined;
  /** A control for the key itself, where that is not just a position. */
  keyField?(key: Key, index: number): VNode;
}

/** A criterion's anchors or steps: texts that can be edited, added and removed. */
export function TextList({ form, path, noun, hint, keys, next, keyField }: Props): VNode {
  const add = (key: Key): unknown => form.change(setting([...path, key], ''), { focus: [...path, key] });
  const remove = (key: Key): unknown => form.change(setting([...path, key], undefined), { focus: path });
  return (
    <fieldset class="tight">
      <legend class="label">
        {noun}s <span class="quiet">{hint}</span>
      </legend>
      {keys.map((key, index) => {
        const name = `${noun} ${keyField ? key : index + 1}`;
        return (
          <div class="row entry">
            {keyField?.(key, index)}
            <Field form={form} path={[...path, key]} kind="text" label={name} hidesLabel keepsEmpty />
            <IconButton
              icon="×"
              label={`Remove ${name.replace(noun, noun.toLowerCase())}`}
              onClick={() => remove(key)}
            />
          </div>
        );
      })}
      <Remarks form={form} path={path} except={keyField ? keys.map(String) : keys} />
      <button type="button" class="link" id={idOf(path)} disabled={next === undefined} onClick={() => add(next as Key)}>
        Add {noun === 'Anchor' ? 'an anchor' : 'a step'}
      </button>
    </fieldset>
  );
}
