import fs from 'node:fs';
import path from 'node:path';
import { vi } from 'vitest';
import { main } from '../../src/action/main.js';
import { git, jsonl, scratch, write } from '../support/repo.js';

export const DIST = path.resolve(process.env.RUBRIC_GATE_DIST ?? 'dist');

export const REPOSITORY = { full_name: 'acme/app', default_branch: 'main' };

/** A suite that needs no judge: each of its cases passes while the output says "fine". */
export const checkedSuite = (outputs, name = 'replies') => ({
  [`evals/${name}.eval.yml`]: { cases: `${name}.jsonl`, checks: [{ type: 'contains', value: 'fine' }] },
  [`evals/${name}.jsonl`]: jsonl(outputs.map((output, index) => ({ id: `case-${index + 1}`, input: 'Hi', output }))),
});

export const judgedSuite = (outputs) => ({
  'evals/judged.eval.yml': {
    cases: 'judged.jsonl',
    judge: { model: 'judge-model' },
    rubric: { name: 'judged', pass_threshold: 0.7, criteria: [{ id: 'quality', weight: 1, scale: 'likert_1_5' }] },
  },
  'evals/judged.jsonl': jsonl(
    outputs.map((output, index) => ({ id: `case-${index + 1}`, input: `Q${index}`, output })),
  ),
});

/** Scores an output of `judgedSuite`. */
export const harshOnRuined = ({ prompt }) => (prompt.includes('ruined') ? 1 : 5);

/** Makes GitHub's test merge of the branch `change` into main, and gives the event that follows. */
export function openPullRequest(origin, { base = {}, head = {}, ...rest } = {}) {
  const [baseSha, headSha] = ['main', 'change'].map((ref) => git(origin, 'rev-parse', ref));
  const tree = git(origin, 'merge-tree', '--write-tree', baseSha, headSha);
  const sha = git(origin, 'commit-tree', tree, '-p', baseSha, '-p', headSha, '-m', 'merge');
  git(origin, 'update-ref', 'refs/pull/7/merge', sha);
  const pull_request = {
    number: 7,
    base: { ref: 'main', sha: baseSha, repo: REPOSITORY, ...base },
    head: { ref: 'change', sha: headSha, repo: REPOSITORY, ...head },
    ...rest,
  };
  return { name: 'pull_request', sha, ref: 'refs/pull/7/merge', payload: { number: 7, pull_request } };
}

/** What actions/checkout leaves: one commit, with no branches and no history. */
export function checkout(origin, ref, folder = scratch()) {
  fs.mkdirSync(folder, { recursive: true });
  git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  git(folder, 'init');
  git(folder, 'remote', 'add', 'origin', `file://${origin}`);
  git(folder, 'fetch', '--depth=1', 'origin', ref);
  git(folder, 'checkout', '--detach', 'FETCH_HEAD');
  return folder;
}

/** The environment that a runner gives a step. */
export function stepEnv(event, { workspace, temp = scratch(), github, judge, inputs = {}, env = {} }) {
  const files = write(scratch(), {
    event: { repository: REPOSITORY, ...event.payload },
    summary: '',
    out: '',
    state: '',
  });
  const given = {
    'github-token': github && 'test-github-token',
    'judge-api-key': judge && 'test-judge-key',
    'judge-base-url': judge?.url,
    ...inputs,
  };
  return {
    PATH: process.env.PATH,
    NO_COLOR: '1',
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value ?? ''])),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    GITHUB_REPOSITORY: 'acme/app',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: path.join(files, 'event'),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_WORKFLOW: 'evals',
    GITHUB_JOB: 'gate',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_NUMBER: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_STEP_SUMMARY: path.join(files, 'summary'),
    GITHUB_OUTPUT: path.join(files, 'out'),
    GITHUB_STATE: path.join(files, 'state'),
    ...github?.env,
    ...env,
  };
}

const readValues = (file) =>
  Object.fromEntries([...fs.readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map((m) => [m[1], m[3]]));

/** What a step left for the runner. */
export function stepResults(env, log) {
  const outputs = readValues(env.GITHUB_OUTPUT);
  return {
    log,
    outputs,
    status: outputs.status,
    state: readValues(env.GITHUB_STATE),
    summary: fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    report: outputs.report && JSON.parse(fs.readFileSync(outputs.report, 'utf8')),
    annotations: log.split('\n').filter((line) => /^::(error|warning)/.test(line)),
  };
}

/** Runs the Action in this process, by default in a depth-1 checkout of the event's commit. */
export async function action(origin, event, options = {}) {
  const env = stepEnv(event, { ...options, workspace: options.workspace ?? checkout(origin, event.sha) });
  const log = [];
  // The toolkit reads the real environment, which on GitHub describes the job that is running these tests.
  for (const name of Object.keys(process.env)) if (/^(GITHUB|ACTIONS)_/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const stdout = vi.spyOn(process.stdout, 'write').mockImplementation((text) => log.push(text) > 0);
  try {
    const code = await main(env);
    return { code, ...stepResults(env, log.join('')) };
  } finally {
    stdout.mockRestore();
    vi.unstubAllEnvs();
  }
}
