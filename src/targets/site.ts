// Where one side's program runs, and with what.
import { cpSync, existsSync, realpathSync, symlinkSync, unlinkSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { millisecondsOf } from '../core/duration.js';
import { RunError } from '../core/errors.js';
import type { Env } from '../core/secrets.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { programEnvironment, relocated } from '../process/environment.js';
import {
  activated,
  isInside,
  ownPythonPath,
  pythonFor,
  VENV_IN_PROJECT,
  virtualEnvironmentCommand,
} from '../process/python.js';
import { accessTimesIn, type WasRead, watchReads } from '../repo/access-times.js';
import { type IgnoredKind, isNodeModules, lend, lendCopy, restoreCopy } from '../repo/ignored.js';
import { filesNamedIn } from '../repo/inputs.js';
import { lstatOrNone } from '../repo/paths.js';
import { missingSubmodule } from '../repo/revision.js';
import { ownFolders } from './own-folders.js';
import { installedOwnPackages } from './packages.js';
import type { ProgramInputs } from './program-inputs.js';
import type { Context } from './types.js';
import { isPlainInstall } from './workflow.js';

export interface Application {
  suite: Suite;
  settings: TargetSettings;
  inputs: ProgramInputs;
  context: Context;
  /** Values that this side has in place of the job's: a workflow's old ones, and the target's `env`. */
  variables: Env;
  /** On head: it is set up after base, in a checkout of its own. */
  afterBase: boolean;
  /** Adds what has a program's model calls seen. */
  relayed?(env: Env): Env;
}

export interface Site {
  root: string;
  env: Env;
  /** Whether a `setup` has run there. */
  installed: boolean;
  /** The git-ignored files and folders that it has from the user's checkout. */
  lent: ReadonlyMap<string, WasRead>;
}

const DEFAULT_SETUP_SECONDS = 900;
const NO_FILE =
  /Cannot find module ['"]([./]|\w:)|No module named \w|No such file|ENOENT|: (command )?not found$|cannot find the (file|path)/im;
const INSTALLS_INTO_SHARED_PYTHON =
  /^(?!.*(venv|virtualenv|conda|--user|--target|--prefix|--system| -t )).*\bpip3? install/s;

/** Commands that first install their checkout's own packages, and so would write into any that they were lent. */
const INSTALLS_NODE = /\b(npm|pnpm|yarn|bun) (ci|i|install)\b/;
const INSTALLS_PYTHON = /\b(uv|pixi|hatch) run\b(?!.*--no-sync)|\buv sync\b/;

/** People often write a path from the top of the repository. */
export function folderAdvice(log: string, { folder }: Suite): string {
  const name = folder === '.' ? 'the top of the repository' : `${folder}/`;
  return NO_FILE.test(log) ? `Commands run in the suite's folder, ${name}, so their paths start there.` : '';
}

/** What the suite and the side set, over what the job does. */
function sideVariables({ variables, context }: Application): Env {
  const { runtime, side, env } = context;
  const folders = runtime.once(['own folders', side], () => ownFolders(runtime.temporaryFolder(), env));
  return { ...folders, ...variables, RUBRIC_GATE_SIDE: side };
}

function checkoutOf({ suite, inputs }: Application, use: string): string {
  const { folder, missingSubmodules } = suite.source.checkout(use);
  const missing = missingSubmodules.find((path) => inputs.watches(path));
  if (missing) throw new RunError(missingSubmodule(missing));
  return folder;
}

/** The job's variables, with every way into the user's checkout leading to `root`. */
function environmentAt(root: string, { suite, settings, context }: Application): Env {
  const { source } = suite;
  const outer = programEnvironment(context.env);
  const env = relocated(outer, source.root, root);
  if (!source.lists(['**/{pyproject.toml,setup.py,setup.cfg}'])) return env;
  const python = pythonFor(join(source.root, suite.folder, settings.function ?? '_'), source.root, outer);
  const own = context.runtime.once(['python path', python, root], () =>
    ownPythonPath([python], outer, source.root, root),
  );
  return own.length > 0 ? { ...env, PYTHONPATH: [env.PYTHONPATH ?? [], own].flat().join(delimiter) } : env;
}

/** The activated virtual environment's path in the repository, if it is there. */
function activatedIn({ suite: { source }, context }: Application): string | undefined {
  const { VIRTUAL_ENV: folder } = context.env;
  return folder && existsSync(folder) && isInside(source.root, realpathSync(folder))
    ? relative(source.root, realpathSync(folder))
    : undefined;
}

function ignoredOf({ suite, context }: Application, ...kinds: IgnoredKind[]): string[] {
  const all = context.runtime.kindsOfIgnored(suite.source.root);
  return [...all].flatMap(([path, kind]) => (kinds.includes(kind) ? path : []));
}

/** Lends what the checkout lacks of the user's settings and data. It gets copies of these kinds, which it may write to. */
function lendFiles(application: Application, root: string, ...copied: IgnoredKind[]): Site['lent'] {
  const { source } = application.suite;
  const head = application.context.head?.source;
  return application.context.runtime.once(['lent', root], () => {
    const lent = [
      ...ignoredOf(application, 'settings', 'data').filter(
        (path) => lend(path, source.root, root) && !(head && restoreCopy(join(root, path), source, head)),
      ),
      ...ignoredOf(application, ...copied).filter((path) => lendCopy(path, source.root, root)),
    ];
    const kept = accessTimesIn(root);
    return new Map(lent.map((path) => [path, watchReads(join(root, path), kept)]));
  });
}

/** Runs `setup` in a checkout, and gives the variables for what runs there next. */
async function runSetup(application: Application, root: string, settings: TargetSettings): Promise<Env> {
  const { suite, context } = application;
  const { setup = '', setup_timeout: timeout = DEFAULT_SETUP_SECONDS } = settings;
  const timeoutMs = millisecondsOf(timeout);
  const run = async (name: string, command: string | string[], env: Env): Promise<void> => {
    const program = { name, command, cwd: join(root, suite.folder), env, secrets: context.env, timeoutMs };
    const { cause, timedOut, log } = await (await context.runtime.processes.start(program)).ended;
    if (!cause) return;
    const why = timedOut
      ? `took over ${timeoutMs / 1000} s. Raise "setup_timeout".`
      : `${cause}. ${folderAdvice(log, suite)}`;
    throw new RunError(`${name} ${why.trim()}${log && `\nThe end of its log:\n${log}`}`);
  };

  let env: Env = { ...environmentAt(root, application), ...VENV_IN_PROJECT };
  const virtual = activatedIn(application) ?? (INSTALLS_INTO_SHARED_PYTHON.test(setup) && '.venv');
  if (virtual) {
    const [folder, outer] = [join(root, virtual), programEnvironment(context.env)];
    await run('Making a virtual environment for "setup"', virtualEnvironmentCommand(folder), outer);
    env = activated(env, folder, outer);
  }
  env = { ...env, ...sideVariables(application) };
  if (context.side === 'head' && !isPlainInstall(setup)) context.runtime.headIsSetUp = true;
  await run(`${context.side === 'base' ? "Base's" : 'The'} setup "${setup}"`, setup, application.relayed?.(env) ?? env);
  return env;
}

/** A checkout of its own, after the `setup` of the suite `from`. Suites in one folder with one `setup` share it. */
async function installed(application: Application, from: Suite, settings: TargetSettings): Promise<Site> {
  const { suite, context, variables, afterBase } = application;
  const key = [context.side, suite.source.commit(), suite.folder, settings.setup, variables, afterBase];
  const root = checkoutOf(application, JSON.stringify(key));
  // A `setup` that base borrows may be a script that only head has.
  for (const path of from === suite ? [] : filesNamedIn(from.source, from.folder, settings.setup ?? '')) {
    if (!existsSync(join(root, path))) cpSync(join(suite.source.root, path), join(root, path), { recursive: true });
  }
  const env = await context.runtime.once(key, () => runSetup(application, root, settings));
  return { root, env, installed: true, lent: lendFiles(application, root, 'cache') };
}

/** A checkout that borrows all that git ignores in the user's. Whether base then opens any of it is observed. */
function borrowed(application: Application): Site {
  const { suite, settings, context } = application;
  const { source } = suite;
  const packages = [...ignoredOf(application, 'packages'), activatedIn(application) ?? []]
    .flat()
    .filter((path) => !(isNodeModules(path) ? INSTALLS_NODE : INSTALLS_PYTHON).test(settings.command ?? ''));
  const root = checkoutOf(application, JSON.stringify(packages));
  context.runtime.once(['packages', root], () => {
    for (const path of packages) lend(path, source.root, root);
    for (const { installedAt, folder } of installedOwnPackages(source)) {
      const link = join(root, installedAt);
      // A node_modules that is itself a link leads to the user's own files.
      if (!lstatOrNone(link)?.isSymbolicLink() || !isInside(root, realpathSync(dirname(link)))) continue;
      unlinkSync(link);
      symlinkSync(join(root, folder), link, 'junction');
    }
    return true;
  });
  const env = { ...environmentAt(root, application), ...sideVariables(application) };
  return { root, env, installed: false, lent: lendFiles(application, root, 'code', 'cache') };
}

/** Throws when the side cannot be set up. */
export async function openSite(application: Application): Promise<Site> {
  const { suite, settings, inputs, context } = application;
  const { source } = suite;
  const { head } = context;
  if (settings.setup) return installed(application, suite, settings);
  // Head's `setup` may build something that base does not have yet, and then base does without.
  if (head?.target?.setup) return installed(application, head, head.target).catch(() => borrowed(application));
  const isSparse = (): boolean => [suite.file, ...inputs.files().keys()].some((path) => source.isSparse(path));
  if (source.temporary || isSparse()) return borrowed(application);
  const env = { ...programEnvironment(context.env), ...sideVariables(application) };
  return { root: source.root, env, installed: false, lent: new Map() };
}
