// Targets that run the repository's own code: a command or a function.
import { isDeepStrictEqual as same } from 'node:util';
import { BadSetting } from '../core/bad-setting.js';
import { digest } from '../core/hash.js';
import { Memo, remember } from '../core/remember.js';
import type { Env } from '../core/secrets.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { literalGlob, resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { givenSettings } from './answer.js';
import { isManifest, withoutOwnVersion } from './packages.js';
import { ProgramInputs } from './program-inputs.js';
import { openSession, type Session } from './session.js';
import { type Producer, StoredAnswers } from './stored.js';
import type { Context, Target } from './types.js';
import { type EditedVariable, editedVariables } from './variables.js';
import { editedWorkflows, isPlainInstall, jobsThatRunGate } from './workflow.js';

function variablesEditedBy(base: Source, head: Source, { runtime, env }: Context): EditedVariable[] {
  return runtime.once(['variables', base.commit()], () => editedVariables(base, head, env));
}

/** What a change does to a program while it leaves the content of every input as it was. */
function hiddenChanges(base: Source, head: Source, inputs: ProgramInputs, context: Context): object[] {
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
  const path = file && resolveInside(folder, file);
  if (path && !source.read(path)) {
    const fix = 'Write its path relative to the suite.';
    throw new BadSetting('missing-file', `"${path}" does not exist`, fix, ['function']);
  }
  const inputs = new ProgramInputs(suite, settings, context);
  const setupReaches = !isPlainInstall(setup ?? head?.target?.setup ?? '');
  const memo = new Memo();

  const listed = (): string =>
    memo.once('listed', () => {
      const overlooked = [...inputs.idsOf(inputs.overlooked().keys())];
      const [hidden] = runtime.base && !head ? hiddenChanges(runtime.base, source, inputs, context) : [];
      const given = {
        file,
        export: settings.export,
        env,
        verbatim: settings.reply === 'promptfoo',
        overlooked,
        packages: inputs.packages(),
        replay: settings.replay,
        price: settings.price,
        ...hidden,
      };
      const named = inputs.listed && inputs.named().length > 0 && source.fingerprint(inputs.named().map(literalGlob));
      return digest('command', folder, command, setup, inputs.fingerprint, named, ...givenSettings(given));
    });
  const origin = (): string => inputs.origin(listed());
  const onOpened = (paths: string[]): void => inputs.noteOpened(listed(), paths);

  const sessions = new Map<boolean, Promise<Session>>();
  const started: Session[] = [];
  function session(afterBase: boolean, sample = ''): Promise<Session> {
    return remember(sessions, afterBase, async () => {
      if (afterBase) await Promise.allSettled([runtime.baseSetups.get(name)?.start()]);
      const variables: Env = Object.fromEntries([
        ...(head ? variablesEditedBy(source, head.source, context).map((one) => [one.name, one.onBase]) : []),
        ...Object.entries(env ?? {}).map(([variable, value]) => [variable, String(value)]),
      ]);
      const made = await openSession({ suite, settings, inputs, context, variables, afterBase }, onOpened, sample);
      started.push(made);
      return made;
    });
  }
  if (head && setupReaches)
    runtime.baseSetups.set(name, { start: () => session(false), hasStarted: () => sessions.size > 0 });

  const producer: Producer = {
    origin,
    rebuiltBeside: head,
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
  const answers = new StoredAnswers(producer, settings, context);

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
    unlistedInputs: () => inputs.unlisted(),
    watches: (path) => inputs.watches(path),
    generate: (requests) => answers.generate(requests),
  };
}
