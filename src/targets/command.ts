import { join } from 'node:path';
import PQueue from 'p-queue';
import { millisecondsOf } from '../core/duration.js';
import { messageOf, RunError } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Failure } from '../core/outcome.js';
import { listOf } from '../core/values.js';
import type { Answer, Suite } from '../model/suite.js';
import { DEFAULT_TIMEOUT_SECONDS, type TargetSettings } from '../model/target-schema.js';
import { type Environment, programEnvironment, relocated, secretMasker } from '../process/environment.js';
import { DEFAULT_CONCURRENCY, exchange } from '../process/exchange.js';
import { type Program, start } from '../process/process.js';
import { withOwnPythonPackages } from '../process/python.js';
import { copyOfWorkingTree } from '../repo/checkouts.js';
import { filesNamedIn, inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { literalGlob } from '../repo/paths.js';
import { answerOf, replySchema, type SentCase } from './answer.js';
import { storedOrMade } from './stored.js';
import type { Target, TargetOptions } from './target.js';

const DEFAULT_SETUP_SECONDS = 900;
const NOT_INSTALLED = /Cannot find (module|package)|No module named|not found|No such file|cannot load such file/i;
const SETUP_ADVICE =
  'Base runs in a clean checkout: if it needs dependencies or a build, give the target a "setup" command.';
const NO_FILE =
  /Cannot find module ['"]([./]|\w:)|No module named \w|No such file|ENOENT|: (command )?not found$|cannot find the (file|path)/im;

/** People often write a path from the top of the repository. */
function folderAdvice(log: string, { folder }: Suite): string {
  const name = folder === '.' ? 'the top of the repository' : `${folder}/`;
  return NO_FILE.test(log) ? `Commands run in the suite's folder, ${name}, so their paths start there.` : '';
}

/** A temporary checkout, which all the suites of one side share. */
interface Site {
  env: Environment;
  /** One at a time: two installs into one folder would ruin each other. */
  queue: PQueue;
  setups: Map<string, Promise<void>>;
}

const sites = new Map<string, Site>();

function siteAt(root: string, { source }: Suite, env: Environment): Site {
  let site = sites.get(root);
  if (!site) {
    const moved = relocated(programEnvironment(env), source.root, root);
    const hasPython = source.glob(['**/{pyproject.toml,setup.py,setup.cfg}']).length > 0;
    const own = hasPython ? withOwnPythonPackages(moved, source.root, root) : moved;
    site = { env: own, queue: new PQueue({ concurrency: 1 }), setups: new Map() };
    sites.set(root, site);
  }
  return site;
}

async function runSetup(program: Program, suite: Suite): Promise<void> {
  const { trouble, timedOut, log } = await start(program).ended;
  if (!trouble) return;
  const cause = timedOut
    ? `took over ${program.timeoutMs / 1000} s. Raise "setup_timeout".`
    : `${trouble}. ${folderAdvice(log, suite)}`.trim();
  throw new RunError(`${program.name} ${cause}${log && `\nThe end of its log:\n${log}`}`);
}

/** Makes the place where the command runs: the user's checkout for a head with no `setup`, else a temporary one. */
async function install(suite: Suite, settings: TargetSettings, { env, side }: TargetOptions): Promise<Program> {
  const { source } = suite;
  const { command = '', setup } = settings;
  const root = setup && !source.temporary ? copyOfWorkingTree(source) : await source.checkout();
  const site = root === source.root ? undefined : siteAt(root, suite, env);
  const place = { cwd: join(root, suite.folder), env: site?.env ?? programEnvironment(env), secrets: env };
  const who = side === 'base' ? "Base's" : 'The';
  if (site && setup) {
    const timeoutMs = millisecondsOf(settings.setup_timeout ?? DEFAULT_SETUP_SECONDS);
    const program = { ...place, name: `${who} setup "${setup}"`, command: setup, timeoutMs };
    const key = JSON.stringify([suite.folder, setup]);
    if (!site.setups.has(key))
      site.setups.set(
        key,
        site.queue.add(() => runSetup(program, suite)),
      );
    await site.setups.get(key);
    await site.queue.onIdle();
  }
  const timeoutMs = millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  return { ...place, name: `${who} target "${command}"`, command, timeoutMs };
}

export function commandTarget(suite: Suite, settings: TargetSettings, options: TargetOptions): Target {
  const { source, folder } = suite;
  const { command, setup } = settings;
  const inputs = inputGlobs(source, folder, listOf(settings.inputs));
  const queue = new PQueue({ concurrency: settings.concurrency ?? options.concurrency ?? DEFAULT_CONCURRENCY });
  const protocol = {
    schema: replySchema,
    example: '{"id": …, "output": …}',
    adviceFor: (log: string): string => {
      const bare = source.temporary && !setup && NOT_INSTALLED.test(log);
      return `${folderAdvice(log, suite)} ${bare ? SETUP_ADVICE : ''}`.trim();
    },
  };
  let installed: Promise<Program> | undefined;
  let fingerprint: string | undefined;

  async function answerAll(cases: SentCase[]): Promise<(Answer | Failure)[]> {
    const failAll = (message: string): Failure[] => cases.map(() => ({ failure: 'error', message }));
    if (options.untrusted) return failAll(options.untrusted);
    try {
      installed ??= install(suite, settings, options);
      const program = await installed;
      const mask = secretMasker(options.env, 'message');
      return (await exchange(program, cases, protocol, queue)).map((reply, index) =>
        'failure' in reply ? reply : answerOf(reply, cases[index] as SentCase, program.name, mask),
      );
    } catch (error) {
      return failAll(messageOf(error));
    }
  }

  function produce(cases: SentCase[]): Promise<Answer | Failure>[] {
    const answers = answerAll(cases);
    return cases.map(async (_, index) => (await answers)[index] as Answer | Failure);
  }

  return {
    get fingerprint(): string {
      if (fingerprint) return fingerprint;
      // The script that the command runs is an input whether or not `inputs` lists it.
      const named = inputs.length > 0 ? filesNamedIn(source, folder, `${command} ${setup ?? ''}`) : [];
      const scripts = named.length > 0 && inputsFingerprint(source, named.map(literalGlob));
      fingerprint = digest('command', folder, command, setup, inputsFingerprint(source, inputs), scripts);
      return fingerprint;
    },
    generate(requests) {
      return storedOrMade(requests, this.fingerprint, produce, options);
    },
  };
}
