import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { onExit } from 'signal-exit';

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-speed-')));
onExit(() => fs.rmSync(root, { recursive: true, force: true }));

/** Writes `{ name: text | object }` into `folder`, by default a new one that lasts until the benchmark ends. */
export function write(files, folder = fs.mkdtempSync(path.join(root, 'work-'))) {
  for (const [name, content] of Object.entries(files)) {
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

const tokensIn = (texts) => texts.reduce((sum, text) => sum + countTokens(text), 0);

/** Runs a command once under GNU time, which reports the peak memory of its largest process. */
export async function measure({ command, cwd, env }, { judge, delay, timeout }) {
  const [logFile, memoryFile] = ['log', 'memory'].map((name) => path.join(root, name));
  const output = fs.openSync(logFile, 'w');
  Object.assign(judge, { delay, calls: [] });

  const started = performance.now();
  const child = spawn('time', ['--quiet', '--format=%M', `--output=${memoryFile}`, ...command], {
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

  const { calls } = judge;
  return {
    started,
    seconds,
    megabytes: Number(fs.readFileSync(memoryFile, 'utf8')) / 1024,
    calls: calls.length,
    judgeSeconds: judgeSeconds(calls),
    // Counted on demand, since the calls that only fill a store would take longer to count than to make.
    tokens: () => ({
      promptTokens: tokensIn(calls.flatMap(({ texts }) => texts)),
      schemaTokens: tokensIn(calls.map(({ schema }) => JSON.stringify(schema) ?? '')),
    }),
    log: fs.readFileSync(logFile, 'utf8'),
  };
}
