import { RunError, UsageError } from '../core/errors.js';
import { failed } from '../core/outcome.js';
import { hasErrors } from '../core/problem.js';
import type { Shell } from '../core/shell.js';
import { count, list } from '../core/text.js';
import { openWorkspace } from '../engine/workspace.js';
import { answerChecks, type JudgeTask } from '../judge/judge.js';
import { buildCalls } from '../judge/prompt.js';
import { judgeRequest } from '../judge/request.js';
import { rubricFor } from '../judge/rubric-for.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Case } from '../model/suite.js';
import { defuseCommands, printable } from '../report/safe-text.js';
import type { FileOutcome } from './file-command.js';
import type { PromptFlags } from './prompt.js';

const NO_OUTPUT_YET = "(the target's output goes here)";

function findTask(suites: readonly PreparedSuite[], id: string | undefined): { ready: PreparedSuite; task: JudgeTask } {
  const ids: string[] = [];
  for (const ready of suites) {
    const { suite, inspector } = ready;
    for (const testCase of [...suite.cases, ...(suite.calibration ?? [])]) {
      const rubric = rubricFor(suite, testCase);
      if (!rubric || !suite.judge) continue;
      const task = { testCase, rubric, context: suite.context, settings: suite.judge, inspector };
      if (id === undefined || id === testCase.id) return { ready, task };
      ids.push(testCase.id);
    }
  }
  if (ids.length === 0) throw new UsageError('No case here has a rubric or criteria, so the judge is sent nothing.');
  throw new UsageError(`No judged case has the id "${id}". The ids are ${list(ids)}.`);
}

/** The case with its output, and a caveat if a run would not send exactly that. */
async function answered({ suite, target, inspector }: PreparedSuite, testCase: Case): Promise<[Case, string?]> {
  const live = target && suite.cases.includes(testCase);
  const [stored] = live
    ? await Promise.all(target.generate([{ testCase, draw: { sample: '', storedOnly: true } }]))
    : [];
  if (stored && failed(stored)) {
    return [
      { ...testCase, output: NO_OUTPUT_YET },
      'The target has not answered this case yet: run it to see its output here.',
    ];
  }
  const whole = { ...testCase, ...stored?.value };
  const [inspection] = await inspector.inspect([whole]);
  return inspection?.stoppedAt ? [whole, `A run stops this case before the judge: ${inspection.reason}`] : [whole];
}

async function describeCalls(
  ready: PreparedSuite,
  task: JudgeTask,
  wholeBody: boolean,
): Promise<{ content: string; summary: string }> {
  const { rubric, context, settings } = task;
  const [testCase, caveat] = await answered(ready, task.testCase);
  const checks = await answerChecks({ ...task, testCase });
  if ('failure' in checks) throw new RunError(checks.message);

  const calls = buildCalls(rubric, testCase, context, checks);
  const texts = calls.map((call, index) => {
    const { model, messages, params } = judgeRequest(call, context, settings, true);
    if (wholeBody) return JSON.stringify({ model, messages, ...params }, null, 2);
    const which = calls.length > 1 ? `call ${index + 1}, ` : '';
    return call.messages.map(({ role, content }) => `----- ${which}${role} -----\n${content}`).join('\n');
  });
  const headline = `${ready.suite.name}, case ${testCase.id}: ${count(calls.length, 'call')} to ${settings.model}.`;
  const mask = ready.inspector.masker(testCase) ?? ((text: string): string => text);
  return {
    content: mask(texts.map((text) => `${text}\n`).join('\n')),
    summary: mask([headline, caveat].filter(Boolean).join('\n')),
  };
}

/** The `prompt` command. */
export async function showPrompt(suites: string[], flags: PromptFlags, shell: Shell): Promise<FileOutcome> {
  const workspace = await openWorkspace({ suites, cacheDir: flags.cacheDir, cwd: shell.cwd, env: shell.env });
  try {
    if (hasErrors(workspace.problems)) return { written: [], problems: workspace.problems, summary: '' };
    const { ready, task } = findTask(workspace.suites, flags.case);
    const { content, summary } = await describeCalls(ready, task, flags.body ?? false);
    // A pipe gets the exact text. A terminal or a workflow log would obey parts of it.
    const obeyed = shell.stdout.isTTY || shell.env.GITHUB_ACTIONS;
    return { written: [], problems: [], summary, content: obeyed ? defuseCommands(printable(content)) : content };
  } finally {
    workspace.close();
  }
}
