// Both sides run in head's job. Where the change edits a variable in a workflow's `env`, base needs its own value back.
import { parse } from 'yaml';
import { decode } from '../core/decode.js';
import { remember } from '../core/remember.js';
import { isFields } from '../core/values.js';
import type { TargetSettings } from '../model/target-schema.js';
import { filesMentioning } from '../repo/git.js';
import { matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import type { Inputs } from './inputs.js';
import type { Context } from './types.js';

export interface ChangedVariable {
  name: string;
  /** A workflow that sets it. */
  file: string;
  /** False when only a job on base could tell its value there. */
  known: boolean;
  onBase?: string;
}

interface Sides {
  base: Source;
  head: Source;
}

type Values = Map<string, { file: string; values: Set<string> }>;

const WORKFLOWS = ['.github/workflows/*.{yml,yaml}'];
/** These say who may call, and not how the application behaves. */
const CREDENTIAL = /KEY|TOKEN$|SECRET|PASSWORD/i;
const isExpression = (value: string): boolean => value.includes('${{');

function valuesIn(source: Source, files: readonly string[]): Values {
  const found: Values = new Map();
  for (const file of files) {
    const collect = (key: unknown, value: unknown): unknown => {
      for (const [name, text] of key === 'env' && isFields(value) ? Object.entries(value) : []) {
        remember(found, name, () => ({ file, values: new Set<string>() })).values.add(String(text ?? ''));
      }
      return value;
    };
    try {
      parse(decode(source.read(file) ?? Buffer.of()), collect, { logLevel: 'error' });
    } catch {
      // GitHub cannot run it either.
    }
  }
  return found;
}

/** The edited variables that have head's value in this job. `removed` ones have none, so may belong to another job. */
function editsInJob({ base, head }: Sides, env: Context['env']): (ChangedVariable & { removed: boolean })[] {
  const edited = head.changesSince(base).filter(matcher(WORKFLOWS));
  // A workflow that is new takes the place of none, so there is nothing to give back.
  if (!edited.some((file) => base.entries().has(file))) return [];
  const [old, now] = [valuesIn(base, edited), valuesIn(head, edited)];
  return [...new Map([...now, ...old])].flatMap(([name, { file }]) => {
    const [was, is] = [[...(old.get(name)?.values ?? [])], [...(now.get(name)?.values ?? [])]];
    const added = is.filter((value) => !was.includes(value));
    const dropped = was.filter((value) => !is.includes(value));
    const inJob = env[name];
    const removed = is.length === 0 && inJob === undefined;
    const applies =
      inJob !== undefined && added.some((value) => value === inJob || (isExpression(value) && was.length > 0));
    if (CREDENTIAL.test(name) || !(removed || applies)) return [];
    const [onBase, ...others] = dropped.length > 0 ? dropped : was;
    const known = others.length === 0 && !isExpression(onBase ?? '');
    return [{ name, file, known, onBase: known ? onBase : inJob, removed }];
  });
}

/** Those that the application reads and that base's target does not set. `moved` is head's `target.env`. */
export function changedVariables(
  sides: Sides,
  { settings, inputs, moved = {} }: { settings: TargetSettings; inputs: Inputs; moved?: TargetSettings['env'] },
  { runtime, env }: Context,
): ChangedVariable[] {
  const { base, head } = sides;
  const runsTheGate = (file: string): boolean => /rubric.?gate/i.test(decode(head.read(file) ?? Buffer.of()));
  const isRead = (name: string): boolean =>
    /MODEL/i.test(name) ||
    Boolean(settings.command?.includes(name)) ||
    runtime
      .once(['mentions', name], () => filesMentioning(base.root, base.commit() ?? '', [name]))
      .some((path) => !/^\.github\/|\.md$/.test(path) && inputs.watches(path));
  return runtime
    .once(['variables'], () => editsInJob(sides, env))
    .filter(({ name, file, removed }) => !removed || name in moved || runsTheGate(file))
    .filter(({ name }) => !(name in (settings.env ?? {})) && isRead(name))
    .map((variable) =>
      variable.known || !(variable.name in moved)
        ? variable
        : { ...variable, known: true, onBase: String(moved[variable.name]) },
    );
}
