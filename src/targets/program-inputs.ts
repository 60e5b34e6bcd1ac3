// A mistake in `inputs` would let a change pass unseen. So what a program's code uses, and what it was seen to open,
// counts whatever `inputs` lists.
import { posix } from 'node:path';
import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { sortedBy } from '../core/batch.js';
import { digest } from '../core/hash.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { withHelperFiles } from '../repo/code-files.js';
import { filesNamedIn, filesRunBy, NO_INPUT } from '../repo/inputs.js';
import { exclusionsIn, matcher, resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { buildersOf } from './builders.js';
import { importedVersions, installedFrom } from './ecosystems.js';
import { Inputs } from './inputs.js';
import { isManifest } from './packages.js';
import type { Context, UnlistedInput } from './types.js';

const PACKAGE_MANAGER = /\b(npm|pnpm|yarn|bun) /;

/**
 * A run that opened files outside its inputs. It had already stored outputs under `origin`, so they stand for just
 * these contents of those files. `listed` is the fingerprint of its other inputs.
 */
const discoverySchema = z.object({ listed: z.string(), origin: z.string(), files: z.record(z.string(), z.string()) });
type Discovery = z.infer<typeof discoverySchema>;

function nearestManifest(source: Source, folder: string): string[] {
  const path = posix.join(folder, 'package.json');
  if (source.entries().has(path)) return [path];
  return folder === '.' ? [] : nearestManifest(source, posix.dirname(folder));
}

export class ProgramInputs extends Inputs {
  private readonly prefix: string;
  private readonly newlyOpened = new Set<string>();

  constructor(
    suite: Suite,
    private readonly settings: TargetSettings,
    private readonly context: Context,
  ) {
    const { command = '', setup = '', function: file } = settings;
    const own = file ? [resolveInside(suite.folder, file)] : [];
    super(suite, settings, () => [...own, ...filesNamedIn(suite.source, suite.folder, `${command} ${setup}`)]);
    this.prefix = `opened-${digest(context.name).slice(0, 16)}-`;
  }

  /** What the program imports, names, installs or has built outside `inputs`, each with the reason as a clause. */
  overlooked(): ReadonlyMap<string, string> {
    return this.memo.once('overlooked', () => {
      if (!this.narrow) return new Map();
      const { source, folder } = this.suite;
      const { command, setup } = this.settings;
      const builders = buildersOf(this.program(), source, this.context.runtime);
      const byReason = {
        'the target installs from it': installedFrom(source, folder, [command, setup].join(' && ')),
        // A builder is usually run from the top of the repository.
        'it goes into something that the program reads': withHelperFiles(source, builders, '.'),
        'the program imports or names it': this.program(),
      };
      const found = Object.entries(byReason).flatMap(([why, paths]) => paths.map((path) => [path, why] as const));
      return new Map(sortedBy(found, ([path]) => path).filter(([path]) => this.isUnlisted(path)));
    });
  }

  /** By each manifest outside `inputs`, the versions there of the packages that the program imports. */
  packages(): [manifest: string, versions: string[]][] {
    if (!this.narrow) return [];
    return [...importedVersions(this.suite.source, this.program())].filter(([path]) => this.isUnlisted(path));
  }

  /** Every file that counts though `inputs` does not list it. */
  unlisted(): Map<string, UnlistedInput> {
    const reasons = [...this.overlooked(), ...this.opened().map((path) => [path, 'the program opened it'] as const)];
    const ids = this.idsOf(reasons.map(([path]) => path));
    const pinning = 'it sets the version of a package that the program imports';
    return new Map([
      ...this.packages().map(([path, versions]) => [path, { reason: pinning, id: versions.join() }] as const),
      ...reasons.map(([path, reason]) => [path, { reason, id: ids.get(path) ?? '' }] as const),
    ]);
  }

  override watches(path: string): boolean {
    return super.watches(path) || this.overlooked().has(path) || this.opened().includes(path);
  }

  /** Names all that the outputs depend on: the files that earlier runs opened, and the rest, which `listed` names. */
  origin(listed: string): string {
    return this.memo.once('origin', () => {
      if (this.opened().length === 0) return listed;
      const now = this.contentsOf(this.opened());
      const first = this.discoveries().find((known) => known.listed === listed && same(known.files, now));
      return first?.origin ?? digest(listed, now);
    });
  }

  /** Call it with the files that this run has opened, before storing an output that may rest on them. */
  noteOpened(listed: string, paths: readonly string[]): void {
    const unknown = this.uncounted(paths).filter((path) => !this.newlyOpened.has(path) && !this.watches(path));
    if (unknown.length === 0) return;
    for (const path of unknown) this.newlyOpened.add(path);
    const files = this.contentsOf([...this.opened(), ...this.newlyOpened]);
    const discovery = { listed, origin: this.origin(listed), files };
    this.context.store.put(this.prefix + digest(discovery), discovery);
  }

  /** The files that earlier runs opened, and that count for no other reason. */
  private opened(): string[] {
    return this.memo.once('opened', () =>
      this.uncounted([...new Set(this.discoveries().flatMap(({ files }) => Object.keys(files)))].sort()),
    );
  }

  /** As they were when the run began, so that both sides count the same files. */
  private discoveries(): Discovery[] {
    return this.memo.once('discoveries', () =>
      this.narrow ? [...this.context.store.earlier(this.prefix, discoverySchema, { keep: true })] : [],
    );
  }

  private contentsOf(paths: readonly string[]): Record<string, string> {
    const ids = this.idsOf(paths);
    return Object.fromEntries(paths.map((path) => [path, ids.get(path) ?? '']));
  }

  /** Manifests have their own rule. */
  private uncounted(paths: readonly string[]): string[] {
    return paths.filter(
      (path) => this.narrow && this.isUnlisted(path) && !this.overlooked().has(path) && !isManifest(path),
    );
  }

  /** The files that the target runs, and those that they import or name. */
  private program(): string[] {
    return this.memo.once('program', () => {
      const { source, folder } = this.suite;
      const { command, function: file, env = {} } = this.settings;
      const words = [command, file, ...Object.values(env)].join(' ');
      // "npm run eval" names its program in the nearest package.json.
      const manifests = PACKAGE_MANAGER.test(words) ? nearestManifest(source, folder) : [];
      const starts = [...this.named(), ...filesRunBy(source, folder, words), ...manifests];
      return withHelperFiles(source, starts, folder).filter((path) => !manifests.includes(path));
    });
  }

  /** A `!` takes a file away for good. */
  private isUnlisted(path: string): boolean {
    const allows = this.memo.once('allows', () => matcher(['**', ...exclusionsIn(this.globs)]));
    return !this.files().has(path) && allows(path) && !NO_INPUT.test(path);
  }
}
