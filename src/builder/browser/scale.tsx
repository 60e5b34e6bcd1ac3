import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Document } from 'yaml';
import { asText } from '../../core/text.js';
import { valueAt } from '../../core/values.js';
import { parseScale } from '../../model/scale.js';
import { rescaling } from '../rescale.js';
import { type Form, idOf, Labelled, marksOf, Remarks } from './fields.js';

const SCALES = new Map([
  ['pass_fail', 'Pass or fail'],
  ['likert_1_3', '1 to 3'],
  ['likert_1_5', '1 to 5'],
  ['likert_1_7', '1 to 7'],
  ['likert_1_10', '1 to 10'],
  ['likert_0_10', '0 to 10'],
  ['percentage', 'Percentage'],
]);
const ANOTHER = 'another';

function titleOf(name: string): string {
  const scale = parseScale(name);
  return SCALES.get(name) ?? (scale ? `${scale.low} to ${scale.high}` : name || 'Choose');
}

/** A range applies only on request, since "1" on the way to "10" would squeeze the anchors together. */
function OwnRange({ onChoose }: { onChoose(name: string): void }): VNode {
  const [ends, setEnds] = useState({ Lowest: '0', Highest: '4' });
  const name = `likert_${ends.Lowest.trim()}_${ends.Highest.trim()}`;
  const submit = (event: Event): void => {
    event.preventDefault();
    onChoose(name);
  };
  return (
    <form class="row range wide own-undo" onSubmit={submit}>
      {(['Lowest', 'Highest'] as const).map((end) => (
        <Labelled label={end}>
          <input
            inputMode="numeric"
            value={ends[end]}
            onInput={(event) => setEnds({ ...ends, [end]: event.currentTarget.value })}
          />
        </Labelled>
      ))}
      <button type="submit" disabled={!parseScale(name)}>
        Use this range
      </button>
      {!parseScale(name) && <span class="toned small bad">Enter two whole numbers, the lower first.</span>}
    </form>
  );
}

export function ScaleField({ form, index }: { form: Form; index: number }): VNode {
  const path = ['criteria', index, 'scale'];
  const name = asText(valueAt(form.value, path) ?? '');
  const [wantsAnother, setWantsAnother] = useState(false);
  const [last, setLast] = useState<{ before: Document; after?: Document; notes: string[] }>();
  // Scales tried one after another all start from the same anchors, so passing through a small one loses nothing.
  const before = last?.after === form.tree ? last.before : form.tree;
  const choose = (chosen: string): void => {
    setWantsAnother(chosen === ANOTHER);
    if (chosen === ANOTHER || chosen === name) return;
    const notes: string[] = [];
    const change = (tree: Document): void => {
      tree.contents = before.clone().contents;
      notes.push(...rescaling(index, chosen)(tree));
    };
    setLast({ before, after: form.change(change, { focus: path }), notes });
  };
  return (
    <>
      <Labelled label="Scale">
        <select
          id={idOf(path)}
          value={wantsAnother ? ANOTHER : name}
          onChange={(event) => choose(event.currentTarget.value)}
          {...marksOf(form, path)}
        >
          {[...new Set([...SCALES.keys(), name])].map((value) => (
            <option value={value}>{titleOf(value)}</option>
          ))}
          <option value={ANOTHER}>Another range</option>
        </select>
      </Labelled>
      <Remarks form={form} path={path} />
      {wantsAnother && <OwnRange onChoose={choose} />}
      {before !== form.tree && (
        <p class="callout note small wide" role="status">
          {last?.notes.join(' ')} Scores that are named in the text, and labels that were written by hand, are still on
          the old scale.
        </p>
      )}
    </>
  );
}
