import { readFileSync } from 'node:fs';
import { packageFile } from '../core/package-file.js';
import type { Shell } from '../core/shell.js';
import { monitor } from '../engine/monitor.js';
import { EXIT_CODES, type Report } from '../model/report.js';
import { present, type ViewFlags } from '../report/present.js';
import { gateExample, withExample } from './example.js';
import { recordedConversations } from './recorded-conversations.js';
import { recordedJudgements, recordedReplies, startRecordedModel } from './recorded-model.js';

interface DemoFlags extends ViewFlags {
  live?: boolean;
  model?: string;
}

const RECORDED =
  "The demo's replies and judgements are recorded, not live, and model-labelled: Claude wrote them along with the examples. " +
  'To try a real model, run "rubric-gate init --template agent".';

/** Files of replies in the refunds example. */
const USUAL = 'outputs.jsonl';
const SHORTER = 'demo/shorter-outputs.jsonl';
const GUESSED = 'demo/guessed-outputs.jsonl';

const refundsFile = (path: string): string => packageFile('examples', 'refunds', path);

/** Returns the exit code, which is 0 when the gate reached its verdicts: blocking is what the demo is there to show. */
export async function demo(flags: DemoFlags, shell: Shell): Promise<number> {
  const judge = await startRecordedModel();
  judge.replay('recorded', recordedJudgements(refundsFile('demo/judgements.json')));
  const env = flags.live ? shell.env : { JUDGE_BASE_URL: judge.url };
  const model = flags.model ?? (flags.live ? undefined : 'recorded');
  const scenes: Record<string, () => Promise<Report>> = {
    // A live judge's endpoint would also play the user, to whom the agent has no recorded replies.
    ...(!flags.live && {
      "A pull request edits one line of a support agent's prompt. Simulated users talk with both versions.": () =>
        hurryAgent(shell.env),
    }),
    'A pull request shortens the replies of a refund-support assistant.': () =>
      changeReplies(USUAL, SHORTER, model, env),
    'A pull request gives the assistant the refund policy, which it had been guessing at.': () =>
      changeReplies(GUESSED, USUAL, model, env),
    'A pull request breaks a ticket extractor. A schema and checks catch it, with no judge.': () => breakTickets(env),
    "Nobody commits, but overnight a provider changes the assistant's model. The nightly monitor sees it.": () =>
      drift(model, env),
  };
  try {
    for (const [index, [title, play]] of Object.entries(scenes).entries()) {
      shell.stdout.write(`${index + 1}. ${title}\n\n`);
      const report = await play();
      if (index === 0 && !flags.live) report.notes.unshift(RECORDED);
      await present(report, index === 0 ? flags : {}, shell);
      shell.stdout.write('\n');
      if (report.status === 'error' || report.status === 'invalid') return EXIT_CODES[report.status];
    }
  } finally {
    judge.stop();
  }
  shell.stdout.write('Each ran in a temporary repository. To gate your own, run "rubric-gate init" in it.\n');
  return 0;
}

function withJudge(suite: string, model: string | undefined): string {
  return model ? suite.replace(/(?<=model: )[\w.-]+/, () => JSON.stringify(model)) : suite;
}

async function hurryAgent({ PATH }: Shell['env']): Promise<Report> {
  const models = await startRecordedModel();
  models.replay('recorded', recordedConversations(packageFile('examples', 'demo', 'conversations.yml')));
  const base = { 'agent.eval.yml': (suite: string) => suite.replace(/(?<=model: )[\w.-]+/gi, 'recorded') };
  const hurried = (prompt: string): string =>
    prompt.replace(/Before you cancel.*/, 'Keep chats short: act as soon as you know the order.');
  const env = { PATH, JUDGE_BASE_URL: models.url, OPENAI_BASE_URL: models.url };
  const edits = { base, head: { 'agent.prompt.md': hurried } };
  const report = await gateExample('templates/suites/agent', edits, env).finally(models.stop);
  // A recorded model answers at once, so the latency would only show how busy this computer is.
  for (const suite of report.suites) suite.metrics = [];
  return report;
}

function changeReplies(from: string, to: string, model: string | undefined, env: Shell['env']): Promise<Report> {
  const replies = (path: string) => (): string => readFileSync(refundsFile(path), 'utf8');
  const base = { 'refunds.eval.yml': (suite: string) => withJudge(suite, model), [USUAL]: replies(from) };
  return gateExample('examples/refunds', { base, head: { [USUAL]: replies(to) } }, env);
}

function breakTickets(env: Shell['env']): Promise<Report> {
  const edit = (text: string): string =>
    text.replace('"category": "billing"', '"category": "shipping"').replace('"urgency": "low"', '"urgency": "medium"');
  return gateExample('examples/tickets', { head: { 'outputs.jsonl': edit } }, env);
}

/** Runs `monitor` on two nights, with the replies coming from a provider, and returns the second report. */
async function drift(model: string | undefined, env: Shell['env']): Promise<Report> {
  const provider = await startRecordedModel();
  const target = 'target: { prompt: demo/prompt.txt, model: assistant }';
  const night = (cwd: string, version: string, replies: string): Promise<Report> => {
    provider.replay(version, recordedReplies(refundsFile('cases.jsonl'), refundsFile(replies)));
    // In a pull request's job, the monitor would write no record.
    return monitor({ cwd, env: { ...env, TARGET_BASE_URL: provider.url, TARGET_API_KEY: '', GITHUB_EVENT_NAME: '' } });
  };
  return withExample('examples/refunds', async (cwd, commit) => {
    commit({ 'refunds.eval.yml': (suite) => withJudge(suite, model).replace(`outputs: ${USUAL}`, target) });
    await night(cwd, 'assistant-1', USUAL);
    return night(cwd, 'assistant-2', GUESSED);
  }).finally(provider.stop);
}
