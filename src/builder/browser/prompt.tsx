import type { VNode } from 'preact';
import { asText, list } from '../../core/text.js';
import type { Shown } from '../../judge/evidence.js';
import { buildCalls, replySchema } from '../../judge/prompt.js';
import type { Rubric } from '../../model/rubric-schema.js';
import type { TextFile } from '../../model/suite.js';
import { Labelled } from './fields.js';

const FIELDS = { input: 'Input', output: 'Output', expected: 'Expected, if there is a reference' } as const;

interface Props {
  rubric: Rubric | undefined;
  sample: Shown;
  context: TextFile[];
  /** Context files that the suite names and the page does not hold. */
  unread: string[];
  onSample(sample: Shown): void;
}

export function UnreadContext({ names }: { names: string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <p class="callout note small text">
      This leaves out the suite's context ({list(names)}), since a page cannot read other files. To include it, run{' '}
      <code>rubric-gate builder</code> on the suite.
    </p>
  );
}

export function PromptPanel({ rubric, sample, context, unread, onSample }: Props): VNode {
  const calls = rubric ? buildCalls(rubric, sample, context) : [];
  const hasTree = rubric?.criteria.some(({ tree }) => tree !== undefined);
  return (
    <div class="stack scrolled own-undo">
      <details class="fold">
        <summary class="label">Edit the sample case</summary>
        <div class="tight unfolded">
          {(Object.keys(FIELDS) as (keyof typeof FIELDS)[]).map((field) => (
            <Labelled label={FIELDS[field]}>
              <textarea
                rows={2}
                value={asText(sample[field] ?? '')}
                onInput={(event) => onSample({ ...sample, [field]: event.currentTarget.value })}
              />
            </Labelled>
          ))}
        </div>
      </details>
      <UnreadContext names={unread} />
      {!rubric && <p class="quiet">The prompt appears once there is a rubric with no errors.</p>}
      {rubric && calls.length === 0 && <p class="quiet">No criterion of this rubric needs the judge.</p>}
      {hasTree && (
        <p class="quiet small">
          This page runs no checks, so it shows every question of a decision tree. A run leaves out those that its
          checks rule out.
        </p>
      )}
      {calls.map(({ shared, items, messages }, index) => (
        <section class="tight">
          <h3>
            Call {index + 1} of {calls.length} <span class="quiet text">{list(items.map(({ id }) => id))}</span>
          </h3>
          {messages.map(({ role, content }) => (
            <>
              <p class="label">{role}</p>
              <pre class="well message">{content}</pre>
            </>
          ))}
          <details class="fold">
            <summary class="label">Reply schema</summary>
            <pre class="well unfolded">{JSON.stringify(replySchema(shared).short, null, 2)}</pre>
          </details>
        </section>
      ))}
    </div>
  );
}
