// Rubric Gate's side of each workload, always at default settings.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { casesFile, POLICY, RUBRIC, TICKET_SCHEMA } from './corpus.mjs';
import { write } from './measure.mjs';

const CHANGED = 10;

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd, stdio: 'pipe' })
    .toString()
    .trim();

function repository(suite, cases) {
  const folder = write({ 'bench.eval.yml': { cases: 'cases.jsonl', ...suite }, 'cases.jsonl': casesFile(cases) });
  write(suite.rubric ? { 'policy.txt': POLICY } : { 'ticket.schema.json': TICKET_SCHEMA }, folder);
  git(folder, 'init', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message=Add the suite');
  return folder;
}

const judgedRepository = (cases) =>
  repository({ context: ['policy.txt'], judge: { model: 'bench-judge' }, rubric: RUBRIC }, cases);

/** Commits a harmless edit of a few outputs on a new branch. Each `round` makes outputs that no store has seen. */
function reword(folder, cases, round) {
  const edit = (testCase) => ({ ...testCase, output: `${testCase.output} Message ${round}.` });
  git(folder, 'switch', '--create', `change-${round}`, 'main');
  write({ 'cases.jsonl': casesFile([...cases.slice(0, CHANGED).map(edit), ...cases.slice(CHANGED)]) }, folder);
  git(folder, 'commit', '--all', '--message=Reword some replies');
}

/** What is wrong with a JSON report, if anything. */
function faultIn(file, cases, status) {
  if (!fs.existsSync(file)) return 'no report';
  const report = JSON.parse(fs.readFileSync(file, 'utf8'));
  if (report.status !== status) return `status ${report.status}`;
  const verdicts = new Map(report.suites[0].cases.map(({ id, head }) => [id, head?.verdict]));
  const wrong = cases.filter(({ id, passes }) => verdicts.get(id) !== (passes ? 'pass' : 'fail'));
  return wrong.length > 0 ? `${wrong.length} wrong verdicts, such as ${wrong[0].id}` : undefined;
}

export function rubricGate({ dist, judge, github }) {
  const judgeUrl = `${judge.url}/rubric-gate/v1`;

  function cli(cwd, args, cases, store = write({})) {
    const home = write({});
    const report = path.join(home, 'report.json');
    return {
      command: [process.execPath, path.join(dist, 'cli/index.js'), ...args, '--json', report, '--cache-dir', store],
      cwd,
      env: { PATH: process.env.PATH, HOME: home, JUDGE_BASE_URL: judgeUrl, JUDGE_API_KEY: 'loopback-key' },
      fault: () => faultIn(report, cases, args[0] === 'run' ? 'fail' : 'pass'),
    };
  }

  /** The Action as a runner starts it, in a depth-1 checkout of a pull request's merge commit. */
  function action(origin, cases, round) {
    reword(origin, cases, round);
    const [base, head] = ['main', 'HEAD'].map((ref) => git(origin, 'rev-parse', ref));
    const merge = git(origin, 'commit-tree', '-p', base, '-p', head, '-m', 'Merge', 'HEAD^{tree}');
    git(origin, 'branch', `merge-${round}`, merge);
    const workspace = write({});
    git(workspace, 'clone', '--depth=1', `--branch=merge-${round}`, `file://${origin}`, '.');
    const repo = { full_name: 'bench/app', default_branch: 'main' };
    const pull_request = {
      number: 1,
      base: { ref: 'main', sha: base, repo },
      head: { ref: 'change', sha: head, repo },
    };
    const temp = write({ event: { number: 1, pull_request, repository: repo }, summary: '', output: '' });
    github.comments = [];
    return {
      command: [process.execPath, path.join(dist, 'action/index.js')],
      cwd: workspace,
      env: {
        PATH: process.env.PATH,
        HOME: temp,
        RUNNER_TEMP: temp,
        'INPUT_GITHUB-TOKEN': 'loopback-token',
        'INPUT_JUDGE-API-KEY': 'loopback-key',
        'INPUT_JUDGE-BASE-URL': judgeUrl,
        GITHUB_ACTIONS: 'true',
        GITHUB_WORKSPACE: workspace,
        GITHUB_REPOSITORY: repo.full_name,
        GITHUB_EVENT_NAME: 'pull_request',
        GITHUB_EVENT_PATH: path.join(temp, 'event'),
        GITHUB_SHA: merge,
        GITHUB_REF: 'refs/pull/1/merge',
        GITHUB_WORKFLOW: 'bench',
        GITHUB_JOB: 'gate',
        GITHUB_RUN_ID: '1',
        GITHUB_RUN_NUMBER: '1',
        GITHUB_RUN_ATTEMPT: '1',
        GITHUB_SERVER_URL: github.url,
        GITHUB_API_URL: github.url,
        GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
        GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
        GITHUB_OUTPUT: path.join(temp, 'output'),
      },
      finishedAt: () => github.comments[0]?.at,
      fault() {
        const outputs = fs.readFileSync(path.join(temp, 'output'), 'utf8');
        if (github.comments.length !== 1) return `${github.comments.length} comments`;
        return faultIn(outputs.match(/^report<<.*\n(.*)/m)?.[1] ?? '', cases, 'pass');
      },
    };
  }

  return {
    name: 'Rubric Gate',
    judged(cases) {
      const folder = judgedRepository(cases);
      return { job: () => cli(folder, ['run'], cases) };
    },
    stored(cases) {
      const [folder, store] = [judgedRepository(cases), write({})];
      const job = () => cli(folder, ['run'], cases, store);
      return { warmUp: job(), job };
    },
    rows(cases) {
      const folder = repository({ schema: 'ticket.schema.json', checks: [{ type: 'fields_equal' }] }, cases);
      return { job: () => cli(folder, ['run'], cases) };
    },
    check(cases) {
      const [folder, store] = [judgedRepository(cases), write({})];
      return {
        warmUp: cli(folder, ['run'], cases, store),
        job(round) {
          reword(folder, cases, round);
          return cli(folder, ['check', '--base', 'main'], cases, store);
        },
      };
    },
    action(cases) {
      const origin = judgedRepository(cases);
      return { job: (round) => action(origin, cases, round) };
    },
  };
}
