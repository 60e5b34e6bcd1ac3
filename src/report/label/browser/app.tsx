import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { count } from '../../../core/text.js';
import { useAddress } from '../../page/address.js';
import { useKeys } from '../../page/listener.js';
import { Brand } from '../../page/parts.js';
import { Text } from '../../page/text.js';
import type { LabelItem, LabelPage } from '../data.js';
import { EvidenceView } from './evidence.js';
import { LabelBar } from './label-bar.js';
import { isComplete, Scoring } from './scoring.js';
import { type LabelStore, useLabels } from './use-labels.js';

const OUTPUT_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1, n: 1, b: -1 };
/** The address of the last screen. */
const END = 'end';

function Keys(): VNode {
  return (
    <p class="quiet small keys">
      <kbd>0–9</kbd> score <kbd>p</kbd> pass <kbd>f</kbd> fail <kbd>⌫</kbd> clear <kbd>j</kbd> <kbd>k</kbd> question{' '}
      <kbd>Enter</kbd> next <kbd>←</kbd> <kbd>→</kbd> output
    </p>
  );
}

function Finish({ page, store, done }: { page: LabelPage; store: LabelStore; done: LabelItem[] }): VNode {
  const pairs = done.flatMap(({ row, judged }) => {
    const verdict = store.labelsOf(row).verdict;
    return judged && typeof verdict === 'string' ? [verdict === judged.verdict] : [];
  });
  return (
    <section class="card stack">
      <h2>
        You labelled {done.length} of {count(page.items.length, 'output')}
        {pairs.length > 0 && `. The judge gave your verdict on ${pairs.filter(Boolean).length} of ${pairs.length}`}.
      </h2>
      <ol class="remarks">
        <li>
          Download the labels, and save them as <code class="text">{page.home.fileName}</code> beside{' '}
          <code class="text">{page.suite.file}</code>.
          {page.earlier.length > 0 &&
            ` Replace that file: the download holds its ${count(page.earlier.length, 'row')} too.`}
        </li>
        <li>
          Name the file in the suite: <code class="text">calibration: {page.home.fileName}</code>. If it names others
          already, make that a list.
        </li>
        <li>
          Run <code>rubric-gate calibrate --html judge.html</code>.
        </li>
      </ol>
    </section>
  );
}

export function App(page: LabelPage): VNode {
  const { suite, home, items, earlier, documents } = page;
  const store = useLabels(home, (id) => items.find(({ row }) => row.id === id)?.row, earlier);
  const { place, go } = useAddress({ output: '' });
  const isDone = (item: LabelItem): boolean => isComplete(item, store.labelsOf(item.row));
  const done = items.filter(isDone);
  const places = [...items.map(({ row }) => row.id), END];
  const firstOpen = done.length < items.length ? items.findIndex((item) => !isDone(item)) : items.length;
  const index = places.includes(place.output) ? places.indexOf(place.output) : firstOpen;
  const item = items[index];
  const show = (wanted: number, how?: 'replace'): boolean => {
    const output = places[wanted];
    if (output === undefined) return false;
    go({ output }, how);
    scrollTo(0, 0);
    return true;
  };
  // Whoever comes back to the page has work left to do, wherever they skipped to.
  useLayoutEffect(() => void show(item ? index : firstOpen, 'replace'), []);
  useKeys(({ key }) => {
    const step = !item && key === 'Backspace' ? -1 : OUTPUT_STEPS[key];
    return step !== undefined && show(index + step);
  });

  return (
    <div class="shell">
      <header class="row spread">
        <Brand as="h1">
          label <Text>{suite.name}</Text>
        </Brand>
        <LabelBar store={store} />
      </header>
      <nav class="strip progress" aria-label="Outputs">
        {items.map((one, at) => (
          <button
            type="button"
            class={isDone(one) ? 'note' : 'neutral'}
            aria-label={`Output ${at + 1}${isDone(one) ? ', labelled' : ''}`}
            aria-current={at === index}
            tabIndex={-1}
            onClick={(event) => {
              event.currentTarget.blur();
              show(at);
            }}
          />
        ))}
      </nav>
      <div class="row spread">
        <p role="status">
          {item && <strong>{`Output ${index + 1} of ${items.length} `}</strong>}
          <span class="quiet">
            {item && <Text>{`${item.caseId} · `}</Text>}
            {done.length} labelled
          </span>
        </p>
        <Keys />
      </div>
      {item ? (
        <main class="columns" key={item.row.id}>
          <section class="card stack" aria-label="The case">
            <EvidenceView item={item} documents={documents} />
          </section>
          <Scoring
            item={item}
            labels={store.labelsOf(item.row)}
            onLabels={(labels) => store.set(item.row, labels)}
            onMove={(step) => show(index + step)}
          />
        </main>
      ) : (
        <main class="stack">
          <Finish page={page} store={store} done={done} />
          <div class="row">
            <button type="button" onClick={() => show(index - 1)}>
              Previous
            </button>
            {done.length < items.length && (
              <button type="button" onClick={() => show(firstOpen)}>
                Label the other {items.length - done.length}
              </button>
            )}
          </div>
        </main>
      )}
    </div>
  );
}
