import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shell } from '../core/shell.js';
import { EXIT_CODES, type Report } from '../model/report.js';
import { present, type ViewFlags } from '../report/present.js';
import { exampleFolder, gateExample } from './pull-request.js';
import { startRecordedJudge } from './recorded-judge.js';

export interface DemoFlags extends ViewFlags {
  live?: boolean;
  model?: string;
}

const RECORDED =
  'The judgements are recorded, not live, and model-labelled: Claude wrote them along with the example. ' +
  'Set JUDGE_API_KEY and add --live to use a real judge.';

/** Returns the exit code, which is 0 when the gate reached a verdict: blocking is what the demo is there to show. */
export async function demo(flags: DemoFlags, shell: Shell): Promise<number> {
  const say = (text: string): unknown => shell.stdout.write(`${text}\n`);
  say('1. A pull request shortens the replies of a refund-support assistant.\n');
  const refunds = await shortenReplies(flags, shell);
  await present(refunds, flags, shell);
  if (refunds.status === 'error' || refunds.status === 'invalid') return EXIT_CODES[refunds.status];

  say('\n2. A pull request breaks a ticket extractor. A schema and checks catch it, with no judge.\n');
  const breakTickets = (text: string): string =>
    text.replace('"category": "billing"', '"category": "shipping"').replace('"urgency": "low"', '"urgency": "medium"');
  await present(await gateExample('tickets', { head: { 'outputs.jsonl': breakTickets } }, shell), {}, shell);
  say('\nBoth ran in temporary repositories. To gate your own, run "rubric-gate init" in it.');
  return 0;
}

async function shortenReplies(
  { live, model = live ? undefined : 'recorded' }: DemoFlags,
  shell: Shell,
): Promise<Report> {
  const folder = join(exampleFolder('refunds'), 'demo');
  const edits = {
    base: {
      'refunds.eval.yml': (text: string) =>
        model ? text.replace(/model: \S+/, () => `model: ${JSON.stringify(model)}`) : text,
    },
    head: { 'outputs.jsonl': () => readFileSync(join(folder, 'shorter-outputs.jsonl'), 'utf8') },
  };
  if (live) return gateExample('refunds', edits, shell);
  const judge = await startRecordedJudge(join(folder, 'judgements.json'));
  const report = await gateExample('refunds', edits, { ...shell, env: { JUDGE_BASE_URL: judge.url } }).finally(
    judge.stop,
  );
  return { ...report, notes: [RECORDED, ...report.notes] };
}
