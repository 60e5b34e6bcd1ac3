// A tool check with a `column` stands, on each case, for the checks that would spell out that case's calls.
import { parseJson } from '../core/json.js';
import { asList, valueAt } from '../core/values.js';
import { toToolCalls } from '../load/logs/messages.js';
import { UnknownForm } from '../load/logs/pieces.js';
import type { Check } from '../model/check.js';
import { type ToolCall, toolCallsOf } from '../model/message.js';
import type { Case } from '../model/suite.js';
import type { AnswerView } from './answer-view.js';
import type { Test } from './definition.js';

/** The value in a column that a check names. A dot leads into a nested one. */
export function columnOf({ vars, references, expected }: Case, column: string): unknown {
  const fields: Record<string, unknown> = { expected, ...references, ...vars };
  const written = fields[column] ?? valueAt(fields, column.split('.'));
  // A spreadsheet can only hold a list as text.
  const parsed = parseJson(written);
  return typeof parsed === 'object' ? parsed : written;
}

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
    mismatch: (answer) =>
      tests(answer)
        .flatMap((test) => test.mismatch(answer) ?? [])
        .join('; ') || undefined,
  };
}
