// Rubric Gate's side of each workload, always at default settings.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { application, casesFile, POLICY, RUBRIC, TICKET_SCHEMA } from './corpus.mjs';
import { write } from './measure.mjs';
import { applicationFiles, installClient } from './month.mjs';

const CHANGED = 10;
const MODEL = 'gpt-6-luna';
const FILES_PER_SUITE = 250;

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'gc.auto=0', '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
    cwd,
    stdio: 'pipe',
    maxBuffer: Infinity,
  })
    .toString()
    .trim();

function repository(files) {
  const folder = write(files);
  git(folder, 'init', '--initial-branch=main');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--message=Add the suite');
  return folder;
}

/** Commits the files on a new branch off main. */
function propose(folder, branch, files) {
  git(folder, 'switch', '--create', branch, 'main');
  git(write(files, folder), 'commit', '--all', '--allow-empty', '--message=Change the application');
  return folder;
}

const judgedFiles = ({ cases, prompt }, policy = POLICY) => ({
  'bench.eval.yml': {
    cases: 'cases.jsonl',
    context: ['policy.txt'],
    judge: { model: MODEL, reasoning_effort: 'none' },
    rubric: RUBRIC,
    target: prompt && { prompt: 'prompt.txt', model: MODEL },
  },
  'cases.jsonl': casesFile(cases),
  'policy.txt': policy,
  ...(prompt && { 'prompt.txt': prompt }),
});

const judgedRepository = (cases, policy) => repository(judgedFiles({ cases }, policy));

const rowsRepository = (cases) =>
  repository({
    'bench.eval.yml': { cases: 'cases.jsonl', schema: 'ticket.schema.json', checks: [{ type: 'fields_equal' }] },
    'cases.jsonl': casesFile(cases),
    'ticket.schema.json': TICKET_SCHEMA,
  });

/** A small application for each case, with its own suite, target and source files. */
const monorepoFiles = (cases) =>
  cases.flatMap(({ id, input }) => [
    [
      `${id}/app.eval.yml`,
      { target: { command: 'cat', inputs: ['src/**'] }, cases: [{ id, input }], checks: ['no_secrets'] },
    ],
    ...Array.from({ length: FILES_PER_SUITE - 1 }, (_, index) => [`${id}/src/${index}.js`, `// ${index}\n`]),
  ]);

/** Commits a harmless edit of a few outputs on a new branch. Each `round` makes outputs that no store has seen. */
function reword(folder, cases, round) {
  const edit = (testCase) => ({ ...testCase, output: `${testCase.output} Message ${round}.` });
  const edited = [...cases.slice(0, CHANGED).map(edit), ...cases.slice(CHANGED)];
  return propose(folder, `change-${round}`, { 'cases.jsonl': casesFile(edited) });
}

const readReport = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : { status: 'unknown' });

/** What is wrong with a JSON report, if anything. */
function faultIn(file, cases, status) {
  const report = readReport(file);
  if (report.status !== status) return `status ${report.status}`;
  const verdicts = new Map(report.suites[0]?.cases.map(({ id, head }) => [id, head?.verdict]));
  const wrong = cases.filter(({ id, passes }) => verdicts.get(id) !== (passes ? 'pass' : 'fail'));
  return wrong.length > 0 ? `${wrong.length} wrong verdicts, such as ${wrong[0].id}` : undefined;
}

const CHECK = ['check', '--base', 'main'];

