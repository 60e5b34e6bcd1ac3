import fs from 'node:fs';
import path from 'node:path';
import { main } from '../../src/cli/program.js';
import { scratch } from './repo.js';

/** Runs the command line in this process, with exactly these arguments. */
export async function invoke(cwd, args, env = {}) {
  const printed = { stdout: '', stderr: '' };
  const stream = (name) => ({ write: (text) => (printed[name] += text) });
  const shell = { cwd, env: { PATH: process.env.PATH, ...env }, stdout: stream('stdout'), stderr: stream('stderr') };
  const code = await main(args, shell);
  return { code, ...printed, log: printed.stdout + printed.stderr };
}

/** Runs a command that makes a report, and reads that back as JSON and as Markdown. */
export async function cli(cwd, args, { judge, env, store = scratch() } = {}) {
  const [json, markdown] = ['report.json', 'report.md'].map((name) => path.join(scratch(), name));
  const flags = ['--json', json, '--markdown', markdown, '--cache-dir', store];
  const result = await invoke(cwd, [...args, ...flags], { ...judge?.env, ...env });
  const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);
  const report = JSON.parse(read(json) ?? 'null');
  return { ...result, report, suite: report?.suites[0], markdown: read(markdown) };
}
