import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { count } from '../../../core/text.js';
import { LabelBar } from '../../label/browser/label-bar.js';
import { type LabelStore, useLabels } from '../../label/browser/use-labels.js';
import { joined } from '../../outline/blocks.js';
import { isRanked } from '../../outline/candidates.js';
import type { Headline } from '../../outline/headline.js';
import { type Address, hrefOf, useAddress } from '../../page/address.js';
import { Blocks, Paragraph } from '../../page/blocks.js';
import { Brand, Problems } from '../../page/parts.js';
import { Fold, Text } from '../../page/text.js';
import { NO_FILTER, type Place } from '../case-filter.js';
import type { PageData, SuitePage } from '../data.js';
import { CalibrationView } from './calibration.js';
import { Candidates } from './candidates.js';
import { CaseList } from './case-list.js';
import { rowFor } from './correction.js';
import { Measures, Metrics } from './measures.js';
import { Reasons } from './reasons.js';
import { type ShownSuite, SuiteContext } from './suite-context.js';

const MARKS = { good: 'M7 12.5l3.5 3.5 6.5-7.5', bad: 'M8 8l8 8M16 8l-8 8', warning: 'M12 7v6M12 17v.01' };

function Mark({ tone }: Pick<Headline, 'tone'>): VNode {
  return (
    <svg class={`mark ${tone}`} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" />
      <path d={MARKS[tone]} />
    </svg>
  );
}

function SuitePicker({ suites, chosen }: { suites: SuitePage[]; chosen: number }): VNode {
  return (
    <nav class="row suites" aria-label="Suites">
      {suites.map(({ suite, headline }, index) => (
        <a
          class="button row"
          aria-current={index === chosen}
          title={headline.text}
          href={hrefOf({ suite: suite.file })}
        >
          <Mark tone={headline.tone} />
          <Text>{suite.name}</Text>
          <span class="unseen">{suite.status}</span>
        </a>
      ))}
    </nav>
  );
}

function YourLabels({ labels }: { labels: LabelStore }): VNode {
  return (
    <section class="card tight" id="labels">
      <h2>Your labels</h2>
      <p class="quiet">
        Save the download as <code class="text">{labels.home.fileName}</code> beside the suite, and name it as{' '}
        <code>calibration</code>. If you have that file already, merge it first, so that the download holds both.
      </p>
      <LabelBar store={labels} />
    </section>
  );
}

function SuiteDetails(shown: Omit<ShownSuite, 'labels'>): VNode {
  const { suite, cases } = shown;
  const address = { ...shown.address, place: { ...shown.address.place, suite: suite.file } };
  const labels = useLabels(shown.labelHome, (id) => {
    const caseId = id.slice(0, id.lastIndexOf('@'));
    const item = cases.find((one) => one.id === caseId);
    const row = rowFor(item, suite);
    return row?.id === id ? row : undefined;
  });
  return (
    <SuiteContext.Provider value={{ ...shown, address, labels }}>
      <CalibrationView />
      {isRanked(suite) && <Candidates suite={suite} />}
      <Measures />
      <Metrics />
      {labels.rows.length > 0 && <YourLabels labels={labels} />}
      {shown.caseCount > 0 && <CaseList />}
    </SuiteContext.Provider>
  );
}

/** Shows what a link, a reload or Back has led to. */
function useArrival({ place, arrivals }: Address<Place>): void {
  const { suite, ...inList } = place;
  const isInList = Object.values(inList).some(Boolean);
  // The browser would go back to a height that was measured with other cases open.
  useLayoutEffect(() => {
    history.scrollRestoration = isInList ? 'manual' : 'auto';
  }, [place]);
  useLayoutEffect(() => {
    if (!isInList) return;
    const open = place.case ? document.querySelector<HTMLElement>('.case[open] > summary') : null;
    const target = open ?? document.getElementById('cases');
    target?.scrollIntoView();
    target?.focus({ preventScroll: true });
  }, [arrivals]);
}

export function App({ summary, cases: casesBySuite }: PageData): VNode {
  const { headline, problems, suites } = summary;
  const address = useAddress<Place>({ suite: '', ...NO_FILTER, case: '' });
  useArrival(address);
  const chosen = Math.max(
    0,
    suites.findIndex(({ suite }) => suite.file === address.place.suite),
  );
  const needsFixing = summary.command === 'validate' || problems.some(({ severity }) => severity === 'error');
  const page = suites[chosen];
  const cases = casesBySuite[chosen] ?? [];

  return (
    <div class="shell">
      <header class="row spread">
        <Brand>{summary.command}</Brand>
        <Paragraph class="quiet small" line={joined(summary.facts, ' · ')} />
      </header>
      <main class="stack">
        <section class={`card stack verdict ${headline.tone}`}>
          <h1 class="titled">
            <Mark tone={headline.tone} />
            <Text>{headline.text}</Text>
          </h1>
          <Blocks blocks={summary.errors} />
          {needsFixing && <Problems problems={problems} />}
          {suites.length > 1 && <SuitePicker suites={suites} chosen={chosen} />}
          {page && page.headline.text !== headline.text && (
            <h2>
              <Text>{page.headline.text}</Text>
            </h2>
          )}
          {page && <Reasons key={chosen} page={page} cases={cases} />}
          <Blocks blocks={summary.remarks} />
        </section>
        {page && <SuiteDetails key={page.suite.file} {...page} cases={cases} base={summary.base} address={address} />}
        {!needsFixing && problems.length > 0 && (
          <section class="card">
            <Fold summary={`${count(problems.length, 'warning')} about the suite files`}>
              {() => <Problems problems={problems} />}
            </Fold>
          </section>
        )}
      </main>
    </div>
  );
}
