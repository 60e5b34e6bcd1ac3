import { canonical, differences } from '../core/json.js';
import { clip, count } from '../core/text.js';
import { listOf } from '../core/values.js';
import type { CheckOf } from './check-schema.js';
import type { Subject } from './subject.js';
import type { Test } from './test.js';

function wasCalled(subject: Subject, tool: string): boolean {
  return subject.calls.some((call) => call.name === tool);
}

function trace(subject: Subject): string {
  const names = subject.calls.map((call) => subject.show(call.name));
  return names.length > 0 ? `the calls were ${clip(names.join(' → '), 200)}` : 'no tool was called';
}

export function requiredTools(check: CheckOf<'required_tools'>): Test {
  const tools = listOf(check.tools);
  return {
    met: (subject) => `called ${subject.showAll(tools)}`,
    fault(subject) {
      const missing = tools.filter((tool) => !wasCalled(subject, tool));
      return missing.length > 0 ? `never called ${subject.showAll(missing)} (${trace(subject)})` : undefined;
    },
  };
}

export function forbiddenTools(check: CheckOf<'forbidden_tools'>): Test {
  const tools = listOf(check.tools);
  return {
    met: (subject) => `never called ${subject.showAll(tools)}`,
    fault(subject) {
      const called = tools.filter((tool) => wasCalled(subject, tool));
      return called.length > 0 ? `called the forbidden ${subject.showAll(called)}` : undefined;
    },
  };
}

export function toolArguments(check: CheckOf<'tool_arguments'>): Test {
  const likeness = { subset: !check.exact, ignoreCase: check.ignore_case };
  return {
    met: (subject) => `called ${check.tool} with ${subject.quote(check.arguments)}`,
    fault(subject) {
      const [closest] = subject.calls
        .filter((call) => call.name === check.tool)
        .map((call) => differences(check.arguments, call.arguments, likeness, check.tool))
        .sort((a, b) => a.length - b.length);
      return closest ? subject.explain(closest) : `never called ${check.tool} (${trace(subject)})`;
    },
  };
}

export function toolOrder({ tools, exact }: CheckOf<'tool_order'>): Test {
  return {
    met: trace,
    fault(subject) {
      let reached = 0;
      let early = false;
      for (const { name } of subject.calls) {
        if (name === tools[reached]) reached++;
        // A refund before the lookup is out of order, even if another refund follows the lookup.
        else early ||= tools.indexOf(name) > reached;
      }
      if (reached === tools.length && !early && (!exact || subject.calls.length === reached)) return undefined;
      return `expected ${exact ? 'exactly ' : ''}${tools.join(' → ')}, but ${trace(subject)}`;
    },
  };
}

export function maxSteps({ max }: CheckOf<'max_steps'>): Test {
  const made = (subject: Subject): string => `made ${count(subject.calls.length, 'tool call')}`;
  return {
    met: made,
    fault: (subject) => (subject.calls.length > max ? `${made(subject)}, over the budget of ${max}` : undefined),
  };
}

export function noRepeatedCalls({ max = 1 }: CheckOf<'no_repeated_calls'>): Test {
  return {
    met: () => `no call was made more than ${max === 1 ? 'once' : `${max} times`}`,
    fault(subject) {
      const keys = subject.calls.map(canonical);
      const times = new Map<string, number>();
      for (const key of keys) times.set(key, (times.get(key) ?? 0) + 1);
      const counts = keys.map((key) => times.get(key) ?? 0);
      const index = counts.findIndex((made) => made > max);
      const call = subject.calls[index];
      return call && `called ${subject.show(call.name)} ${counts[index]} times with ${subject.quote(call.arguments)}`;
    },
  };
}
