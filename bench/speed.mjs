// Times Rubric Gate beside promptfoo and DeepEval, against one loopback judge, and prints Markdown.
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { Command, Option } from 'commander';
import { installPeers, onlyLoopback, withOnlyLoopback } from './peers.mjs';
import { measure } from './speed/measure.mjs';
import { deepevalPeer, promptfooPeer } from './speed/peers.mjs';
import { rubricGate } from './speed/rubric-gate.mjs';
import { startGitHub, startJudge } from './speed/servers.mjs';
import { resultsTable, targetsTable } from './speed/tables.mjs';
import { WORKLOADS } from './speed/workloads.mjs';

const JUDGE_DELAY_MS = 1000;
/** A measurement is not repeated once it has taken this long in all. */
const PATIENCE_SECONDS = 6;

const TOOLS = {
  ours: rubricGate,
  promptfoo: (setting) => promptfooPeer(setting, false),
  'promptfoo-tuned': (setting) => promptfooPeer(setting, true),
  deepeval: (setting) => deepevalPeer(setting, false),
  'deepeval-tuned': (setting) => deepevalPeer(setting, true),
};

const someOf = (flag, choices) =>
  new Option(`${flag} <names...>`).choices(Object.keys(choices)).default(Object.keys(choices), 'all');

const options = new Command('npm run bench --')
  .addOption(someOf('--tools', TOOLS))
  .addOption(someOf('--workloads', WORKLOADS))
  .option('--dist <folder>', 'the bundles to time', path.join(import.meta.dirname, '../dist'))
  .option('--runs <count>', `runs to take the median of, fewer once they pass ${PATIENCE_SECONDS} s`, Number, 3)
  .option('--timeout <seconds>', 'stop a run after this long', Number, 150)
  .option('--most-cases <count>', 'shrink the workloads, to try the benchmark itself', Number)
  .parse()
  .opts();

async function timeTool({ warmUp, job }, judge) {
  const { timeout } = options;
  if (warmUp) await measure(warmUp, { judge, delay: 0, timeout });
  const runs = [];
  do {
    const next = job(runs.length);
    const run = await measure(next, { judge, delay: JUDGE_DELAY_MS, timeout });
    if (run.timedOut) return { ...run, runs: 1 };
    const finishedAt = next.finishedAt?.();
    if (finishedAt) run.seconds = (finishedAt - run.started) / 1000;
    const fault = next.fault(run.log);
    if (fault) {
      console.error(run.log.slice(-2000));
      return { fault, runs: 1 };
    }
    runs.push(run);
  } while (runs.length < options.runs && runs.reduce((sum, run) => sum + run.seconds, 0) < PATIENCE_SECONDS);
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];
  return { ...median, ...median.tokens(), beyondJudge: median.seconds - median.judgeSeconds, runs: runs.length };
}

async function benchmark() {
  const setting = { dist: path.resolve(options.dist), judge: await startJudge(), github: await startGitHub() };
  const machine = `${os.availableParallelism()} cores (${os.cpus()[0].model}), load ${os.loadavg()[0].toFixed(1)}`;
  console.log(`Rubric Gate on Node ${process.versions.node}; ${machine}. Multiples of ours are in brackets.`);

  const measured = {};
  for (const name of options.workloads) {
    const { title, kind, make, size, oursOnly, targets } = WORKLOADS[name];
    const cases = make(Math.min(size, options.mostCases ?? size));
    const heading = `${cases.length.toLocaleString('en-US')} ${title}`;
    const results = [];
    for (const tool of options.tools.filter((tool) => !oursOnly || tool === 'ours')) {
      const driver = TOOLS[tool](setting);
      if (!driver[kind]) continue;
      console.error(`timing ${name}: ${driver.name}`);
      results.push({ tool, name: driver.name, ...(await timeTool(driver[kind](cases), setting.judge)) });
    }
    if (results.length > 0) console.log(`\n### ${heading}\n\n${resultsTable(results)}`);
    if (results.some(({ fault }) => fault)) process.exitCode = 1;
    measured[name] = { heading, results, targets: cases.length === size ? targets : [] };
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
