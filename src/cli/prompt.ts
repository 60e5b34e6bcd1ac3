import { RunError, UsageError } from '../core/errors.js';
import type { Outcome } from '../core/outcome.js';
import type { Shell } from '../core/shell.js';
import { count, list } from '../core/text.js';
import { type Asker, type JudgeTask, judgeCase } from '../judge/judge.js';
import { bodyOf, callFor } from '../llm/call.js';
import type { Llm } from '../llm/llm.js';
import type { ModelRequest } from '../llm/request.js';
import { type Measurement, measure } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { type Task, taskOf, withAnswer } from '../measure/task.js';
import { harmless } from '../report/safe-text.js';
import { type FileOutcome, withValidSuites } from './file-command.js';

interface PromptFlags {
  case?: string;
  body?: boolean;
  cacheDir?: string;
}

const NO_OUTPUT_YET = "(the target's output goes here)";

function findTask(suites: readonly PreparedSuite[], id: string | undefined): { ready: PreparedSuite; task: Task } {
  const ids: string[] = [];
  for (const ready of suites) {
    const { cases, calibration = [] } = ready.suite;
    for (const [index, testCase] of [...cases, ...calibration].entries()) {
      // A labelled case keeps the output that was labelled.
      const task = taskOf(index < cases.length ? ready : { ...ready, target: undefined }, testCase);
      if (!task.rubric || !task.settings) continue;
      if (id === undefined || id === testCase.id) return { ready, task };
      ids.push(testCase.id);
    }
  }
  if (ids.length === 0) throw new UsageError('No case here has a rubric or criteria, so the judge is sent nothing.');
  throw new UsageError(`No judged case has the id "${id}". The ids are ${list(ids)}.`);
}

/** Measures a case from the store, and keeps what that asks of the judge. `caveat` says why a run would ask otherwise. */
async function requestsFor(task: Task, llm: Llm): Promise<{ requests: ModelRequest[]; caveat?: string }> {
  const requests: ModelRequest[] = [];
  const listening: Asker = {
    epoch: llm.epoch,
    async ask(request, { sample }): Promise<Outcome<never>> {
      if (sample === '') requests.push(request);
      return { failure: 'not_stored', message: '' };
    },
  };
  const draw = { sample: '', storedOnly: true };
  const [{ answered, result, failure }] = (await measure([{ task, draw }], listening)) as [Measurement];
  if (requests.length > 0 || result.stopped_at === null) return { requests };
  if (result.stopped_at === 'judge' && failure) throw new RunError(failure.message);

  const unanswered = failure?.failure === 'not_stored' && result.stopped_at === 'output';
  const testCase = unanswered ? withAnswer(answered, { output: NO_OUTPUT_YET }) : answered;
  await judgeCase(listening, { ...task, testCase } as JudgeTask, draw);
  if (unanswered)
    return { requests, caveat: 'The target has not answered this case yet: run it to see its output here.' };
  const stopped = result.stopped_at !== 'judge';
  return { requests, caveat: stopped ? `A run stops this case before the judge: ${result.reason}` : undefined };
}

function describe(requests: readonly ModelRequest[], wholeBody = false): string {
  const texts = requests.map((request, index) => {
    if (wholeBody) return JSON.stringify(bodyOf(callFor(request), request), null, 2);
    const which = requests.length > 1 ? `call ${index + 1}, ` : '';
    return request.messages.map(({ role, content }) => `----- ${which}${role} -----\n${content}`).join('\n');
  });
  return texts.map((text) => `${text}\n`).join('\n');
}

export function showPrompt([suite, id]: string[], flags: PromptFlags, shell: Shell): Promise<FileOutcome> {
  const suites = suite ? [suite] : [];
  return withValidSuites({ suites, cacheDir: flags.cacheDir, cwd: shell.cwd, env: shell.env }, async (workspace) => {
    const { ready, task } = findTask(workspace.suites, flags.case ?? id);
    const { requests, caveat } = await requestsFor(task, workspace.llm);
    const mask = workspace.maskOf(ready, [task.testCase]);
    const headline = `${ready.suite.name}, case ${task.testCase.id}: ${count(requests.length, 'call')} to ${task.settings?.model}.`;
    const summary = mask([headline, caveat].filter(Boolean).join('\n'));
    const content = mask(describe(requests, flags.body));
    // A pipe gets the exact text. A terminal or a workflow log would obey parts of it.
    const obeyed = shell.stdout.isTTY || shell.env.GITHUB_ACTIONS;
    return { summary, content: obeyed ? harmless(content) : content };
  });
}
