import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count, grouped } from '../../../core/text.js';
import type { CaseReport, SuiteReport } from '../../../model/report.js';
import { type Line, plainText } from '../../outline/blocks.js';
import { caseOutcome, caseReason } from '../../outline/cases.js';
import { directionOf } from '../../page/answer-text.js';
import { LineView } from '../../page/blocks.js';
import { Badge } from '../../page/parts.js';
import { printable } from '../../safe-text.js';
import { filterCases } from '../case-filter.js';
import { isLabelled, STATE_TONES, stateOf } from '../case-state.js';
import { CaseDetail } from './case-detail.js';
import { CaseFolds } from './case-folds.js';
import { Filters } from './filters.js';
import { useSearch } from './search.js';
import { useSuite } from './suite-context.js';

function gistOf(item: CaseReport, suite: SuiteReport): Line {
  const reason = isLabelled(item) ? [] : caseReason(item, suite);
  return reason.some(Boolean) ? reason : [item.input];
}

function RowSummary({ item, suite }: { item: CaseReport; suite: SuiteReport }): VNode {
  const [state, gist] = [stateOf(item, suite), gistOf(item, suite)];
  const label = isLabelled(item) && item.label_verdict ? `labelled ${item.label_verdict}, judged ` : '';
  return (
    <>
      <span class="state">
        <Badge tone={STATE_TONES[state]}>{state}</Badge>
      </span>
      <code class="text id">{printable(item.id)}</code>
      <span class="gist quiet" dir={directionOf(plainText(gist))}>
        <LineView line={gist} />
      </span>
      <span class="outcome">{label + caseOutcome(item)}</span>
    </>
  );
}

/** What a case's row says beyond the case's own fields. */
function rowText(item: CaseReport, suite: SuiteReport): string {
  const place = `${item.at.file}:${item.at.line}`;
  return [stateOf(item, suite), plainText(gistOf(item, suite)), caseOutcome(item), place].join('\0');
}

export function CaseList(): VNode {
  const { suite, caseCount, culprits, cases, address } = useSuite();
  const { suite: file, case: _, ...filter } = address.place;
  const searched = useSearch(cases, (item) => rowText(item, suite));
  const { found, counts } = useMemo(() => filterCases(searched, suite, filter), [searched, JSON.stringify(filter)]);
  const share = Object.values(filter).some(Boolean) ? `${grouped(found.length)} of ` : '';
  return (
    <CaseFolds
      title={suite.calibration ? 'Labelled cases' : 'Cases'}
      tally={`${share}${grouped(cases.length)}, worst first`}
      found={found}
      first={culprits > 0 ? cases[0] : undefined}
      summary={(item) => <RowSummary item={item} suite={suite} />}
      detail={(item) => <CaseDetail item={item} />}
    >
      {caseCount > cases.length && (
        <p class="callout warning">
          This page has room for the worst {grouped(cases.length)} of {count(caseCount, 'case')}. The figures above
          count them all.
        </p>
      )}
      <Filters filter={filter} counts={counts} onFilter={(next) => address.go({ suite: file, ...next, case: '' })} />
    </CaseFolds>
  );
}
