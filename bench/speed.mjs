// Times Rubric Gate beside promptfoo and DeepEval, against one loopback judge, and prints Markdown.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { installPeers, onlyLoopback, withOnlyLoopback } from './peers.mjs';
import { bill } from './speed/billing.mjs';
import { startJudge } from './speed/judge.mjs';
import { measure } from './speed/measure.mjs';
import { FOUND, measureMonth } from './speed/month.mjs';
import { deepevalPeer, promptfooPeer } from './speed/peers.mjs';
import { rubricGate } from './speed/rubric-gate.mjs';
import { startGitHub } from './speed/servers.mjs';
import { resultsTable, targetsTable } from './speed/tables.mjs';
import { WORKLOADS } from './speed/workloads.mjs';

const JUDGE_DELAY_MS = 1000;
/** A measurement is not repeated once it has taken this long in all. */
const PATIENCE_SECONDS = 6;
/** Pull requests mostly wait, so they overlap. Each starts this long after the last, which is twice its CPU time. */
const STAGGER_MS = 1500;

const MONTH = FOUND.untouched + FOUND.same + FOUND.changed;

const TOOLS = {
  ours: rubricGate,
  promptfoo: (setting) => promptfooPeer(setting, false),
  'promptfoo-tuned': (setting) => promptfooPeer(setting, true),
  deepeval: (setting) => deepevalPeer(setting, false),
  'deepeval-tuned': (setting) => deepevalPeer(setting, true),
};

const someOf = (flag, choices, chosen = Object.keys(choices)) =>
  new Option(`${flag} <names...>`).choices(Object.keys(choices)).default(chosen);

const options = new Command('npm run bench --')
  // Untuned, the peers take another six minutes.
  .addOption(someOf('--tools', TOOLS, ['ours', 'promptfoo-tuned', 'deepeval-tuned']))
  .addOption(someOf('--workloads', WORKLOADS))
  .option('--dist <folder>', 'the bundles to time', path.join(import.meta.dirname, '../dist'))
  .option('--runs <count>', `runs to take the median of, fewer once they pass ${PATIENCE_SECONDS} s`, Number, 3)
  .option('--pull-requests <count>', 'pull requests to average, each with its own noise', Number, 12)
  .option('--month <count>', "the month's pull requests", Number, MONTH)
  .option('--timeout <seconds>', 'stop a run after this long', Number, 150)
  .option('--most-cases <count>', 'shrink the workloads, to try the benchmark itself', Number)
  .parse()
  .opts();

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Each figure's mean over the runs, and its standard error. */
function average(runs) {
  const [means, errors] = [{}, {}];
  for (const figure of Object.keys(runs[0])) {
    means[figure] = sum(runs.map((run) => run[figure])) / runs.length;
    const squares = sum(runs.map((run) => (run[figure] - means[figure]) ** 2));
    errors[figure] = Math.sqrt(squares / (runs.length - 1) / runs.length);
  }
  return { ...means, errors };
}

const time = (job, judge) => measure(job, { judge, delay: JUDGE_DELAY_MS, timeout: options.timeout });

/** A finished run's figures, once its answers are checked. */
function figuresOf(job, { log, calls, started, ...run }) {
  if (run.timedOut) return run;
  const fault = job.fault(log);
  if (fault) {
    console.error(log.slice(-2000));
    return { fault };
  }
  const seconds = job.finishedAt ? (job.finishedAt() - started) / 1000 : run.seconds;
  const right = +(job.isRight?.() ?? true);
  return { ...run, ...bill(calls), seconds, calls: calls.length, beyondJudge: seconds - run.judgeSeconds, right };
}

const isSpoilt = ({ timedOut, fault }) => timedOut || fault;

