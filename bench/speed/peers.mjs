// promptfoo's and DeepEval's side of each workload, at their defaults and with the best tuning that we found.
import path from 'node:path';
import { deepevalPython, peerEnv, peerVersion, promptfoo } from '../peers.mjs';
import { application, casesFile, jsonl, POLICY, RUBRIC, TICKET_SCHEMA } from './corpus.mjs';
import { write } from './measure.mjs';
import { applicationFiles, installClient, promptOf } from './month.mjs';

const MODEL = 'gpt-4.1-mini';
/** Without this, a long prompt is billed extra for a cache entry that no other call reads. */
const NO_CACHE_WRITES = { prompt_cache_options: { mode: 'explicit' } };

const PROVIDER = `import answer from './app/answer.mjs';
export default class {
  id = () => 'app';
  callApi = async (input) => ({ output: await answer({ input }) });
}
`;

/** Peers are checked by the totals that they print, which spares them the time to write a report. */
function faultIn(log, cases, { noisy, repeats = 1 }) {
  const total = (word) => Number([...log.matchAll(`([\\d,]+) ${word}`)].at(-1)?.[1].replaceAll(',', ''));
  const [all, passing] = [cases, cases.filter(({ passes }) => passes)].map(({ length }) => length * repeats);
  // A noisy judge fails some good replies, and over a month it passes the odd poor one.
  const mostPassed = passing + (all - passing) / 4;
  const passedRight = noisy
    ? total('passed') > passing / 2 && total('passed') <= mostPassed
    : total('passed') === passing;
  if (passedRight && total('passed') + total('failed') === all) return undefined;
  return `${total('passed')} passed and ${total('failed')} failed; ${passing} of ${all} should pass`;
}

const ladder = ({ description, anchors = {} }) =>
  [description, ...Object.entries(anchors).map(([level, text]) => `${level}: ${text}`)].join('\n');

/** Only the first criterion needs the policy, so a peer's other calls go without it. */
const needsPolicy = (criterion) => criterion === RUBRIC.criteria[0];

function peer(name, tuned, { judged, rows }) {
  return {
    name: `${name} ${peerVersion(name.toLowerCase())}, ${tuned ? 'tuned' : 'default'}`,
    judged: (cases, { policy }) => ({ job: () => judged(cases, { policy }) }),
    rows: (cases) => ({ job: () => rows(cases) }),
    // A peer scores head alone and gives no verdict on the change, so its calls do not depend on the noise.
    pullRequest(cases, change) {
      const head = application(cases, 1, change);
      return {
        job: (round) => ({ ...judged(head.cases, { ...change, prompt: head.prompt, noisy: true }), seed: round }),
      };
    },
    // One folder holds the application and the peer's cache all month. A path filter skips the other pull requests.
    month(cases) {
      const home = installClient(write({}));
      const live = application(cases, 0, { live: true }).cases;
      return {
        propose(pullRequest) {
          if (pullRequest.kind === 'untouched') return undefined;
          return judged(live, {
            home: write(applicationFiles(pullRequest), home),
            prompt: promptOf(pullRequest),
            noisy: true,
          });
        },
      };
    },
    stored(cases) {
      const cached = judged(cases, { cached: true });
      return { warmUp: cached, job: () => cached };
    },
  };
}

export function promptfooPeer({ judge }, tuned) {
  function job(cases, { prompt, policy = POLICY, ...work }, { defaultTest, tests, flags }) {
    const live = work.home
      ? { prompts: ['{{input}}'], providers: ['file://provider.mjs'] }
      : { prompts: ['file://prompt.txt'], providers: [`openai:chat:${MODEL}`] };
    const target = prompt ? live : { prompts: ['{{output}}'], providers: ['echo'] };
    const files = {
      'promptfooconfig.json': { ...target, defaultTest, tests: 'file://tests.jsonl' },
      'tests.jsonl': jsonl(tests),
      'policy.txt': policy,
      'prompt.txt': prompt ?? '',
      'provider.mjs': PROVIDER,
    };
    const home = write(files, work.home);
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
      fault: (log) => faultIn(log, cases, work),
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
  const tunedJudge = { id: `openai:chat:${MODEL}`, config: { passthrough: NO_CACHE_WRITES } };
  const shortPrompt = '{{rubric}}\nReply:\n{{output}}\nAnswer in JSON: {"reason": text, "pass": boolean, "score": 0-1}';

  return peer('promptfoo', tuned, {
    judged: (cases, { cached, repeats = 1, ...work }) =>
      job(
        cases,
        { ...work, repeats },
        {
          defaultTest: {
            vars: { policy: 'file://policy.txt' },
            options: tuned ? { provider: tunedJudge, rubricPrompt: shortPrompt } : { provider: tunedJudge.id },
            threshold: RUBRIC.pass_threshold,
            assert: RUBRIC.criteria.map(assertion),
          },
          tests: cases.map(({ id, input, output }) => ({ description: id, vars: { input, output } })),
          // At full concurrency promptfoo misses its cache for a call or two, and then waits for the judge.
          flags: cached
            ? []
            : [
                `--max-concurrency=${cases.length * RUBRIC.criteria.length * repeats}`,
                `--repeat=${repeats}`,
                ...(work.home ? [] : ['--no-cache']),
              ],
        },
      ),
    rows: (cases) =>
      job(
        cases,
        {},
        {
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
        },
      ),
  });
}

export function deepevalPeer({ judge }, tuned) {
  function job(
    workload,
    cases,
    { cached = false, repeats = 1, prompt = null, policy = POLICY, noisy, home: kept } = {},
  ) {
    const criteria = RUBRIC.criteria.map((criterion) => ({
      id: criterion.id,
      text: ladder(criterion),
      needs_policy: needsPolicy(criterion),
    }));
    const settings = {
      workload,
      tuned,
      cached: cached || kept !== undefined,
      repeats,
      prompt,
      criteria,
      model: MODEL,
      extra_body: NO_CACHE_WRITES,
      policy,
      schema: TICKET_SCHEMA,
    };
    const home = write({ 'cases.jsonl': casesFile(cases), 'settings.json': settings }, kept);
    return {
      command: [deepevalPython, path.join(import.meta.dirname, 'deepeval_job.py')],
      cwd: home,
      env: peerEnv(home, `${judge.url}/deepeval/v1`),
      fault: (log) => faultIn(log, cases, { noisy, repeats }),
    };
  }
  return peer('DeepEval', tuned, {
    judged: (...args) => job('judged', ...args),
    rows: (...args) => job('rows', ...args),
  });
}
