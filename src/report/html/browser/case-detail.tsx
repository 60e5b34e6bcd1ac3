import type { VNode } from 'preact';
import type { CaseReport, Confirmation, SuiteReport } from '../../../model/report.js';
import { rerunCommand } from '../../outline/paste.js';
import { Badge, Paged } from '../../page/parts.js';
import { Fold, Listing, Text } from './blocks.js';
import { Comparison, Outcome } from './comparison.js';

const OUTCOMES: Record<Confirmation['outcome'], string> = {
  deterministic: 'Needs no retry: it newly fails a layer that has no judge',
  confirmed: 'Confirmed by fresh trials',
  faded: 'Did not hold up in fresh trials',
  inconclusive: 'Neither confirmed nor ruled out by fresh trials',
  not_retried: 'Not retried, since the suite was already blocked',
};

function Trials({ confirmation, suite }: { confirmation: Confirmation; suite: SuiteReport }): VNode {
  const { outcome, summary, p_value, trials } = confirmation;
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
              summary={
                <span class="versus">
                  <span class="label trial-number">Trial {index + 1}</span>
                  <Outcome side="Base" result={base} />
                  <Outcome side="Head" result={head} />
                </span>
              }
            >
              {() => <Comparison base={base} head={head} suite={suite} />}
            </Fold>
          )}
        </Paged>
      </div>
    </div>
  );
}

export function CaseDetail({
  item,
  suite,
  base,
}: {
  item: CaseReport;
  suite: SuiteReport;
  base: string | undefined;
}): VNode {
  return (
    <>
      <p class="row small quiet">
        <Text>{`${item.at.file}:${item.at.line}`}</Text>
        {item.tags?.map((tag) => (
          <Badge tone="neutral">
            <Text>{tag}</Text>
          </Badge>
        ))}
        {item.flaky && <Badge tone="warn">flaky: the verdict varied between trials</Badge>}
      </p>
      {item.waived !== undefined && (
        <p class="callout neutral">
          <strong>Waived:</strong> <Text>{item.waived}</Text>
        </p>
      )}
      {item.base || item.head ? (
        <Comparison input={item.input} base={item.base} head={item.head} suite={suite} />
      ) : (
        <p class="well">
          <Text>{item.input}</Text>
        </p>
      )}
      {item.confirmation && <Trials confirmation={item.confirmation} suite={suite} />}
      {item.change !== 'removed' && (
        <div class="tight">
          <p class="label">Rerun this case</p>
          <Listing text={rerunCommand(suite.file, item.id, suite.kind === 'scored' ? undefined : base)} />
        </div>
      )}
    </>
  );
}
