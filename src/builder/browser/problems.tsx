import type { VNode } from 'preact';
import { hasErrors, type Problem } from '../../core/problem.js';
import type { Report } from '../../model/report.js';
import { problemCounts } from '../../report/outline/headline.js';
import { Badge, Paged, ProblemView, severityTone } from '../../report/page/parts.js';

export function ProblemsPanel({ problems, onLine }: { problems: Problem[]; onLine(line: number): void }): VNode {
  return (
    <section class="card stack problems" aria-label="Problems">
      <div class="row spread">
        <h2>Problems</h2>
        <span role="status">
          <Badge tone={hasErrors(problems) ? 'bad' : problems.length ? 'warn' : 'good'}>
            {problemCounts({ problems } as Report) || 'None: the rubric is valid'}
          </Badge>
        </span>
      </div>
      <Paged items={problems}>
        {(problem) => (
          <ProblemView
            problem={{ ...problem, excerpt: undefined }}
            place={
              <button type="button" class="link" onClick={() => onLine(problem.line)}>
                Line {problem.line}
              </button>
            }
          />
        )}
      </Paged>
    </section>
  );
}

/** For a narrow screen, where the panel is out of sight below the form. */
export function NearbyProblems({ problems }: { problems: Problem[] }): VNode {
  return (
    <>
      {problems.map((problem) => (
        <p class={`callout nearby text ${severityTone(problem)}`}>{problem.message}</p>
      ))}
    </>
  );
}
