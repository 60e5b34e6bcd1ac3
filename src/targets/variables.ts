// Both sides run in head's job, with head's variables. Where the change edits one, base gets its own value back.
import type { Env } from '../core/secrets.js';
import { matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { editedWorkflows, jobsThatRunGate, variablesIn } from './workflow.js';

/** Files from which a local action, or a tool such as mise or direnv, sets a job's variables. */
const VARIABLE_FILES = ['**/{mise.toml,.mise.toml,.envrc,.env,.env.*,*.env,action.yml}'];
const ASSIGNMENT = /\b(\w+) ?= ?["']?([^\s"']+)/g;

export interface EditedVariable {
  name: string;
  file: string;
  /** Its value for base. That is the job's own, where only a job on base could work out the old one. */
  onBase?: string;
}

const isComputed = (value: string): boolean => value.includes('$');

function assignmentsIn(source: Source, files: readonly string[]): { name: string; value: string; file: string }[] {
  return files.flatMap((file) => {
    const inScripts = [...source.text(file).matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]);
    return [...variablesIn(source, file), ...inScripts].map(([name = '', value = '']) => ({ name, value, file }));
  });
}

/** The variables that have another value in this job than they would in base's. */
export function editedVariables(base: Source, head: Source, env: Env): EditedVariable[] {
  const files = [...editedWorkflows(base, head), ...head.changesSince(base).filter(matcher(VARIABLE_FILES))];
  const [before, after] = [assignmentsIn(base, files), assignmentsIn(head, files)];
  const notIn = (others: typeof before) => (one: (typeof before)[number]) =>
    !others.some(({ name, value }) => name === one.name && value === one.value);
  const [dropped, added] = [before.filter(notIn(after)), after.filter(notIn(before))];

  const set = added
    .filter(({ name, value }) => env[name] === value || (isComputed(value) && env[name] !== undefined))
    .map(({ name, file }) => {
      const old = [...dropped, ...before].find((one) => one.name === name)?.value;
      const isKnown =
        old === undefined ? !added.some((one) => one.name === name && isComputed(one.value)) : !isComputed(old);
      return { name, file, onBase: isKnown ? old : env[name] };
    });
  // One that is gone from another workflow was never this job's.
  const unset = dropped
    .filter(({ name, file }) => env[name] === undefined && jobsThatRunGate(base).some((job) => job.file === file))
    .map(({ name, value, file }) => {
      const renamed = added.find((one) => one.value === value)?.name ?? '';
      return { name, file, onBase: isComputed(value) ? env[renamed] : value };
    });
  return [...set, ...unset];
}
