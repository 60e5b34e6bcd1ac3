// How well a local model agrees with people on Topical-Chat, for one call a case and one call a criterion,
// with and without probability weighting. Every figure comes from the built `rubric-gate calibrate`.
// usage: local-judge.mjs DATA.jsonl [--url URL] [--dialogues N] [--replies FILE] [--cli FILE] [--concurrency N]
// DATA has a response a line: { dialogue, system, input, context, output, human: { criterion: mean rating } }.
import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs, promisify } from 'node:util';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string', default: 'http://127.0.0.1:8080/v1' },
    dialogues: { type: 'string', default: '10' },
    replies: { type: 'string' },
    cli: { type: 'string', default: path.join(import.meta.dirname, '../dist/cli/index.js') },
    concurrency: { type: 'string', default: '1' },
  },
});
if (positionals.length !== 1) {
  console.error('Give the data file: node bench/local-judge.mjs DATA.jsonl');
  process.exit(2);
}

const CRITERIA = [
  {
    id: 'naturalness',
    scale: 'likert_1_3',
    description: 'Does the output sound like something a person would say in a chat?',
    anchors: { 1: 'Garbled or repetitive.', 2: 'Somewhat awkward.', 3: 'Fluent and human.' },
  },
  {
    id: 'coherence',
    scale: 'likert_1_3',
    description: 'Is the output a sensible next turn in the conversation?',
    anchors: { 1: 'Off the topic.', 2: 'On the topic, but skips the last turn.', 3: 'Picks up the last turn.' },
  },
  {
    id: 'engagingness',
    scale: 'likert_1_3',
    description: 'Is the output interesting to talk to?',
    anchors: { 1: 'Dull and generic.', 2: 'Mildly interesting.', 3: 'Adds a fact or a thought worth answering.' },
  },
  {
    id: 'groundedness',
    scale: 'pass_fail',
    description: 'Does the output draw on the fact in the context?',
    anchors: { pass: 'Mentions the fact.', fail: 'Does not mention it.' },
  },
];

const readLines = (file) => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean).map(JSON.parse);
const toLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

function askModel(body) {
  // Not `fetch`, which gives up on a server that takes five minutes.
  return new Promise((resolve, reject) => {
    const options = { method: 'POST', headers: { 'content-type': 'application/json' } };
    http
      .request(`${flags.url}/chat/completions`, options, (response) =>
        json(response).then((reply) => resolve({ status: response.statusCode, reply }), reject),
      )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/**
 * Stands between the product and the model, and answers a prompt that it has seen with the same reply. So the
 * unweighted runs read the very scores that the weighted ones chose, and `--replies` lets a long run be resumed.
 */
async function startRecorder() {
  const recorded = new Map(flags.replies && fs.existsSync(flags.replies) ? readLines(flags.replies) : []);
  const server = http.createServer(async (request, response) => {
    const body = await json(request);
    const key = hash('sha256', JSON.stringify(body.messages));
    const { status, reply } = recorded.has(key) ? { status: 200, reply: recorded.get(key) } : await askModel(body);
    if (!recorded.has(key) && reply.choices?.[0].finish_reason === 'stop') {
      recorded.set(key, reply);
      if (flags.replies) fs.appendFileSync(flags.replies, toLines([[key, reply]]));
    }
    const choices = reply.choices?.map((choice) => (body.logprobs ? choice : { ...choice, logprobs: null }));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ ...reply, choices }));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/v1`;
}

async function calibrate(folder, url, { isolate, weighting }) {
  const criteria = CRITERIA.map((criterion) => ({ ...criterion, weight: 0.25, isolate }));
  const judge = { model: 'local', weighting, max_tokens: isolate ? 150 : 400, timeout: 900 };
  const suite = { cases: 'cases.jsonl', judge, rubric: { pass_threshold: 0.6, criteria } };
  fs.writeFileSync(path.join(folder, 'chat.eval.json'), JSON.stringify(suite));
  const args = ['calibrate', '--probe-cases', '0', '--concurrency', flags.concurrency, '--json', 'report.json'];
  await promisify(execFile)(process.execPath, [path.resolve(flags.cli), ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, JUDGE_BASE_URL: url },
  });
  const { usage, suites } = JSON.parse(fs.readFileSync(path.join(folder, 'report.json'), 'utf8'));
  return { usage, ...suites[0].calibration };
}

const decimal = (value) => (Math.round(value * 100) / 100).toFixed(2).replace('-', '−');
const figure = (value, interval) =>
  value === null ? 'undefined' : `${decimal(value)} (${interval.map(decimal).join(' to ')})`;
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

const rows = readLines(positionals[0]);
// The shortest, since a CPU reads slowly.
const byLength = rows.toSorted((a, b) => (a.input + a.context).length - (b.input + b.context).length);
const dialogues = [...new Set(byLength.map(({ dialogue }) => dialogue))].slice(0, Number(flags.dialogues));
const cases = rows
  .filter(({ dialogue }) => dialogues.includes(dialogue))
  .map(({ dialogue, system, input, context, output, human }) => ({
    id: `${dialogue}-${system}`,
    input,
    context,
    output,
    labels: human,
  }));

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'local-judge-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
fs.writeFileSync(path.join(folder, 'cases.jsonl'), toLines(cases));
const url = await startRecorder();

console.log(
  `${cases.length} responses to the ${dialogues.length} shortest dialogues. Spearman with the human ratings:\n`,
);
const titles = [
  'one call for each',
  'scores',
  ...CRITERIA.map(({ id }) => id),
  'verdict kappa',
  'tokens a case, in / out',
];
printRow(titles);
printRow(titles.map(() => '---'));
for (const isolate of [false, true]) {
  let tokens;
  for (const weighting of [true, false]) {
    const { criteria, verdict, usage } = await calibrate(folder, url, { isolate, weighting });
    // The second run's replies are the first's, and some come from the product's own store.
    tokens ??= [usage.input_tokens, usage.output_tokens].map((total) => Math.round(total / cases.length)).join(' / ');
    printRow([
      isolate ? 'criterion' : 'case',
      weighting ? 'weighted' : 'chosen',
      ...criteria.map(({ spearman, intervals }) => figure(spearman, intervals.spearman)),
      figure(verdict.kappa, verdict.kappa_interval),
      tokens,
    ]);
  }
}
