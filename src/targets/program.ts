// Targets that run the repository's own code: a command or a function.
import { isDeepStrictEqual as same } from 'node:util';
import { BadSetting } from '../core/bad-setting.js';
import { digest } from '../core/hash.js';
import { Memo, remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { filesNamedIn } from '../repo/inputs.js';
import { literalGlob, resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { givenSettings } from './answer.js';
import { buildersOf } from './builders.js';
import { Inputs } from './inputs.js';
import { OpenedInputs } from './opened-inputs.js';
import { isManifest, withoutOwnVersion } from './packages.js';
import { openSession, type Session } from './session.js';
import { headStateOf, type Producer, StoredAnswers } from './stored.js';
import type { Context, Target } from './types.js';
import { type EditedVariable, editedVariables } from './variables.js';
import { editedWorkflows, isPlainInstall, jobsThatRunGate } from './workflow.js';

/** The file that a command runs is an input whether or not `inputs` lists it. */
function inputsOf(suite: Suite, settings: TargetSettings, { runtime }: Context, opened: OpenedInputs): Inputs {
  const { source, folder } = suite;
  const { command = '', setup = '', function: file } = settings;
  const own = file ? [resolveInside(folder, file)] : [];
  if (own.some((path) => !source.read(path))) {
    throw new BadSetting('missing-file', `"${own}" does not exist`, 'Write its path relative to the suite.', [
      'function',
    ]);
  }
  const named = (): string[] => [...own, ...filesNamedIn(source, folder, `${command} ${setup}`)];
  return new Inputs(suite, settings, named, {
    builders: (files) => buildersOf(files, source, runtime),
    opened: () => opened.paths(),
  });
}

function variablesEditedBy(base: Source, head: Source, { runtime, env }: Context): EditedVariable[] {
  return runtime.once(['variables', base.commit()], () => editedVariables(base, head, env));
}

/** What a change does to a program while it leaves the content of every input as it was. */
function hiddenChanges(base: Source, head: Source, inputs: Inputs, context: Context): object[] {
  const modes = context.runtime.once(['modes'], () => head.modesUnlike(base)).filter(([path]) => inputs.watches(path));
  const variables = variablesEditedBy(base, head, context)
    .filter(({ file }) => !inputs.watches(file))
    .map(({ name }) => [name, context.env[name]]);
  const workflows = editedWorkflows(base, head).filter((file) => !inputs.watches(file));
  const [before, after] = [base, head].map((source) =>
    workflows.flatMap((edited) => jobsThatRunGate(source).flatMap(({ file, work }) => (file === edited ? work : []))),
  );
  return givenSettings({ modes, variables, steps: !same(before, after) && [after] });
}

export function programTarget(suite: Suite, settings: TargetSettings, context: Context): Target {
  const { source, folder } = suite;
  const { command, setup, env, function: file } = settings;
  const { runtime, head, name } = context;
  const opened = new OpenedInputs(name, source, context.store);
  const inputs = inputsOf(suite, settings, context, opened);
  const verbatim = settings.reply === 'promptfoo';
  const setupReaches = !isPlainInstall(setup ?? head?.target?.setup ?? '');
  const memo = new Memo();

  const listed = (): string =>
    memo.once('listed', () => {
      const overlooked = [...source.files([...inputs.overlooked().keys()].map(literalGlob))];
      const [hidden] = runtime.base && !head ? hiddenChanges(runtime.base, source, inputs, context) : [];
      const given = {
        file,
        export: settings.export,
        env,
        verbatim,
        overlooked,
        packages: inputs.packages(),
        replay: settings.replay,
        price: settings.price,
        ...hidden,
      };
      const named = inputs.listed && inputs.namedFingerprint;
      return digest('command', folder, command, setup, inputs.fingerprint, named, ...givenSettings(given));
    });
  const origin = (): string => memo.once('origin', () => opened.origin(listed(), inputs.onlyOpened()));

  const counted = new Set<string>();
  function countOpened(paths: string[]): void {
    const unknown = inputs.onlyOpened(paths).filter((path) => !counted.has(path) && !inputs.watches(path));
    for (const path of unknown) counted.add(path);
    if (unknown.length > 0) opened.add(listed(), origin(), [...inputs.onlyOpened(), ...counted]);
  }

  const sessions = new Map<boolean, Promise<Session>>();
  const started: Session[] = [];
  function session(afterBase: boolean, sample = ''): Promise<Session> {
    return remember(sessions, afterBase, async () => {
      if (afterBase) await Promise.allSettled([runtime.baseSetups.get(name)?.start()]);
      const variables: Env = Object.fromEntries([
        ...(head ? variablesEditedBy(source, head.source, context).map((one) => [one.name, one.onBase]) : []),
        ...Object.entries(env ?? {}).map(([variable, value]) => [variable, String(value)]),
      ]);
      const made = await openSession({ suite, settings, inputs, context, variables, afterBase }, countOpened, sample);
      started.push(made);
      return made;
    });
  }
  if (head && setupReaches)
    runtime.baseSetups.set(name, { start: () => session(false), hasStarted: () => sessions.size > 0 });

  const producer: Producer = {
    verbatim,
    origin,
    rebuiltBeside: head && (() => headStateOf(head, settings)),
    async produce(requests) {
      // Head is always set up last, before either side answers, so that a shared database holds head's data.
      const base = runtime.baseSetups.get(name);
      if (head && base) await Promise.allSettled([session(false), runtime.headSetups.get(name)?.()]);
      // Every retry needs base too.
      const afterBase = !head && !!base && (base.hasStarted() || requests.some(({ draw }) => draw.sample !== ''));
      if (!head && !afterBase) runtime.headSetups.set(name, () => session(true));
      return (await session(afterBase, requests[0]?.draw.sample)).produce(requests);
    },
  };
  const answers = new StoredAnswers(producer, context);

  function onlyVersionDiffers(other: Suite): boolean {
    const changed = other.source.changesSince(source).filter((path) => isManifest(path) || inputs.watches(path));
    const isBump = (path: string): boolean =>
      isManifest(path) && withoutOwnVersion(source, path) === withoutOwnVersion(other.source, path);
    const isAlike =
      same([settings, folder], [other.target, other.folder]) && changed.length > 0 && changed.every(isBump);
    return isAlike && hiddenChanges(source, other.source, inputs, context).length === 0;
  }

  return {
    get fingerprint(): string {
      return origin();
    },
    get onlyVersionDiffers(): boolean {
      return memo.once('version', () => head !== undefined && onlyVersionDiffers(head));
    },
    setupReaches,
    packages: () => Object.fromEntries(started.flatMap((one) => one.packages())),
    async rehearse(testCase) {
      // A line of a comment is not worth a `setup`.
      const isReady = sessions.size > 0 || !(setup ?? head?.target?.setup);
      if (!isReady || context.untrusted) return undefined;
      return ([...sessions.values()].at(-1) ?? session(false))
        .then((open) => open.rehearse(testCase))
        .catch(() => undefined);
    },
    discard: (epochs) => answers.discard(epochs),
    inputFiles: () => inputs.files(),
    unlistedInputs: () => inputs.unlistedInputs(),
    watches: (path) => inputs.watches(path),
    generate: (requests) => answers.generate(requests),
  };
}
