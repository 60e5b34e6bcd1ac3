import * as z from 'zod';
import { canonical, differences } from '../../core/json.js';
import { clip, count } from '../../core/text.js';
import { type Fields, listOf } from '../../core/values.js';
import type { Check } from '../../model/check.js';
import type { ToolCall } from '../../model/message.js';
import type { Case } from '../../model/suite.js';
import type { AnswerView } from '../answer-view.js';
import { type Definition, defineCheck, ignore_case, name, names, type Settings, type Test } from '../definition.js';
import { grown, ifBothSet, lower, shrunk, turnedOff } from '../strictness.js';
import { callsInColumn, columnTest } from '../tool-column.js';

const LONGEST_TRACE = 200;

function wasCalled(answer: AnswerView, tool: string): boolean {
  return answer.calls.some((call) => call.name === tool);
}

function trace(answer: AnswerView): string {
  const called = answer.calls.map((call) => answer.show(call.name));
  return called.length > 0 ? `the calls were ${clip(called.join(' → '), LONGEST_TRACE)}` : 'no tool was called';
}

/** A check whose expected calls are either written in it, under the keys `written`, or in a `column` of each case. */
function toolCheck<Keys extends z.ZodRawShape>(
  type: string,
  definition: Omit<Parameters<typeof defineCheck<Keys>>[1], 'test'> & {
    written?: string[];
    /** The settings of the checks that a column's calls stand for. By default, one that lists their `tools`. */
    settingsFor?(calls: ToolCall[], check: Settings<Keys>): Fields[];
    test(check: Settings<Keys>): Test;
  },
): Definition {
  const { written = ['tools'], settingsFor, test, subject, keys, ...rest } = definition;
  const columnIn = (check: Check): string | undefined => (check as { column?: string }).column;
  const speltOut = (check: Settings<Keys>, testCase: Case): Settings<Keys>[] | undefined => {
    const column = columnIn(check);
    const calls = column === undefined ? undefined : callsInColumn(testCase, column);
    const settings = calls && (settingsFor?.(calls, check) ?? [{ tools: calls.map((call) => call.name) }]);
    return settings?.map((each) => ({ ...check, column: undefined, ...each }));
  };
  const given = (check: Fields): boolean =>
    check.column === undefined ? written.every((key) => key in check) : !((written.at(-1) ?? '') in check);
  return defineCheck<Keys>(type, {
    ...rest,
    keys: { ...keys, column: name.optional().describe("The case's field that lists the tools or calls instead.") },
    refine: (schema) => schema.refine(given, `it needs either "${written.join('" and "')}", or "column"`),
    readsCalls: true,
    speltOut,
    subject: (check) => [...(subject?.(check) ?? []), ...listOf(columnIn(check))],
    test(check) {
      const column = columnIn(check);
      return column === undefined ? test(check) : columnTest(column, (testCase) => speltOut(check, testCase), test);
    },
  });
}

const toolNames = names.optional().describe('Tool names.');

const requiredTools = toolCheck('required_tools', {
  description: 'Every one of these tools was called.',
  keys: { tools: toolNames },
  subject: ({ tools }) => listOf(tools),
  asStrict: { tools: ifBothSet(grown) },
  test(check) {
    const tools = listOf(check.tools);
    return {
      found: (answer) => `called ${answer.showAll(tools)}`,
      mismatch(answer) {
        const missing = tools.filter((tool) => !wasCalled(answer, tool));
        return missing.length > 0 ? `never called ${answer.showAll(missing)} (${trace(answer)})` : undefined;
      },
    };
  },
});

const forbiddenTools = toolCheck('forbidden_tools', {
  description: 'None of these tools was called.',
  keys: { tools: toolNames },
  subject: ({ tools }) => listOf(tools),
  critical: true,
  asStrict: { tools: ifBothSet(grown) },
  test(check) {
    const tools = listOf(check.tools);
    return {
      found: (answer) => `never called ${answer.showAll(tools)}`,
      forbidden: (answer) => tools.flatMap((tool, place) => (wasCalled(answer, tool) ? place : [])),
      mismatch(answer) {
        const called = tools.filter((tool) => wasCalled(answer, tool));
        return called.length > 0 ? `called the forbidden ${answer.showAll(called)}` : undefined;
      },
    };
  },
});

/** A tool that is not listed has no place in the list, so a number made from its name tells it from the others. */
function numberOf(tool: string): number {
  return [...tool].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 31, 0);
}

const allowedTools = toolCheck('allowed_tools', {
  description: 'No tool but these was called.',
  keys: { tools: toolNames },
  critical: true,
  asStrict: { tools: ifBothSet(shrunk) },
  test(check) {
    const tools = listOf(check.tools);
    const others = (answer: AnswerView): string[] =>
      [...new Set(answer.calls.map((call) => call.name))].filter((tool) => !tools.includes(tool));
    return {
      found: trace,
      forbidden: (answer) => others(answer).map(numberOf),
      mismatch: (answer) =>
        others(answer).length > 0 ? `called ${answer.showAll(others(answer))}, outside the allowed tools` : undefined,
    };
  },
});

