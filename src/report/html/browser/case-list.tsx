import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count, grouped } from '../../../core/text.js';
import type { CaseReport, SuiteReport } from '../../../model/report.js';
import type { LabelStore } from '../../label/browser/use-labels.js';
import type { Line } from '../../outline/blocks.js';
import { caseOutcome, caseReason } from '../../outline/cases.js';
import type { Address } from '../../page/address.js';
import { directionOf } from '../../page/answer-text.js';
import { LineView, lineText } from '../../page/blocks.js';
import { Badge } from '../../page/parts.js';
import { printable } from '../../safe-text.js';
import { filterCases, type Place } from '../case-filter.js';
import { isLabelled, STATE_TONES, stateOf } from '../case-state.js';
import type { SuitePage } from '../data.js';
import { CaseDetail } from './case-detail.js';
import { CaseFolds } from './case-folds.js';
import { Filters } from './filters.js';
import { SearchBox, useSearch } from './search.js';

function gistOf(item: CaseReport, suite: SuiteReport): Line {
  const reason = isLabelled(item) ? [] : caseReason(item, suite);
  return reason.some(Boolean) ? reason : [item.input];
}

function RowSummary({ item, suite }: { item: CaseReport; suite: SuiteReport }): VNode {
  const [state, gist] = [stateOf(item, suite), gistOf(item, suite)];
  const label = isLabelled(item) && item.label_verdict ? `labelled ${item.label_verdict}, judged ` : '';
  return (
    <>
      <span>
        <Badge tone={STATE_TONES[state]}>{state}</Badge>
      </span>
      <code class="text id">{printable(item.id)}</code>
      <span class="gist quiet" dir={directionOf(lineText(gist))}>
        <LineView line={gist} />
      </span>
      <span class="outcome">{label + caseOutcome(item)}</span>
    </>
  );
}

interface Props {
  page: SuitePage;
  cases: CaseReport[];
  base: string | undefined;
  address: Address<Place>;
  labels: LabelStore;
}

export function CaseList({ page: { suite, caseCount, culprits }, cases, base, address, labels }: Props): VNode {
  const { suite: file, case: _, ...filter } = address.place;
  const searched = useSearch(cases, filter.search, (item) =>
    [stateOf(item, suite), lineText(gistOf(item, suite)), caseOutcome(item), `${item.at.file}:${item.at.line}`].join(
      '\0',
    ),
  );
  const { found, counts } = useMemo(() => filterCases(searched, suite, filter), [searched, JSON.stringify(filter)]);
  const share = Object.values(filter).some(Boolean) ? `${grouped(found.length)} of ` : '';
  return (
    <CaseFolds
      title={suite.calibration ? 'Labelled cases' : 'Cases'}
      tally={`${share}${grouped(cases.length)}, worst first`}
      found={found}
      first={culprits > 0 ? cases[0] : undefined}
      address={address}
      summary={(item) => <RowSummary item={item} suite={suite} />}
      detail={(item) => <CaseDetail item={item} suite={suite} base={base} labels={labels} />}
    >
      {caseCount > cases.length && (
        <p class="callout warning">
          This page has room for the worst {grouped(cases.length)} of {count(caseCount, 'case')}. The figures above
          count them all.
        </p>
      )}
      <Filters filter={filter} counts={counts} onFilter={(next) => address.go({ suite: file, ...next, case: '' })}>
        <SearchBox address={address} />
      </Filters>
    </CaseFolds>
  );
}
