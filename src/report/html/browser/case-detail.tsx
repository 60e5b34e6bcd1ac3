import type { VNode } from 'preact';
import type { CaseReport, Confirmation, SuiteReport } from '../../../model/report.js';
import { sideNames } from '../../outline/measures.js';
import { reproduceCommand, rerunCommand } from '../../outline/paste.js';
import { hasBase } from '../../outline/selection.js';
import { Listing } from '../../page/blocks.js';
import { Badge, Paged } from '../../page/parts.js';
import { Fold, Text } from '../../page/text.js';
import { isLabelled, isPartOfDrop } from '../case-state.js';
import { Comparison, outcomeView } from './comparison.js';
import { Correction } from './correction.js';
import { Row } from './row.js';
import { useSuite } from './suite-context.js';

const OUTCOMES: Record<Confirmation['outcome'], string> = {
  deterministic: 'Needs no retry: it newly fails a layer that has no judge',
  confirmed: 'Confirmed by fresh trials',
  faded: 'Within noise: retries did not repeat it',
  inconclusive: 'Unproven: worse in the retries too, but not beyond chance',
  not_retried: 'Not retried, since the verdict did not depend on it',
};

function Trials({ outcome, summary, p_value, trials }: Confirmation): VNode {
  const names = sideNames(useSuite().suite);
  return (
    <div class="tight">
      <h3>
        {OUTCOMES[outcome]}
        <span class="quiet">
          {summary && `: ${summary}`}
          {p_value !== undefined && ` (p = ${Number(p_value.toPrecision(2))})`}
        </span>
      </h3>
      <div>
        <Paged items={trials}>
          {({ base, head }, index) => (
            <Fold
              class="trial"
              summary={<Row title={`Trial ${index + 1}`} cells={[base, head].map(outcomeView)} names={names} />}
            >
              {() => <Comparison sides={{ base, head }} />}
            </Fold>
          )}
        </Paged>
      </div>
    </div>
  );
}

/** What the gate made of the case, where its two results do not say. */
function remarksOn(item: CaseReport, suite: SuiteReport): string[] {
  return [
    item.waived !== undefined && `Waived: ${item.waived}`,
    item.offset && 'It broke, but does not block: fixes offset it, or the gate allows it.',
    isPartOfDrop(item, suite) && 'It scored lower, as part of a drop that is proven across the suite.',
    item.scored_by && "The suite was edited. Both sides are scored here by base's version of it.",
    item.base_id !== undefined && `On base its id is ${item.base_id}.`,
  ].filter((remark) => typeof remark === 'string');
}

/** One case alone cannot show a drop, so its command runs the whole suite. */
function rerunOf(item: CaseReport, suite: SuiteReport, base: string | undefined): [title: string, command: string] {
  if (isPartOfDrop(item, suite)) return ['Reproduce the drop', reproduceCommand(suite, undefined, base)];
  return ['Rerun this case', rerunCommand(suite.file, item.id, hasBase(suite) && !suite.drift ? base : undefined)];
}

export function CaseDetail({ item }: { item: CaseReport }): VNode {
  const { suite, base } = useSuite();
  const [rerunTitle, rerun] = rerunOf(item, suite, base);
  return (
    <>
      <p class="row small quiet">
        <Text>{`${item.at.file}:${item.at.line}`}</Text>
        {item.tags?.map((tag) => (
          <Badge tone="neutral">
            <Text>{tag}</Text>
          </Badge>
        ))}
        {item.critical && <Badge tone="bad">critical</Badge>}
        {item.flaky && <Badge tone="warning">flaky: the verdict varied between trials</Badge>}
      </p>
      {remarksOn(item, suite).map((remark) => (
        <p class="callout neutral">
          <Text>{remark}</Text>
        </p>
      ))}
      <Comparison item={item} sides={item} />
      {!isLabelled(item) && <Correction item={item} />}
      {item.confirmation && <Trials {...item.confirmation} />}
      {item.change !== 'removed' && !isLabelled(item) && (
        <div class="tight">
          <p class="label">{rerunTitle}</p>
          <Listing text={rerun} />
        </div>
      )}
    </>
  );
}
