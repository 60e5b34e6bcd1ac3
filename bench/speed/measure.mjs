import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onExit } from 'signal-exit';

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-speed-')));
onExit(() => fs.rmSync(root, { recursive: true, force: true }));

/** Writes `{ name: text | object }` into `folder`, by default a new one that lasts until the benchmark ends. */
export function write(files, folder = fs.mkdtempSync(path.join(root, 'work-'))) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** The seconds in which at least one call was waiting for the judge. */
function judgeSeconds(calls) {
  let [total, reached] = [0, 0];
  for (const { start, end = start } of calls) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total / 1000;
}

/** Runs a command once under GNU time, which reports the CPU time of all its processes and the peak memory of the largest. */
export async function measure({ command, cwd, env, seed, key, draws }, { judge, delay, timeout }) {
  const folder = write({});
  const [logFile, usageFile] = ['log', 'usage'].map((name) => path.join(folder, name));
  const output = fs.openSync(logFile, 'w');
  const served = judge.reset({ delay, seed, key, draws });

  const started = performance.now();
  const child = spawn('time', ['--quiet', '--format=%M %U %S', `--output=${usageFile}`, ...command], {
    cwd,
    env,
    stdio: ['ignore', output, output],
    detached: true,
  });
  const stop = () => void process.kill(-child.pid, 'SIGKILL');
  const [timer, forget] = [setTimeout(stop, timeout * 1000), onExit(stop)];
  const [, signal] = await once(child, 'exit').finally(() => {
    clearTimeout(timer);
    forget();
    fs.closeSync(output);
  });
  const seconds = (performance.now() - started) / 1000;
  if (signal) return { seconds, timedOut: true };

  const [kilobytes, user, system] = fs.readFileSync(usageFile, 'utf8').split(' ').map(Number);
  return {
    started,
    seconds,
    cpuSeconds: user + system,
    megabytes: kilobytes / 1024,
    calls: served.calls,
    rounds: served.rounds,
    judgeSeconds: judgeSeconds(served.calls),
    log: fs.readFileSync(logFile, 'utf8'),
  };
}
