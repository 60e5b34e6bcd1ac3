// The answers that are saved beside a record, to tell later whether the judge or the target has moved.
import { wholeAnswer } from '../base/identity.js';
import { DAY_MS } from '../core/duration.js';
import type { Mask } from '../core/secrets.js';
import type { Measurement } from '../measure/measure.js';
import type { Answer, Case } from '../model/suite.js';
import type { Past } from './past.js';

/** Any output with a recorded score shows whether the judge has moved, so one set a week is enough. */
const ANSWERS_EVERY_MS = 7 * DAY_MS;

export function areAnswersDue({ records }: Past): boolean {
  const last = records.findLast(({ answers }) => answers);
  return !last || Date.now() - Date.parse(last.date) >= ANSWERS_EVERY_MS;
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
export function answersToKeep(first: readonly Measurement[], maskOf: (testCase: Case) => Mask): Map<string, Answer> {
  const answers = new Map<string, Answer>();
  for (const { answered, task, failure } of first) {
    const answer = wholeAnswer(answered);
    if (!failure && !isMasked(answer, maskOf(task.testCase))) answers.set(task.testCase.id, answer);
  }
  return answers;
}
