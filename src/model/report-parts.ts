import { createHash } from 'node:crypto';
import { groupBy } from '../core/batch.js';
import { messageOf, RunError, UsageError } from '../core/errors.js';
import type { Failure } from '../core/outcome.js';
import { sum } from '../stats/numbers.js';
import type { NoVerdictTitle } from './red.js';
import { type CaseReport, noUsage, type Report, type Status, type SuiteReport, type Usage } from './report.js';

/** Worst first. A proven regression outranks an error, since there is then a verdict. */
const SEVERITY: readonly Status[] = ['invalid', 'regression', 'error', 'fail', 'pass'];

export function worstStatus(statuses: readonly Status[]): Status {
  return SEVERITY.find((status) => statuses.includes(status)) ?? 'pass';
}

export function blankReport(command: Report['command']): Report {
  return { version: 1, command, status: 'pass', problems: [], errors: [], notes: [], usage: noUsage(), suites: [] };
}

/** The report of a run that stopped short. */
export function failedReport(command: Report['command'], error: unknown): Report {
  const foreseen = error instanceof UsageError || error instanceof RunError;
  const message = foreseen ? error.message : `Rubric Gate failed unexpectedly: ${messageOf(error)}`;
  return { ...blankReport(command), status: error instanceof UsageError ? 'invalid' : 'error', errors: [message] };
}

export function blankSuiteReport(
  { name, file }: { name: string; file: string },
  kind: SuiteReport['kind'],
): SuiteReport {
  return {
    name,
    file,
    status: 'pass',
    kind,
    outcome_hash: outcomeHash([]),
    findings: [],
    waivers: [],
    errors: [],
    notes: [],
    criteria: [],
    totals: [],
    tags: [],
    cases: [],
  };
}

/** For the headline. Any other failure is an outage of some kind, which the headline says by default. */
const TITLES: Partial<Record<Failure['failure'], NoVerdictTitle>> = {
  crashed: 'the target crashed',
  no_key: 'a key is missing',
  filtered: 'a content filter refused a case',
};

/** Each cause once, with the cases that it hit. */
export function groupErrors(failures: Iterable<{ id: string; failure: Failure }>): SuiteReport['errors'] {
  return [...groupBy(failures, ({ failure }) => failure.message)].map(([message, group]) => {
    const title = group[0] && TITLES[group[0].failure.failure];
    return { message, cases: [...new Set(group.map(({ id }) => id))], ...(title && { title }) };
  });
}

/** Covers each case's id, verdict and layer on head, whatever the order of the cases. */
export function outcomeHash(cases: readonly CaseReport[]): string {
  const lines = cases.flatMap(({ id, head }) =>
    head ? `${JSON.stringify(id)} ${head.verdict} ${head.stopped_at}` : [],
  );
  return createHash('sha256').update(lines.sort().join('\n')).digest('hex');
}

export function totalUsage(usages: readonly Usage[]): Usage {
  const cost = (parts: readonly Pick<Usage, 'cost_usd'>[]): number | null =>
    parts.some(({ cost_usd }) => cost_usd === null) ? null : sum(parts.map(({ cost_usd }) => cost_usd ?? 0));
  const targets = usages.flatMap(({ target }) => target ?? []);
  const seen = targets.flatMap(({ requests }) => requests ?? []);
  const requests = seen.length > 0 && { requests: sum(seen) };
  return {
    calls: sum(usages.map(({ calls }) => calls)),
    input_tokens: sum(usages.map(({ input_tokens }) => input_tokens)),
    output_tokens: sum(usages.map(({ output_tokens }) => output_tokens)),
    cost_usd: cost(usages),
    ...(targets.length > 0 && {
      target: { calls: sum(targets.map(({ calls }) => calls)), cost_usd: cost(targets), ...requests },
    }),
  };
}
