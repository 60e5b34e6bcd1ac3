import type { VNode } from 'preact';
import { hasErrors, type Problem } from '../../core/problem.js';
import type { Report } from '../../model/report.js';
import { problemCounts } from '../../report/outline/headline.js';
import { Badge, Problems } from '../../report/page/parts.js';

interface Props {
  problems: Problem[];
  hasRubric: boolean;
  onLine(line: number): void;
}

export function ProblemsPanel({ problems, hasRubric, onLine }: Props): VNode {
  const placeOf = ({ line }: Problem): VNode => (
    <button type="button" class="link" onClick={() => onLine(line)}>
      Line {line}
    </button>
  );
  return (
    <section class="card stack problems" aria-label="Problems">
      <div class="row spread">
        <h2>Problems</h2>
        <span role="status">
          <Badge tone={hasErrors(problems) ? 'bad' : problems.length ? 'warning' : 'good'}>
            {problemCounts({ problems } as Report) || (hasRubric ? 'None: the rubric is valid' : 'No rubric to check')}
          </Badge>
        </span>
      </div>
      <Problems problems={problems.map((problem) => ({ ...problem, excerpt: undefined }))} placeOf={placeOf} />
    </section>
  );
}
