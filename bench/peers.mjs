// Where peers-install.sh puts promptfoo and DeepEval, and how to run them so that nothing leaves the machine.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
const folder = process.env.RUBRIC_GATE_PEERS || path.join(cache, 'rubric-gate-peers');

export const promptfoo = [
  path.join(folder, 'promptfoo/node'),
  path.join(folder, 'promptfoo/node_modules/promptfoo/dist/src/entrypoint.js'),
];
export const deepevalPython = path.join(folder, 'deepeval/bin/python');

export const peerVersion = (name) => readFileSync(path.join(folder, name, 'version'), 'utf8').trim();

/** Does nothing when the pinned versions are there. */
export function installPeers() {
  execFileSync('sh', [path.join(import.meta.dirname, 'peers-install.sh')], { stdio: ['ignore', 2, 2] });
}

/** A peer's whole environment: no telemetry, update check or sharing, and none of the user's keys. */
export function peerEnv(home, judgeUrl) {
  if (!onlyLoopback()) throw new Error('Peers run only where loopback is the only network. Use withOnlyLoopback().');
  return {
    PATH: process.env.PATH,
    HOME: home,
    NO_COLOR: '1',
    OPENAI_BASE_URL: judgeUrl,
    OPENAI_API_KEY: 'loopback-key',
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    PROMPTFOO_DISABLE_SHARING: '1',
    PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
    DEEPEVAL_TELEMETRY_OPT_OUT: '1',
    DEEPEVAL_UPDATE_WARNING_OPT_IN: '0',
    DEEPEVAL_DISABLE_DOTENV: '1',
  };
}

export const onlyLoopback = () =>
  Object.values(os.networkInterfaces()).every((addresses) => addresses.every(({ internal }) => internal));

/** The command, wrapped to run in a network namespace of its own. Linux only; needs `unshare` and `ip`. */
export function withOnlyLoopback(command) {
  const flags = process.getuid() === 0 ? '-n' : '-rn';
  return ['unshare', flags, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command];
}
