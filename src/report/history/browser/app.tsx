import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count } from '../../../core/text.js';
import type { FlakyCase, History, HistoryPoint, SuiteHistory } from '../../../model/history.js';
import { type Block, code, table } from '../../outline/blocks.js';
import { percent } from '../../outline/figures.js';
import { type Address, useAddress } from '../../page/address.js';
import { Blocks } from '../../page/blocks.js';
import { Choices } from '../../page/controls.js';
import { Badge, Brand } from '../../page/parts.js';
import { MARK_TONES, type Mark } from '../marks.js';
import { Chart } from './chart.js';
import { RecordView } from './record.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const RANGES = { '30 days': 30, '90 days': 90, All: Number.POSITIVE_INFINITY };
type Range = keyof typeof RANGES;
/** What the address holds: the suite's file, the range, and the date of the selected record. */
type Place = Record<'suite' | 'range' | 'record', string>;
const BLANK: Place = { suite: '', range: '', record: '' };
const KEY = { drift: 'drift', series: 'rubric edit', model: 'model change', accepted: 'accepted' };

export function App({ history }: { history: History }): VNode {
  const { suites, notes } = history;
  const address = useAddress(BLANK);
  const suite = suites.find(({ file }) => file === address.place.suite) ?? suites.find(driftStart) ?? suites[0];
  return (
    <main class="shell">
      <header class="row spread">
        <Brand>history</Brand>
        {suites.length > 1 && (
          <select
            aria-label="Suite"
            value={suite?.file}
            onChange={(event) => address.go({ ...BLANK, suite: event.currentTarget.value })}
          >
            {suites.map((each) => (
              <option key={each.file} value={each.file}>
                {each.name} ({each.file}){driftStart(each) && ': drifting'}
              </option>
            ))}
          </select>
        )}
      </header>
      {notes.map((note) => (
        <p key={note} class="callout warning text">
          {note}
        </p>
      ))}
      {suite ? (
        <SuiteView key={suite.file} suite={suite} address={address} commitUrl={history.commit_url} />
      ) : (
        <p class="card">
          There are no records yet. <code>rubric-gate monitor</code> writes one.
        </p>
      )}
    </main>
  );
}

/** The record in which the present drift began. A push repeats stored results, so only a good run ends a drift. */
function driftStart({ points }: SuiteHistory): HistoryPoint | undefined {
  const lastGood = points.findLastIndex(
    ({ trigger, drift, new_series }) => !drift && (trigger === 'monitor' || new_series),
  );
  return points.slice(lastGood + 1).find(({ drift }) => drift);
}

function flakyTable(flaky: FlakyCase[]): Block[] {
  return table(['Case', 'Verdict flipped:', 'Passes:'], flaky, flaky.length, ({ id, flips, runs, pass_rate }) => [
    [code(id)],
    [`${flips} times in ${runs} runs`],
    [percent(pass_rate)],
  ]);
}

interface Props {
  suite: SuiteHistory;
  address: Address<Place>;
  commitUrl?: string;
}

function SuiteView({ suite, address: { place, go }, commitUrl }: Props): VNode {
  const { name, file, measures, flaky } = suite;
  const range = Object.hasOwn(RANGES, place.range) ? (place.range as Range) : 'All';
  const points = useMemo(() => {
    const end = Date.parse(suite.points.at(-1)?.date ?? '');
    return suite.points.filter(({ date }) => Date.parse(date) >= end - RANGES[range] * DAY_MS);
  }, [suite, range]);
  const start = driftStart(suite);
  const selected = suite.points.find(({ date }) => date === place.record) ?? start ?? suite.points.at(-1);
  const at = Math.max(0, points.indexOf(selected as HistoryPoint));
  const select = (index: number): void => {
    const record = points[index]?.date;
    // Dragging along a chart would otherwise leave hundreds of steps for Back.
    if (record && index !== at) go({ ...place, suite: file, record }, 'replace');
  };
  return (
    <>
      <div class="row spread">
        <div class="tight">
          <h1 class="text">
            {name}{' '}
            {start && (
              <Badge tone="bad">
                the {start.drift} has drifted since {start.date.slice(0, 10)}
              </Badge>
            )}
          </h1>
          <p class="quiet text">
            {file} · {count(points.length, 'record')} · means over cases, with 95% intervals
          </p>
        </div>
        <Choices
          label="Range"
          class="row"
          options={Object.keys(RANGES) as Range[]}
          chosen={range}
          onChoose={(chosen) => go({ ...place, suite: file, range: chosen })}
        />
      </div>
      <div class="columns">
        <div class="stack">
          <ul class="bare row key small quiet">
            {Object.entries(KEY).map(([kind, label]) => (
              <li key={kind} class={`${kind} ${MARK_TONES[kind as Mark['kind']]}`}>
                {label}
              </li>
            ))}
          </ul>
          <div class="charts">
            {measures.map((measure, column) => (
              <Chart key={column} measure={measure} column={column} points={points} selected={at} select={select} />
            ))}
          </div>
          {flaky.length > 0 && (
            <section class="card tight">
              <h2>Flakiest cases</h2>
              <Blocks blocks={flakyTable(flaky)} />
            </section>
          )}
        </div>
        <RecordView points={points} at={at} go={select} commitUrl={commitUrl} />
      </div>
    </>
  );
}
