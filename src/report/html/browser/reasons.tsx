import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { count, grouped } from '../../../core/text.js';
import type { CaseReport, Direction } from '../../../model/report.js';
import { caseOutcome, caseReason } from '../../outline/cases.js';
import { hrefOf } from '../../page/address.js';
import { Blocks, LineView, Paragraph } from '../../page/blocks.js';
import { Badge, type Tone } from '../../page/parts.js';
import { filterCases, NO_FILTER } from '../case-filter.js';
import { STATE_TONES, STATES, stateOf } from '../case-state.js';
import type { SuitePage } from '../data.js';

const CULPRITS_SHOWN = 3;
const DIRECTIONS: Record<Direction, [Tone, meaning: string]> = {
  better: ['good', 'The score is proven higher, and any breaks are offset.'],
  level: ['neutral', 'Nothing broke, or the breaks are offset.'],
  trade: ['warning', 'Some cases broke and others were fixed, and head is not shown to be as good.'],
  worse: ['bad', 'A proven drop, a break with no fix, or a critical break.'],
};

interface Props {
  page: SuitePage;
  cases: CaseReport[];
}

/** The cases as one bar, from those that broke to those that were fixed. Each part leads to its cases. */
function Balance({ page: { suite }, cases }: Props): VNode | null {
  const counts = useMemo(() => filterCases(cases, suite, NO_FILTER).counts.show, [cases]);
  const states = STATES.filter((state) => counts.has(state));
  const isGood = (state: (typeof STATES)[number]): number => Number(STATE_TONES[state] === 'good');
  if (states.length < 2) return null;
  return (
    <nav class="strip" aria-label="Cases by change">
      {states
        .sort((a, b) => isGood(a) - isGood(b))
        .map((show) => (
          <a
            class={STATE_TONES[show]}
            style={{ flex: counts.get(show) }}
            href={hrefOf({ suite: suite.file, show })}
            title={`${grouped(counts.get(show) ?? 0)} ${show}`}
          >
            <span class="unseen">{`${grouped(counts.get(show) ?? 0)} ${show}`}</span>
          </a>
        ))}
    </nav>
  );
}

/** Which way the suite went and why: its findings, then its worst cases. */
export function Reasons({ page, cases }: Props): VNode {
  const { suite, tally, culprits } = page;
  const worst = cases.slice(0, Math.min(culprits, CULPRITS_SHOWN));
  return (
    <>
      {suite.direction && (
        <p>
          <Badge tone={DIRECTIONS[suite.direction][0]}>{suite.direction}</Badge> {DIRECTIONS[suite.direction][1]}
        </p>
      )}
      {suite.direction && <Balance page={page} cases={cases} />}
      {tally.length > 0 && <Paragraph class="quiet" line={tally} />}
      <Blocks blocks={page.findings} />
      {worst.map((item) => (
        <div class={`quoted ${STATE_TONES[stateOf(item, suite)]}`}>
          <p>
            <a href={hrefOf({ suite: suite.file, case: item.id })}>
              <LineView line={[{ code: item.id }]} />
            </a>{' '}
            <span class="quiet">
              {[caseOutcome(item), item.confirmation?.summary, item.offset && 'does not block']
                .filter(Boolean)
                .join(' · ')}
            </span>
          </p>
          <Paragraph class="clamp" line={caseReason(item, suite)} />
        </div>
      ))}
      {culprits > worst.length && <p class="quiet">{count(culprits - worst.length, 'more case')} in the list below.</p>}
      <Blocks blocks={page.caveats} />
    </>
  );
}
