import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count } from '../../../core/text.js';
import type { History, SuiteHistory } from '../../../model/history.js';
import { percent } from '../../outline/figures.js';
import { Badge, Logo } from '../../page/parts.js';
import { Chart } from './chart.js';
import { RecordView } from './record.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const RANGES = [
  ['30 days', 30],
  ['90 days', 90],
  ['All', Number.POSITIVE_INFINITY],
] as const;
const KEY = { drift: 'drift', series: 'rubric edit', model: 'model change', accepted: 'accepted' };

export function App({ history }: { history: History }): VNode {
  const { suites, notes } = history;
  const [chosen, choose] = useState(Math.max(0, suites.findIndex(driftOf)));
  const suite = suites[chosen];
  return (
    <main class="shell">
      <header class="row spread">
        <p class="brand">
          <Logo /> Rubric Gate <span class="quiet">history</span>
        </p>
        {suites.length > 1 && (
          <select aria-label="Suite" value={chosen} onChange={(event) => choose(Number(event.currentTarget.value))}>
            {suites.map((each, index) => (
              <option key={each.file} value={index}>
                {each.name} ({each.file}){driftOf(each) && ': drifting'}
              </option>
            ))}
          </select>
        )}
      </header>
      {notes.map((note) => (
        <p key={note} class="callout warn text">
          {note}
        </p>
      ))}
      {suite ? (
        <SuiteView key={suite.file} suite={suite} commitUrl={history.commit_url} />
      ) : (
        <p class="card">
          There are no records yet. <code>rubric-gate monitor</code> writes one.
        </p>
      )}
    </main>
  );
}

/** By the last `monitor` run of the present series. */
function driftOf({ points }: SuiteHistory): string | undefined {
  return points.findLast(({ trigger, new_series }) => trigger === 'monitor' || new_series)?.drift;
}

function SuiteView({ suite, commitUrl }: { suite: SuiteHistory; commitUrl?: string }): VNode {
  const { name, file, measures, flaky } = suite;
  const [days, setDays] = useState(Number.POSITIVE_INFINITY);
  const [selected, select] = useState(suite.points.length - 1);
  const points = useMemo(() => {
    const end = Date.parse(suite.points.at(-1)?.date ?? '');
    return suite.points.filter(({ date }) => Date.parse(date) >= end - days * DAY_MS);
  }, [suite, days]);
  const hidden = suite.points.length - points.length;
  const at = Math.max(0, selected - hidden);
  const go = (index: number): void => select(hidden + Math.max(0, Math.min(points.length - 1, index)));
  const drift = driftOf(suite);
  return (
    <>
      <div class="row spread">
        <div class="tight">
          <h1 class="text">
            {name} {drift && <Badge tone="bad">the {drift} has drifted</Badge>}
          </h1>
          <p class="quiet text">
            {file} · {count(points.length, 'record')} · means over cases, with 95% intervals
          </p>
        </div>
        <div class="row">
          {RANGES.map(([label, length]) => (
            <button key={label} type="button" aria-pressed={days === length} onClick={() => setDays(length)}>
              {label}
            </button>
          ))}
        </div>
      </div>
      <div class="columns">
        <div class="stack">
          <ul class="bare row key small quiet">
            {Object.entries(KEY).map(([kind, label]) => (
              <li key={kind} class={kind}>
                {label}
              </li>
            ))}
          </ul>
          <div class="charts">
            {measures.map((measure, column) => (
              <Chart key={column} measure={measure} column={column} points={points} selected={at} select={go} />
            ))}
          </div>
          {flaky.length > 0 && (
            <section class="card tight">
              <h2>Flakiest cases</h2>
              <table>
                <thead>
                  <tr>
                    <th>Case</th>
                    <th>Verdict flipped</th>
                    <th>Passes</th>
                  </tr>
                </thead>
                <tbody>
                  {flaky.map(({ id, flips, runs, pass_rate }, index) => (
                    <tr key={index}>
                      <td>
                        <code class="text">{id}</code>
                      </td>
                      <td>
                        {flips} times in {runs} runs
                      </td>
                      <td>{percent(pass_rate)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </section>
          )}
        </div>
        <RecordView points={points} at={at} go={go} commitUrl={commitUrl} />
      </div>
    </>
  );
}
