import { spawnSync } from 'node:child_process';
import { RunError } from '../core/errors.js';

interface GitOptions {
  input?: string;
  env?: Record<string, string | undefined>;
}

export function gitBytes(folder: string, args: readonly string[], { input, env }: GitOptions = {}): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd: folder,
    input,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...env },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (error) throw new RunError(`git could not run (${error.message}). Install git and put it on the PATH.`);
  if (status !== 0) throw new RunError(`git ${args[0]} failed: ${stderr.toString().trim()}`);
  return stdout;
}

export function git(folder: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(folder, args, options).toString().trimEnd();
}

/** For questions to which git says no by failing. */
export function tryGit(folder: string, args: readonly string[], options?: GitOptions): string | undefined {
  try {
    return git(folder, args, options);
  } catch {
    return undefined;
  }
}

/** The records of a command that was given `-z`. */
export function gitRecords(folder: string, args: readonly string[]): string[] {
  return gitBytes(folder, args).toString().split('\0').slice(0, -1);
}
