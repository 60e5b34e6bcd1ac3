import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { UsageError } from '../core/errors.js';
import { list } from '../core/text.js';
import { git, tryGit } from '../repo/git.js';
import type { Event } from './event.js';
import type { Inputs } from './inputs.js';

interface Location {
  /** The folder to run in. */
  cwd: string;
  /** The `suites` input, as seen from there. */
  suites: string[];
}

const DEEPEST_CHECKOUT = 3;

/** Finds the repository, which `actions/checkout` puts in the workspace or, given a `path`, below it. */
export function findCheckout(workspace: string, inputs: Inputs, event: Event): Location {
  const start = resolve(workspace, inputs['working-directory'] ?? '.');
  if (!existsSync(start)) {
    throw new UsageError(
      `The working-directory "${inputs['working-directory']}" does not exist. Name a folder of the checkout.`,
    );
  }
  const root = existsSync(join(start, '.git')) ? undefined : tryGit(start, ['rev-parse', '--show-toplevel']);
  if (root && inputs['working-directory'] && realpathSync(root) !== realpathSync(start)) {
    return { cwd: start, suites: inputs.suites.length > 0 ? inputs.suites : ['.'] };
  }
  const cwd = chooseCheckout(start, inputs.suites, event) ?? (root && start);
  if (!cwd) {
    throw new UsageError(
      'There is no git checkout here. Run actions/checkout before this step, on a runner that has git installed.',
    );
  }
  return { cwd, suites: inputs.suites.map((suite) => seenFrom(cwd, start, suite) ?? suite) };
}

function chooseCheckout(start: string, suites: string[], event: Event): string | undefined {
  const found = checkoutsIn(start, DEEPEST_CHECKOUT);
  if (found.length < 2) return found[0];
  const commits = [event.pullRequest?.headSha, event.sha];
  const chosen =
    found.find((folder) => suites.some((suite) => seenFrom(folder, start, suite))) ??
    commits.flatMap((sha) => found.filter((folder) => git(folder, ['rev-parse', 'HEAD']) === sha))[0];
  if (chosen) return chosen;
  const names = found.map((folder) => relative(start, folder));
  throw new UsageError(`There are several checkouts: ${list(names)}. Name one in the working-directory input.`);
}

function checkoutsIn(folder: string, depth: number): string[] {
  if (existsSync(join(folder, '.git'))) return [folder];
  if (depth === 0) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap((entry) => checkoutsIn(join(folder, entry.name), depth - 1));
}

/** A path that was written from `start`, made relative to `checkout` if it leads into that. */
function seenFrom(checkout: string, start: string, written: string): string | undefined {
  if (checkout === start) return undefined;
  const path = relative(checkout, resolve(start, written)).replaceAll(sep, '/');
  return path.startsWith('..') ? undefined : path || '.';
}