export function rubricGate({ dist, judge, github }) {
  const judgeUrl = `${judge.url}/rubric-gate/v1`;
  const endpoints = {
    JUDGE_BASE_URL: judgeUrl,
    JUDGE_API_KEY: 'loopback-key',
    TARGET_BASE_URL: judgeUrl,
    TARGET_API_KEY: 'loopback-key',
  };
  const library = path.join(dist, 'lib/index.js');

  function cli(cwd, args, cases, store = write({})) {
    const home = write({});
    const report = path.join(home, 'report.json');
    return {
      command: [process.execPath, path.join(dist, 'cli/index.js'), ...args, '--json', report, '--cache-dir', store],
      cwd,
      env: { PATH: process.env.PATH, HOME: home, ...endpoints },
      report,
      fault: () => faultIn(report, cases, args[0] === 'run' ? 'fail' : 'pass'),
    };
  }

  /** A program that imports the library and calls `check`. */
  function program(cwd, cases, cacheDir) {
    const job = cli(cwd, CHECK, cases, cacheDir);
    const code = `import { writeFileSync } from 'node:fs';
      import { check } from ${JSON.stringify(pathToFileURL(library))};
      const report = await check(${JSON.stringify({ base: 'main', cacheDir })});
      writeFileSync(${JSON.stringify(job.report)}, JSON.stringify(report));`;
    return { ...job, command: [process.execPath, path.join(write({ 'gate.mjs': code }), 'gate.mjs')] };
  }

  /** A few reworded outputs, with base stored. */
  function smallChange(cases, start) {
    const [folder, store] = [judgedRepository(cases), write({})];
    return { warmUp: cli(folder, ['run'], cases, store), job: (round) => start(reword(folder, cases, round), store) };
  }

  /** Each pull request has its own noise and a store of base's first samples alone, so none gains from another. */
  function pullRequest(cases, change, seed) {
    const files = (version) => judgedFiles(application(cases, version, change), change.policy);
    const [folder, store] = [repository(files(0)), write({})];
    const key = `loopback-key-${seed}`;
    const [warmUp, job] = [['run'], CHECK].map((args) => cli(folder, args, cases, store));
    const own = { key, seed, env: { ...job.env, JUDGE_API_KEY: key, TARGET_API_KEY: key } };
    const status = () => readReport(job.report).status;
    return {
      ...job,
      ...own,
      warmUp: { ...warmUp, ...own },
      propose: () => propose(folder, 'change', files(1)),
      fault: () => (['pass', 'regression'].includes(status()) ? undefined : `status ${status()}`),
      isRight: () => status() === (change.bad ? 'regression' : 'pass'),
    };
  }

  /** As on GitHub, a pull request reads main's store, and what it adds is seen by no other run. */
  function month(cases) {
    const files = judgedFiles({ cases: application(cases, 0, { live: true }).cases });
    // The loopback model stands for a hosted one, which is replayed without being asked.
    files['bench.eval.yml'].target = { function: 'app/answer.mjs', inputs: ['app/**'], replay: true };
    const first = applicationFiles({ number: 0, version: 0 });
    const folder = installClient(repository({ ...files, ...first, 'README.md': '', '.gitignore': 'node_modules\n' }));
    const mainStore = write({});
    function job(args, store, expected) {
      const { report, env, ...command } = cli(folder, args, cases, store);
      const status = () => readReport(report).status;
      return {
        ...command,
        env: { ...env, OPENAI_BASE_URL: judgeUrl, OPENAI_API_KEY: 'loopback-key' },
        fault: () => (['pass', 'fail', 'regression'].includes(status()) ? undefined : `status ${status()}`),
        isRight: () => status() === expected,
      };
    }
    return {
      start: () => job(['run'], mainStore),
      propose(pullRequest) {
        const { number, kind, bad } = pullRequest;
        const edited = kind === 'untouched' ? { 'README.md': `Edit ${number}.` } : applicationFiles(pullRequest);
        propose(folder, `change-${number}`, edited);
        const store = write({});
        fs.cpSync(mainStore, store, { recursive: true });
        return job(CHECK, store, bad ? 'regression' : 'pass');
      },
      merge() {
        git(folder, 'switch', '--force-create', 'main');
        return job(['run'], mainStore);
      },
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
    month,
    pullRequest: (cases, change) => ({ noisy: true, job: (round) => pullRequest(cases, change, round) }),
    judged(cases, { policy }) {
      const folder = judgedRepository(cases, policy);
      return { job: () => cli(folder, ['run'], cases) };
    },
    stored(cases) {
      const [folder, store] = [judgedRepository(cases), write({})];
      const job = () => cli(folder, ['run'], cases, store);
      return { warmUp: job(), job };
    },
    rows(cases) {
      const folder = rowsRepository(cases);
      return { job: () => cli(folder, ['run'], cases) };
    },
    customCheck(cases) {
      const folder = repository({
        'bench.eval.yml': { cases: 'cases.jsonl', checks: [{ type: 'javascript', file: 'check.mjs' }] },
        'cases.jsonl': casesFile(cases),
        'check.mjs': 'export default (output, { expected }) => output === JSON.stringify(expected);',
      });
      return { job: () => cli(folder, ['run'], cases) };
    },
    checkRows(cases) {
      const spaced = cases.map((row, index) =>
        row.output && index % 100 === 50 ? { ...row, output: `${row.output} ` } : row,
      );
      const folder = propose(rowsRepository(cases), 'change', { 'cases.jsonl': casesFile(spaced) });
      return { job: () => cli(folder, CHECK, cases) };
    },
    check: (cases) => smallChange(cases, (folder, store) => cli(folder, CHECK, cases, store)),
    library:
      fs.existsSync(library) && ((cases) => smallChange(cases, (folder, store) => program(folder, cases, store))),
    untouched(cases) {
      const folder = repository({ ...Object.fromEntries(monorepoFiles(cases)), 'README.md': 'Before.' });
      propose(folder, 'change', { 'README.md': 'After.' });
      return { job: () => cli(folder, CHECK, []) };
    },
    caseFiles(cases) {
      const file = ({ id, input, output }) => [`cases/${id}.json`, [{ id, input, output }]];
      const suite = { cases: 'cases/*.json', checks: [{ type: 'contains', value: 'sorry' }] };
      const folder = repository({ 'bench.eval.yml': suite, ...Object.fromEntries(cases.map(file)) });
      propose(folder, 'change', Object.fromEntries([file({ ...cases[0], output: 'I am sorry.' })]));
      return { job: () => cli(folder, CHECK, cases) };
    },
    action(cases) {
      const origin = judgedRepository(cases);
      return { job: (round) => action(origin, cases, round) };
    },
  };
}
