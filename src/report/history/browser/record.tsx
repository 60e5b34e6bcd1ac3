import type { VNode } from 'preact';
import { count } from '../../../core/text.js';
import type { Commit, HistoryPoint, MovedCase } from '../../../model/history.js';
import { type Block, code, table } from '../../outline/blocks.js';
import { decimal } from '../../outline/figures.js';
import { Blocks } from '../../page/blocks.js';
import { MARK_TONES, marksOf, rangeOf, whenOf } from '../marks.js';

interface Props {
  points: HistoryPoint[];
  at: number;
  go(index: number): void;
  commitUrl?: string;
}

/** Every commit that may have moved the scores. One subject is shown alone only if it is known to be the only one. */
function Commits({ point, commitUrl }: { point: HistoryPoint; commitUrl?: string }): VNode | null {
  const { commit, since, commits, commit_count = 0 } = point;
  if (!commit) return null;
  const line = ({ sha, subject }: Commit): VNode => (
    <li class="text">
      <a href={commitUrl && commitUrl + sha} target="_blank" rel="noreferrer">
        <code>{sha.slice(0, 7)}</code>
      </a>{' '}
      {subject}
    </li>
  );
  if (!since?.commit) return <ul class="bare">{line(commit)}</ul>;
  return (
    <div class="tight">
      <h3>
        {commits ? count(commit_count, 'new commit') : 'Commits'} <code class="quiet">{rangeOf(point)}</code>
      </h3>
      {!commits && <p class="quiet">The clone that wrote this page has no line of commits between these two.</p>}
      {commits && commit_count > commits.length && <p class="quiet small">The last {commits.length} are shown.</p>}
      {commit_count > 0 && <ul class="bare">{commits?.map(line)}</ul>}
      {since.commit.uncommitted && <p class="quiet">The earlier record was measured with uncommitted edits.</p>}
    </div>
  );
}

function movedTable(moved: MovedCase[]): Block[] {
  return table(['Case', 'Score:'], moved, moved.length, ({ id, measure = '', before, after, change }) => [
    [code(id), ` ${measure} `, change ? { strong: change, tone: change === 'broke' ? 'bad' : 'good' } : ''],
    [`${decimal(before)} → ${decimal(after)}`],
  ]);
}

/** The selected record, with the commits that were made and the cases that moved since the one it is compared with. */
export function RecordView({ points, at, go, commitUrl }: Props): VNode {
  const point = points[at] as HistoryPoint;
  const { since, new_series, moved, moved_count, trigger, cases } = point;
  const step = (label: string, arrow: string, to: number): VNode => (
    <button type="button" aria-label={label} disabled={!points[to]} onClick={() => go(to)}>
      {arrow}
    </button>
  );
  return (
    <aside class="card stack record pinned" aria-label="Selected record">
      <div class="row spread">
        <div>
          <h2>{whenOf(point)} UTC</h2>
          <p class="quiet small">
            {trigger === 'push' ? 'A push' : 'A monitor run'} · {count(cases, 'case')}
          </p>
        </div>
        <div class="row">
          {step('Earlier record', '←', at - 1)}
          {step('Later record', '→', at + 1)}
        </div>
      </div>
      {marksOf(point).map(({ kind, text }) => (
        <p key={text} class={`callout text ${MARK_TONES[kind]}`}>
          {text}
        </p>
      ))}
      {since && <p class="quiet">Since the record of {whenOf(since)}:</p>}
      <Commits point={point} commitUrl={commitUrl} />
      <div class="tight">
        {since && !new_series && <h3>{moved_count > 0 ? count(moved_count, 'case') : 'No case'} moved</h3>}
        <Blocks blocks={movedTable(moved)} />
        {moved_count > moved.length && <p class="quiet small">The {moved.length} that moved most are shown.</p>}
      </div>
    </aside>
  );
}
