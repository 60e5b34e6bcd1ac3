import type { Report } from '../index.js';
import type { Event } from './event.js';

export function noKeyAdvice({ pullRequest }: Event): string {
  if (pullRequest?.outsider === 'dependabot') {
    return 'Dependabot runs get only Dependabot secrets. A maintainer should add the key, under the same name, in Settings > Secrets and variables > Dependabot.';
  }
  if (pullRequest?.outsider === 'fork') {
    const { number, headSha = 'HEAD' } = pullRequest;
    const route = `git fetch origin pull/${number}/head && git push origin ${headSha}:refs/heads/rubric-gate/pr-${number}`;
    return `A pull request from a fork gets no secrets. A maintainer should review this commit, then push it to this repository and open a pull request from that branch: ${route}`;
  }
  return 'Pass the key from a repository secret in the input judge-api-key (target-api-key for a prompt target).';
}

/** The gate cannot see an application's own key. But when a target fails in a run with no secrets, that is the likely cause. */
export function explainMissingSecrets(report: Report, event: Event): void {
  if (!event.pullRequest?.outsider || event.privileged || report.status === 'pass') return;
  const advice = noKeyAdvice(event);
  const messages = report.suites.flatMap(({ errors }) => errors.map(({ message }) => message));
  if (messages.some((message) => message.includes(advice))) return;
  const unanswered = report.suites.some(({ cases }) =>
    cases.some(({ head }) => head?.verdict === 'error' && head.stopped_at === 'output'),
  );
  if (!unanswered && messages.length === 0) return;
  (report.status === 'error' ? report.errors : report.notes).push(
    `The application may lack a key of its own. ${advice}`,
  );
}
