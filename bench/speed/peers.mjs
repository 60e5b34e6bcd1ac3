// promptfoo's and DeepEval's side of each workload, at their defaults and with the best tuning that we found.
import path from 'node:path';
import { deepevalPython, peerEnv, peerVersion, promptfoo } from '../peers.mjs';
import { casesFile, jsonl, POLICY, RUBRIC, TICKET_SCHEMA } from './corpus.mjs';
import { write } from './measure.mjs';

const MODEL = 'gpt-4.1-mini';

/** Peers are checked by the totals that they print, which spares them the time to write a report. */
function faultIn(log, cases) {
  const total = (word) => Number(log.match(new RegExp(`([\\d,]+) ${word}`))?.[1].replaceAll(',', ''));
  const passing = cases.filter(({ passes }) => passes).length;
  const right = total('passed') === passing && total('failed') === cases.length - passing;
  return right ? undefined : `${total('passed')} passed and ${total('failed')} failed; ${passing} should pass`;
}

const ladder = ({ description, anchors = {} }) =>
  [description, ...Object.entries(anchors).map(([level, text]) => `${level}: ${text}`)].join('\n');

/** Only the first criterion needs the policy, so a peer's other calls go without it. */
const needsPolicy = (criterion) => criterion === RUBRIC.criteria[0];

function peer(name, tuned, { judged, rows }) {
  const job = (make, cases) => make(cases, write({}));
  return {
    name: `${name} ${peerVersion(name.toLowerCase())}, ${tuned ? 'tuned' : 'default'}`,
    judged: (cases) => ({ job: () => job(judged, cases) }),
    rows: (cases) => ({ job: () => job(rows, cases) }),
    stored(cases) {
      const cached = judged(cases, write({}), true);
      return { warmUp: cached, job: () => cached };
    },
  };
}

export function promptfooPeer({ judge }, tuned) {
  function job(cases, home, { defaultTest, tests, flags }) {
    const config = { prompts: ['{{output}}'], providers: ['echo'], defaultTest, tests: 'file://tests.jsonl' };
    write({ 'promptfooconfig.json': config, 'tests.jsonl': jsonl(tests), 'policy.txt': POLICY }, home);
    const tuning = ['--no-table', '--no-progress-bar', '--no-write', ...flags];
    return {
      command: [...promptfoo, 'eval', ...(tuned ? tuning : [])],
      cwd: home,
      env: {
        ...peerEnv(home, `${judge.url}/promptfoo/v1`),
        // At its defaults too: behind this log's backlog, a large run can end without printing its totals.
        PROMPTFOO_DISABLE_DEBUG_LOG: '1',
        ...(tuned && { PROMPTFOO_DISABLE_ADAPTIVE_SCHEDULER: '1' }),
      },
      fault: (log) => faultIn(log, cases),
    };
  }

  const assertion = (criterion) => ({
    type: 'llm-rubric',
    metric: criterion.id,
    weight: criterion.weight,
    value: [
      ladder(criterion),
      ...(criterion.anchors ? ['Give the score as (level - 1) / 4.'] : []),
      ...(needsPolicy(criterion) ? ['Policy:\n{{policy}}'] : []),
      'Message:\n{{input}}',
    ].join('\n'),
  });
  const shortPrompt = '{{rubric}}\nReply:\n{{output}}\nAnswer in JSON: {"reason": text, "pass": boolean, "score": 0-1}';

  return peer('promptfoo', tuned, {
    judged: (cases, home, cached) =>
      job(cases, home, {
        defaultTest: {
          vars: { policy: 'file://policy.txt' },
          options: { provider: `openai:chat:${MODEL}`, ...(tuned && { rubricPrompt: shortPrompt }) },
          threshold: RUBRIC.pass_threshold,
          assert: RUBRIC.criteria.map(assertion),
        },
        tests: cases.map(({ id, input, output }) => ({ description: id, vars: { input, output } })),
        // At full concurrency promptfoo misses its cache for a call or two, and then waits for the judge.
        flags: cached ? [] : ['--max-concurrency', String(cases.length * RUBRIC.criteria.length), '--no-cache'],
      }),
    rows: (cases, home) =>
      job(cases, home, {
        defaultTest: {
          assert: [
            { type: 'is-json', value: TICKET_SCHEMA },
            { type: 'javascript', value: 'JSON.parse(output).queue === context.vars.queue' },
          ],
        },
        tests: cases.map(({ id, output, error, expected }) => ({
          description: id,
          vars: { output: output ?? error, queue: expected.queue },
        })),
        flags: ['--max-concurrency', '16', '--no-cache'],
      }),
  });
}

export function deepevalPeer({ judge }, tuned) {
  function job(workload, cases, home, cached = false) {
    const criteria = RUBRIC.criteria.map((criterion) => ({
      id: criterion.id,
      text: ladder(criterion),
      needs_policy: needsPolicy(criterion),
    }));
    const settings = { workload, tuned, cached, criteria, model: MODEL, policy: POLICY, schema: TICKET_SCHEMA };
    return {
      command: [deepevalPython, path.join(import.meta.dirname, 'deepeval_job.py')],
      cwd: write({ 'cases.jsonl': casesFile(cases), 'settings.json': settings }, home),
      env: peerEnv(home, `${judge.url}/deepeval/v1`),
      fault: (log) => faultIn(log.slice(log.lastIndexOf('Totals:')), cases),
    };
  }
  return peer('DeepEval', tuned, {
    judged: (...args) => job('judged', ...args),
    rows: (...args) => job('rows', ...args),
  });
}
