import { clip, list } from '../core/text.js';
import type { Report } from '../index.js';
import { oneLine } from '../report/safe-text.js';
import { adviceFor, GitHubApi, isRefused, retrying } from './api.js';
import { log, warn } from './log.js';
import type { Step } from './step.js';

const LONGEST_TITLE = 200;

/**
 * Keeps one issue open for as long as a suite is drifting, and gives its address. A run with no verdict on some suite
 * is no proof of recovery, so it closes nothing. Never throws: the issue has no bearing on the verdict.
 */
export async function keepIssue(
  report: Report,
  markdown: string,
  step: Step,
  token: string,
): Promise<string | undefined> {
  const drifted = report.suites.flatMap(({ name, drift }) => (drift?.source ? `${name} (${drift.source})` : []));
  if (drifted.length === 0 && report.status !== 'pass') return undefined;
  const api = new GitHubApi(step.job, token, step.env);
  // It ends the body, after all text from cases and models.
  const marker = `<!-- rubric-gate drift ${step.job.key} -->`;
  const body = `${markdown.trimEnd()}\n\n${marker}`;
  const title = clip(oneLine(`Rubric Gate: drift in ${list(drifted)}`), LONGEST_TITLE);
  try {
    return await retrying(async () => {
      const open = (await api.listOwn('issues?state=open')).filter((issue) => issue.body?.trimEnd().endsWith(marker));
      if (open.length === 0 && drifted.length > 0) return (await api.create('issues', { title, body })).html_url;
      for (const { number } of open) {
        if (drifted.length > 0) await api.update(`issues/${number}`, { title, body });
        else {
          // The body keeps the last account of the drift, and the comment tells those who follow the issue.
          await api.update(`issues/${number}`, { state: 'closed' });
          await api.create(`issues/${number}/comments`, { body: markdown });
        }
      }
      return open[0]?.html_url;
    });
  } catch (error) {
    // The permission is optional, so lacking it is no cause for a warning.
    if (!isRefused(error)) warn(`The drift issue was not updated. ${adviceFor(error, 'issues')}`);
    else if (drifted.length > 0) log.write(`No issue was opened about the drift. ${adviceFor(error, 'issues')}\n`);
    return undefined;
  }
}
