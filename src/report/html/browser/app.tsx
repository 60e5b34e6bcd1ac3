import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/text.js';
import type { CaseReport } from '../../../model/report.js';
import { caseOutcome, caseReason } from '../../outline/cases.js';
import type { Headline } from '../../outline/headline.js';
import { Logo, Paged, ProblemView } from '../../page/parts.js';
import { NO_FILTER } from '../case-filter.js';
import type { PageData, SuitePage, Summary } from '../data.js';
import { Blocks, Fold, LineView, Text, TONES } from './blocks.js';
import { CalibrationPlots } from './calibration.js';
import { CaseList } from './case-list.js';
import { Measures } from './measures.js';

const CULPRITS_SHOWN = 3;
const MARKS = { good: 'M7 12.5l3.5 3.5 6.5-7.5', bad: 'M8 8l8 8M16 8l-8 8', warning: 'M12 7v6M12 17v.01' };

function Mark({ tone }: Pick<Headline, 'tone'>): VNode {
  return (
    <svg class={`mark ${TONES[tone]}`} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" />
      <path d={MARKS[tone]} />
    </svg>
  );
}

function Problems({ problems }: Pick<Summary, 'problems'>): VNode {
  return (
    <Paged items={problems}>
      {(problem) => <ProblemView problem={problem} place={`${problem.file}:${problem.line}:${problem.column}`} />}
    </Paged>
  );
}

/** Why the suite is not green: its findings, then its worst cases. */
function Reasons({ page, cases, onPick }: { page: SuitePage; cases: CaseReport[]; onPick(id: string): void }): VNode {
  const blocks = page.suite.calibration ? [] : page.blocks;
  const worst = cases.slice(0, Math.min(page.culprits, CULPRITS_SHOWN));
  return (
    <>
      {page.totals && <p class="quiet">{page.totals}</p>}
      <Blocks blocks={blocks.filter(({ kind }) => kind !== 'fold')} />
      {worst.map((item) => (
        <div class="quoted bad">
          <p>
            <button type="button" class="link" onClick={() => onPick(item.id)}>
              <LineView line={[{ code: item.id }]} />
            </button>{' '}
            <span class="quiet">{[caseOutcome(item), item.confirmation?.summary].filter(Boolean).join(' · ')}</span>
          </p>
          <p class="clamp">
            <LineView line={caseReason(item, page.suite)} />
          </p>
        </div>
      ))}
      {page.culprits > worst.length && (
        <p class="quiet">{count(page.culprits - worst.length, 'more case')} in the list below.</p>
      )}
      {page.suite.notes.map((note) => (
        <p class="callout neutral">
          <Text>{note}</Text>
        </p>
      ))}
      <Blocks blocks={blocks.filter(({ kind }) => kind === 'fold')} />
    </>
  );
}

function SuitePicker({
  suites,
  chosen,
  onChoose,
}: {
  suites: SuitePage[];
  chosen: number;
  onChoose(index: number): void;
}): VNode {
  return (
    <nav class="row suites" aria-label="Suites">
      {suites.map(({ suite, headline }, index) => (
        <button
          type="button"
          class="suite"
          aria-pressed={index === chosen}
          title={headline.text}
          onClick={() => onChoose(index)}
        >
          <Mark tone={headline.tone} />
          <Text>{suite.name}</Text>
          <span class="unseen">{suite.status}</span>
        </button>
      ))}
    </nav>
  );
}

export function App({ summary, cases: casesBySuite }: PageData): VNode {
  const { headline, problems, suites } = summary;
  const [chosen, setChosen] = useState(0);
  const [filter, setFilter] = useState(NO_FILTER);
  const needsFixing = summary.command === 'validate' || problems.some(({ severity }) => severity === 'error');
  const page = suites[chosen];
  const cases = casesBySuite[chosen] ?? [];

  const showCase = (id: string): void => {
    setFilter({ ...NO_FILTER, query: id });
    document.getElementById('cases')?.scrollIntoView();
    document.getElementById('cases')?.focus();
  };
  const choose = (index: number): void => {
    setChosen(index);
    setFilter(NO_FILTER);
  };

  return (
    <div class="shell">
      <header class="row spread">
        <p class="brand">
          <Logo /> Rubric Gate <span class="quiet">{summary.command}</span>
        </p>
        <p class="quiet small">
          <LineView line={summary.facts.flatMap((fact, index) => (index ? [' · ', ...fact] : fact))} />
        </p>
      </header>
      <main class="stack">
        <section class={`card stack verdict ${TONES[headline.tone]}`}>
          <h1 class="titled">
            <Mark tone={headline.tone} />
            <Text>{headline.text}</Text>
          </h1>
          <Blocks blocks={summary.errors} />
          {needsFixing && <Problems problems={problems} />}
          {suites.length > 1 && <SuitePicker suites={suites} chosen={chosen} onChoose={choose} />}
          {page && page.headline.text !== headline.text && (
            <h2>
              <Text>{page.headline.text}</Text>
            </h2>
          )}
          {page && <Reasons key={chosen} page={page} cases={cases} onPick={showCase} />}
          <Blocks blocks={summary.remarks} />
        </section>
        {page && (
          <div class="stack" key={chosen}>
            {page.suite.calibration && (
              <>
                <CalibrationPlots calibration={page.suite.calibration} />
                <section class="card stack">
                  <h2>Figures and findings</h2>
                  <Blocks blocks={page.blocks} />
                </section>
              </>
            )}
            <Measures suite={page.suite} />
            {page.caseCount > 0 && (
              <CaseList page={page} cases={cases} base={summary.base} filter={filter} onFilter={setFilter} />
            )}
          </div>
        )}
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