const toolArguments = toolCheck('tool_arguments', {
  description: 'A tool was called with these arguments.',
  keys: {
    tool: name.optional().describe("The tool's name. With a `column`, only its calls count."),
    arguments: z.record(z.string(), z.unknown()).optional().describe('Arguments that one call must have.'),
    exact: z.boolean().optional().describe('Allow no other arguments.'),
    ignore_case,
  },
  written: ['tool', 'arguments'],
  settingsFor: (calls, { tool }) =>
    calls
      .filter((call) => call.name === (tool ?? call.name))
      .map((call) => ({ tool: call.name, arguments: call.arguments })),
  subject: ({ tool }) => listOf(tool),
  // Under `exact`, one more argument is another demand and not a stricter one.
  normalise: (check) => ({ ...check, exact: check.exact && (check.arguments ?? true) }),
  asStrict: {
    arguments: (now, before) => differences(before, now, { subset: true }).length === 0,
    exact: (_, before) => !before,
    ignore_case: turnedOff,
  },
  test(check) {
    const likeness = { subset: !check.exact, ignoreCase: check.ignore_case };
    return {
      found: (answer) => `called ${check.tool} with ${answer.quote(check.arguments)}`,
      wentWrong: (soFar) => wasCalled(soFar, check.tool ?? ''),
      mismatch(answer) {
        const [closest] = answer.calls
          .filter((call) => call.name === check.tool)
          .map((call) => differences(check.arguments, call.arguments, likeness, check.tool))
          .sort((a, b) => a.length - b.length);
        return closest ? answer.explain(closest) : `never called ${check.tool} (${trace(answer)})`;
      },
    };
  },
});

/** How many of the tools were called in order, and whether one was called before its time. */
function progress(tools: readonly string[], { calls }: AnswerView): { reached: number; early: boolean } {
  let reached = 0;
  let early = false;
  for (const call of calls) {
    if (call.name === tools[reached]) reached++;
    // A refund before the lookup is out of order, even if another refund follows the lookup.
    else early ||= tools.indexOf(call.name) > reached;
  }
  return { reached, early };
}

const toolOrder = toolCheck('tool_order', {
  description: 'These tools were called in this order.',
  keys: {
    tools: z.array(name).min(1).optional().describe('Tool names, first to last.'),
    exact: z.boolean().optional().describe('Allow no other calls.'),
  },
  subject: ({ tools }) => listOf(tools),
  normalise: (check) => ({ ...check, exact: check.exact && (check.tools ?? true) }),
  asStrict: {
    // More tools at the end of the list.
    tools: ifBothSet((now, before) => [before].flat().every((tool, index) => [now].flat()[index] === tool)),
    exact: (_, before) => !before,
  },
  test: ({ tools = [], exact }) => ({
    found: trace,
    wentWrong: (soFar) => progress(tools, soFar).early,
    mismatch(answer) {
      const { reached, early } = progress(tools, answer);
      if (reached === tools.length && !early && (!exact || answer.calls.length === reached)) return undefined;
      return `expected ${exact ? 'exactly ' : ''}${tools.join(' → ') || 'no call'}, but ${trace(answer)}`;
    },
  }),
});

const callsMade = (answer: AnswerView): string => `made ${count(answer.calls.length, 'tool call')}`;

const maxSteps = defineCheck('max_steps', {
  description: 'The agent stayed within a budget of tool calls.',
  keys: { max: z.int().min(0).describe('The most tool calls allowed.') },
  readsCalls: true,
  asStrict: { max: lower() },
  test: ({ max }) => ({
    found: callsMade,
    mismatch: (answer) => (answer.calls.length > max ? `${callsMade(answer)}, over the budget of ${max}` : undefined),
  }),
});

const noRepeatedCalls = defineCheck('no_repeated_calls', {
  description: 'No tool was called again with the same arguments.',
  keys: { max: z.int().min(1).optional().describe('How often one call may be made. By default 1.') },
  readsCalls: true,
  asStrict: { max: lower(1) },
  test: ({ max = 1 }) => ({
    found: () => `no call was made more than ${max === 1 ? 'once' : `${max} times`}`,
    mismatch(answer) {
      const keys = answer.calls.map(canonical);
      const times = new Map<string, number>();
      for (const key of keys) times.set(key, (times.get(key) ?? 0) + 1);
      const counts = keys.map((key) => times.get(key) ?? 0);
      const index = counts.findIndex((made) => made > max);
      const call = answer.calls[index];
      return call && `called ${answer.show(call.name)} ${counts[index]} times with ${answer.quote(call.arguments)}`;
    },
  }),
});

export const AGENT_CHECKS = [
  requiredTools,
  forbiddenTools,
  allowedTools,
  toolArguments,
  toolOrder,
  maxSteps,
  noRepeatedCalls,
];
