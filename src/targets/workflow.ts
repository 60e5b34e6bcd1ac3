// Reads the workflows that run the gate.
import { parse } from 'yaml';
import * as z from 'zod';
import { remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import { isFields } from '../core/values.js';
import { matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';

export const WORKFLOWS = ['.github/workflows/*.{yml,yaml}'];
const GATE = /rubric.?gate/i;
const ENDPOINT = /^\s*target[-_]base[-_]url:\s*["']?(.*?)\/?["']?\s*$/gim;

// These two list what is known to leave base alone. Anything else only means that main's record is needed.
const PLAIN_ACTION =
  /^(actions\/(checkout|setup-\w+)|ruby\/setup-ruby|pnpm\/action-setup|astral-sh\/setup-uv|oven-sh\/setup-bun|denoland\/setup-deno|snok\/install-poetry|[\w.-]+\/rubric-gate)@/;
const PLAIN_INSTALL =
  /^(npm ci|(npm|pnpm|bun) (install|i)|yarn( install|(?= --|$))|(python3? -m |uv )?pip3? install|uv sync|(poetry|pipenv|pdm|bundle|composer) install|go mod download|corepack enable)( (?!-g\b|--global|--user)[\w@:./=,[\]"'~^+-]+)*$/;

const stepSchema = z.looseObject({ run: z.coerce.string().optional(), uses: z.string().optional() });
const jobSchema = z.looseObject({ steps: z.array(stepSchema).default([]) });
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) });

/** What a job does before the gate, less its checkout, toolchains and plain installs. */
type Work = string[];

function commandsIn(script: string): string[] {
  return script
    .replaceAll('\\\n', ' ')
    .split(/\n|&&?|[;|]/)
    .map((command) => command.trim().replace(/\s+/g, ' '))
    .filter((command) => command && !command.startsWith('#'));
}

/** Whether a script does nothing but install packages into its own checkout. */
export function isPlainInstall(script: string): boolean {
  return commandsIn(script).every((command) => PLAIN_INSTALL.test(command));
}

function workBeforeGate({ steps, services, needs }: z.infer<typeof jobSchema>): Work | undefined {
  const gate = steps.findLastIndex((step) => GATE.test(JSON.stringify(step)));
  if (gate < 0) return undefined;
  const own = commandsIn(steps[gate]?.run ?? '');
  const call = own.findLastIndex((command) => GATE.test(command));
  const earlier = steps.slice(0, gate);
  const commands = [...earlier.flatMap(({ run = '' }) => commandsIn(run)), ...(call < 0 ? own : own.slice(0, call))];
  return [
    ...(needs ? [`needs: ${needs}`] : []),
    ...(services ? [`services: ${Object.keys(services)}`] : []),
    ...earlier.flatMap(({ uses }) => (uses && !PLAIN_ACTION.test(uses) ? uses : [])),
    ...commands.filter((command) => !isPlainInstall(command)),
  ];
}

/** Undefined for a file that GitHub could not run either. */
function parsed(source: Source, file: string, reviver?: (key: unknown, value: unknown) => unknown): unknown {
  try {
    return parse(source.text(file), reviver ?? ((_, value) => value), { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

const gateJobs = new WeakMap<Source, { file: string; id: string; work: Work }[]>();

export function jobsThatRunGate(source: Source): { file: string; id: string; work: Work }[] {
  return remember(gateJobs, source, () =>
    source.glob(WORKFLOWS).flatMap((file) => {
      const jobs = GATE.test(source.text(file)) ? workflowSchema.safeParse(parsed(source, file)).data?.jobs : undefined;
      return Object.entries(jobs ?? {}).flatMap(([id, job]) => {
        const work = workBeforeGate(job);
        return work ? { file, id, work } : [];
      });
    }),
  );
}

/** What the running job did before the gate. Undefined when no workflow in the repository shows that. */
export function workOfThisJob(source: Source, { GITHUB_WORKFLOW_REF = '', GITHUB_JOB }: Env): Work | undefined {
  const jobs = jobsThatRunGate(source).filter(({ id }) => id === GITHUB_JOB);
  const named = jobs.filter(({ file }) => GITHUB_WORKFLOW_REF.includes(`/${file}@`));
  return named.length > 0 ? named.flatMap(({ work }) => work) : undefined;
}

/** The workflows that the change edits or deletes. A new one takes the place of none. */
export function editedWorkflows(base: Source, head: Source): string[] {
  return head
    .changesSince(base)
    .filter(matcher(WORKFLOWS))
    .filter((file) => base.entries().has(file) && base.text(file) !== head.text(file));
}

/** Each variable under an `env` of a workflow, with its value as written. */
export function variablesIn(source: Source, file: string): [name: string, value: string][] {
  const found: [string, string][] = [];
  parsed(source, file, (key, value) => {
    for (const [name, text] of key === 'env' && isFields(value) ? Object.entries(value) : [])
      found.push([name, String(text ?? '')]);
    return value;
  });
  return found;
}

/** Whether the change sends prompt targets to another endpoint. The job has only the new one, for both sides. */
export function movesEndpoint(base: Source, head: Source): boolean {
  const endpointsIn = (text: string): string => [...new Set([...text.matchAll(ENDPOINT)].map(([, url]) => url))].join();
  return editedWorkflows(base, head).some((file) => {
    const [before, after] = [base.text(file), head.text(file)];
    return GATE.test(before) && GATE.test(after) && endpointsIn(before) !== endpointsIn(after);
  });
}