/** Setting up and billing would hold up the judge, so they come before and after all the runs. */
async function meanOfPullRequests({ job }, judge) {
  const jobs = Array.from({ length: options.pullRequests }, (_, seed) => job(seed));
  const inTurn = (all, gap) => Promise.all(all.map((next, index) => sleep(index * gap).then(() => time(next, judge))));
  // Base is stored at the usual delay, or a live target would seem to have slowed down and be timed again.
  await inTurn(
    jobs.map(({ warmUp }) => warmUp),
    STAGGER_MS / 2,
  );
  for (const { propose } of jobs) propose();
  const timed = await inTurn(jobs, STAGGER_MS);
  const runs = timed.map((run, index) => figuresOf(jobs[index], run));
  return { ...(runs.find(isSpoilt) ?? average(runs)), runs: runs.length };
}

async function medianOfRuns({ warmUp, job }, judge, mostRuns) {
  if (warmUp) await measure(warmUp, { judge, delay: 0, timeout: options.timeout });
  const runs = [];
  do {
    const next = job(runs.length);
    const run = figuresOf(next, await time(next, judge));
    if (isSpoilt(run)) return { ...run, runs: 1 };
    runs.push(run);
  } while (runs.length < mostRuns && sum(runs.map(({ seconds }) => seconds)) < PATIENCE_SECONDS);
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor((runs.length - 1) / 2)];
  return { ...median, runs: runs.length };
}

async function oneByOne(drivers, cases, judge, workload) {
  const { kind, work = {}, passes } = WORKLOADS[workload];
  const results = [];
  for (const { tool, ...driver } of drivers) {
    for (const repeats of (tool !== 'ours' && passes) || [undefined]) {
      const name = repeats ? `${driver.name}, ${repeats === 1 ? 'one pass' : `${repeats} repeats`}` : driver.name;
      console.error(`${Math.round(process.uptime())} s, timing ${workload}: ${name}`);
      // One pass over a pull request is there for its cost, which is the same each time.
      const [mostRuns, setUp] = [repeats === 1 ? 1 : options.runs, driver[kind](cases, { ...work, repeats })];
      results.push({
        tool,
        name,
        ...(await (setUp.noisy ? meanOfPullRequests : medianOfRuns)(setUp, judge, mostRuns)),
      });
    }
  }
  return results;
}

function wholeMonth(drivers, cases, judge) {
  const tools = drivers.map(({ tool, name, month }) => ({ tool, name, ...month(cases) }));
  return measureMonth(tools, options.month, async (job) => figuresOf(job, await time(job, judge)));
}

async function benchmark() {
  const setting = { dist: path.resolve(options.dist), judge: await startJudge(), github: await startGitHub() };
  const machine = `${os.availableParallelism()} cores (${os.cpus()[0].model}), load ${os.loadavg()[0].toFixed(1)}`;
  console.log(`Rubric Gate on Node ${process.versions.node}; ${machine}. Multiples of ours are in brackets.`);
  console.log('On a pull request the peers score head alone, which favours them. ± is a standard error.');

  const measured = {};
  for (const name of options.workloads) {
    const { title, kind, make, size, oursOnly, targets = [] } = WORKLOADS[name];
    const cases = make(Math.min(size, options.mostCases ?? size));
    const heading = `${cases.length.toLocaleString('en-US')} ${title}`;
    const drivers = options.tools
      .map((tool) => ({ tool, ...TOOLS[tool](setting) }))
      .filter((driver) => driver[kind] && (!oursOnly || driver.tool === 'ours'));
    const results = await (kind === 'month' ? wholeMonth : oneByOne)(drivers, cases, setting.judge, name);
    if (results.length > 0) console.log(`\n### ${heading}\n\n${resultsTable(results)}`);
    if (results.some(({ fault }) => fault)) process.exitCode = 1;
    measured[name] = {
      heading,
      results,
      targets,
      shrunk: cases.length < size || (kind === 'month' && options.month < MONTH),
    };
  }
  if (options.tools.includes('ours')) console.log(`\n### Targets\n\n${targetsTable(measured)}`);
}

const withPeers = options.tools.some((tool) => tool !== 'ours');
if (withPeers && !onlyLoopback()) {
  installPeers();
  const [command, ...args] = withOnlyLoopback(process.argv);
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) console.error(`Peers need Linux's unshare (${error.message}). To time ours alone, pass --tools ours.`);
  process.exitCode = status ?? 1;
} else {
  await benchmark();
}
