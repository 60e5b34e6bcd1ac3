import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { programEnvironment } from '../../src/process/environment.js';
import { FunctionPool } from '../../src/process/function-pool.js';
import { Processes } from '../../src/process/processes.js';
import type { FunctionProgram } from '../../src/process/worker.js';

export const hasPython = spawnSync('python3', ['-V']).status === 0;

export function folderWith(files: Record<string, string>) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rubric-gate-test-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

export function poolOf(root: string, file: string, more: Partial<FunctionProgram> = {}, processes = new Processes()) {
  onTestFinished(() => processes.close());
  const env = programEnvironment(process.env);
  const program = { name: 'It', root, cwd: root, file: path.join(root, file), env, secrets: {}, timeoutMs: 60_000 };
  return new FunctionPool({ ...program, ...more }, processes);
}
