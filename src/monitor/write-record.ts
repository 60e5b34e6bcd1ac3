import { wholeAnswer } from '../base/identity.js';
import type { SuiteRecord } from '../base/record.js';
import { type CaseTrials, recordOf } from '../base/runs.js';
import { DAY_MS } from '../core/duration.js';
import type { Mask } from '../core/secrets.js';
import type { Commit } from '../model/history.js';
import type { Answer, Case } from '../model/suite.js';
import type { Past } from './past.js';
import type { SuiteSampler } from './suite-sampler.js';

/** Any output with a recorded score shows whether the judge has moved, so one set a week is enough. */
const ANSWERS_EVERY_MS = 7 * DAY_MS;

export interface RecordHeader extends Pick<SuiteRecord, 'trigger' | 'tags' | 'drift' | 'accepted' | 'packages'> {
  epoch: string;
  commit?: Commit;
}

/** Whether the mask would change any text in the value, alone or as part of its JSON. */
function isMasked(value: unknown, mask: Mask): boolean {
  let found = false;
  const json = JSON.stringify(value, (_, part) => {
    found ||= typeof part === 'string' && mask(part) !== part;
    return part;
  });
  return found || mask(json) !== json;
}

/** An answer with anything to hide is left out whole, since a masked one would not be judged as the real one was. */
function answersOf(sampler: SuiteSampler, maskOf: (testCase: Case) => Mask): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  for (const { answered, task, failure } of sampler.first) {
    const answer = wholeAnswer(answered);
    if (!failure && !isMasked(answer, maskOf(task.testCase))) answers.set(task.testCase.id, answer);
  }
  return answers;
}

/** Appends a record of this run. `trials` says how many to keep of each case, where that is more than one. */
export function writeRecord(
  sampler: SuiteSampler,
  trials: readonly number[],
  { epoch, ...header }: RecordHeader,
  { past, maskOf }: { past: Past; maskOf(testCase: Case): Mask },
): void {
  const { ready, cases, folder } = sampler;
  const kept = cases.map(
    ({ trials: [first, ...others] }, index): CaseTrials => [first, ...others.slice(0, (trials[index] ?? 1) - 1)],
  );
  const record = recordOf(ready, kept, epoch, header);
  const last = past.records.findLast(({ answers }) => answers);
  const startsBaseline = trials.some((count) => count > 1);
  const due = startsBaseline || !last || Date.now() - Date.parse(last.date) >= ANSWERS_EVERY_MS;
  const drifting = header.trigger === 'push' ? past.drifting.length > 0 : header.drift;
  folder.append(record, due && !drifting ? answersOf(sampler, maskOf) : undefined);
}
