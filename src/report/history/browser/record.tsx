import type { VNode } from 'preact';
import { count } from '../../../core/text.js';
import type { Commit, HistoryPoint } from '../../../model/history.js';
import { decimal } from '../../outline/figures.js';
import { Badge, type Tone } from '../../page/parts.js';
import { type Mark, marksOf, rangeOf, whenOf } from '../marks.js';

const TONES: Record<Mark['kind'], Tone> = {
  drift: 'bad',
  series: 'neutral',
  model: 'warning',
  accepted: 'good',
  edits: 'warning',
};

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

/** The selected record, with the commits that were made and the cases that moved since the one it is compared with. */
export function RecordView({ points, at, go, commitUrl }: Props): VNode {
  const point = points[at] as HistoryPoint;
  const { since, new_series, moved, moved_count, trigger, cases } = point;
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
          <button type="button" aria-label="Earlier record" disabled={at === 0} onClick={() => go(at - 1)}>
            ←
          </button>
          <button
            type="button"
            aria-label="Later record"
            disabled={at === points.length - 1}
            onClick={() => go(at + 1)}
          >
            →
          </button>
        </div>
      </div>
      {marksOf(point).map(({ kind, text }) => (
        <p key={text} class={`callout text ${TONES[kind]}`}>
          {text}
        </p>
      ))}
      {since && <p class="quiet">Since the record of {whenOf(since)}:</p>}
      <Commits point={point} commitUrl={commitUrl} />
      <div class="tight">
        {since && !new_series && <h3>{moved_count > 0 ? count(moved_count, 'case') : 'No case'} moved</h3>}
        <table>
          <tbody>
            {moved.map(({ id, measure, before, after, change }) => (
              <tr key={id}>
                <td>
                  <code class="text">{id}</code> {measure && <span class="quiet text">{measure}</span>}
                  {change && <Badge tone={change === 'broke' ? 'bad' : 'good'}>{change}</Badge>}
                </td>
                <td class="figure">
                  {decimal(before)} → {decimal(after)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {moved_count > moved.length && <p class="quiet small">The {moved.length} that moved most are shown.</p>}
      </div>
    </aside>
  );
}
