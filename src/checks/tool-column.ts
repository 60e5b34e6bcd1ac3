// A tool check with a `column` stands, on each case, for the checks that would spell out that case's calls.
import { asList } from '../core/values.js';
import { toToolCalls } from '../load/logs/messages.js';
import { UnknownForm } from '../load/logs/pieces.js';
import type { Check } from '../model/check.js';
import { type ToolCall, toolCallsOf } from '../model/message.js';
import type { Case } from '../model/suite.js';
import type { AnswerView } from './answer-view.js';
import { columnOf } from './column.js';
import type { Test } from './definition.js';

/** Undefined when the cell is empty, or is anything but names and calls. */
export function callsInColumn(testCase: Case, column: string): ToolCall[] | undefined {
  const cell = columnOf(testCase, column) ?? '';
  if (typeof cell === 'string' && (!cell.trim() || /[[\]{}()'"]/.test(cell))) return undefined;
  const items = typeof cell === 'string' ? cell.split(/[,;|\n]/).flatMap((name) => name.trim() || []) : asList(cell);
  try {
    const logged = items.map((item) => (typeof item === 'string' ? { name: item } : item));
    return toolCallsOf({ tool_calls: toToolCalls(logged) });
  } catch (error) {
    if (error instanceof UnknownForm) return undefined;
    throw error;
  }
}

/** A test that holds when all of a case's spelt-out checks do. */
export function columnTest<Spelt extends Check>(
  column: string,
  checksFor: (testCase: Case) => Spelt[] | undefined,
  testOf: (check: Spelt) => Test,
): Test {
  const tests = ({ testCase }: AnswerView): Test[] => (checksFor(testCase) ?? []).map(testOf);
  return {
    lacks: (testCase) => (checksFor(testCase) ? undefined : `list of tools or calls in "${column}" ([] for none)`),
    found: (answer) =>
      tests(answer)
        .map((test) => test.found(answer))
        .join('; ') || 'no call was expected',
    forbidden: (answer) => tests(answer).flatMap((test) => test.forbidden?.(answer) ?? []),
    wentWrong(soFar) {
      const silent = soFar.forCase({ ...soFar.testCase, messages: [] });
      return tests(soFar).some((test) => test.wentWrong?.(soFar) ?? (test.mismatch(soFar) && !test.mismatch(silent)));
    },
    mismatch: (answer) =>
      tests(answer)
        .flatMap((test) => test.mismatch(answer) ?? [])
        .join('; ') || undefined,
  };
}
