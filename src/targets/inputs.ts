import { posix } from 'node:path';
import { sortedBy } from '../core/batch.js';
import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { withHelperFiles } from '../repo/code-files.js';
import { filesRunBy, inputGlobs, NO_INPUT, selectedBy } from '../repo/inputs.js';
import { exclusionsIn, literalGlob, matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { importedVersions, installedFrom } from './ecosystems.js';
import { isManifest } from './packages.js';
import type { UnlistedInput } from './types.js';

const PACKAGE_MANAGER = /\b(npm|pnpm|yarn|bun) /;

function nearestManifest(source: Source, folder: string): string[] {
  const path = posix.join(folder, 'package.json');
  if (source.entries().has(path)) return [path];
  return folder === '.' ? [] : nearestManifest(source, posix.dirname(folder));
}

interface InputOptions {
  everythingByDefault?: boolean;
  /** The code that may make what these files of the program read. */
  builders?(files: readonly string[]): string[];
  /** The files that earlier runs saw the program open. */
  opened?(): string[];
}

/** The files that a target's outputs depend on: its `inputs`, those that its settings name, and what its code uses. */
export class Inputs {
  /** Whether the target has `inputs`. */
  readonly listed: boolean;
  /** Whether they pick files, and do not just take some away from the whole repository. */
  readonly narrow: boolean;
  private readonly source: Source;
  private readonly globs: string[];
  private readonly folder: string;
  /** What may name a file: the command or function, and the values of its variables. */
  private readonly words: string;
  private readonly commands: string;
  private readonly isProgram: boolean;
  private readonly options: Required<Omit<InputOptions, 'everythingByDefault'>>;
  private used?: string[];
  private allows?: (path: string) => boolean;
  private unlisted?: Map<string, string>;
  private all?: ReadonlyMap<string, string>;
  private matches?: (path: string) => boolean;

  /** Throws `BadSetting` for an input that matches nothing. */
  constructor(
    { source, folder }: Suite,
    settings: TargetSettings,
    readonly named: () => readonly string[],
    { everythingByDefault = true, builders = () => [], opened = () => [] }: InputOptions = {},
  ) {
    const globs = inputGlobs(source, folder, listOf(settings.inputs));
    this.source = source;
    this.folder = folder;
    this.options = { builders, opened };
    this.isProgram = Boolean(settings.command ?? settings.function);
    this.words = [settings.command, settings.function, ...Object.values(settings.env ?? {})].join(' ');
    this.commands = [settings.command, settings.setup].join(' && ');
    this.listed = globs.length > 0;
    this.narrow = this.listed && !globs.includes('**');
    this.globs = this.listed || everythingByDefault ? selectedBy(globs) : [];
  }

  /** Of `inputs` alone. */
  get fingerprint(): string {
    return this.source.fingerprint(this.globs);
  }

  /** Of the named files alone, or false when there are none. */
  get namedFingerprint(): string | false {
    const named = this.named();
    return named.length > 0 && this.source.fingerprint(named.map(literalGlob));
  }

  /** What the program imports, names, installs or has built outside `inputs`, each with the reason as a clause. */
  overlooked(): ReadonlyMap<string, string> {
    if (!this.isProgram || !this.narrow) return new Map();
    if (this.unlisted) return this.unlisted;
    const { source, folder } = this;
    const byReason = {
      'the target installs from it': installedFrom(source, folder, this.commands),
      // A builder is usually run from the top of the repository.
      'it goes into something that the program reads': withHelperFiles(
        source,
        this.options.builders(this.program()),
        '.',
      ),
      'the program imports or names it': this.program(),
    };
    const found = Object.entries(byReason).flatMap(([reason, paths]) => paths.map((path) => [path, reason] as const));
    this.unlisted = new Map(sortedBy(found, ([path]) => path).filter(([path]) => this.isUnlisted(path)));
    return this.unlisted;
  }

  /** Those of these files, which the program opened, that count for no other reason. Manifests have their own rule. */
  onlyOpened(paths = this.narrow ? this.options.opened() : []): string[] {
    return paths.filter(
      (path) => this.narrow && this.isUnlisted(path) && !this.overlooked().has(path) && !isManifest(path),
    );
  }

  /** Every file that counts though `inputs` does not list it. */
  unlistedInputs(): Map<string, UnlistedInput> {
    const reasons = [
      ...this.overlooked(),
      ...this.onlyOpened().map((path) => [path, 'the program opened it'] as const),
    ];
    const ids = this.source.files(reasons.map(([path]) => literalGlob(path)));
    const pinning = 'it sets the version of a package that the program imports';
    return new Map([
      ...this.packages().map(([path, versions]) => [path, { reason: pinning, id: versions.join() }] as const),
      ...reasons.map(([path, reason]) => [path, { reason, id: ids.get(path) ?? '' }] as const),
    ]);
  }

  /** By each manifest outside `inputs`, the versions there of the packages that the program imports. */
  packages(): [manifest: string, versions: string[]][] {
    if (!this.isProgram || !this.narrow) return [];
    return [...importedVersions(this.source, this.program())].filter(([path]) => this.isUnlisted(path));
  }

  /** The files that the target runs, and those that they import or name. */
  private program(): string[] {
    if (this.used) return this.used;
    const { source, folder, words } = this;
    // "npm run eval" names its program in the nearest package.json.
    const manifests = PACKAGE_MANAGER.test(words) ? nearestManifest(source, folder) : [];
    const found = withHelperFiles(
      source,
      [...this.named(), ...filesRunBy(source, folder, words), ...manifests],
      folder,
    );
    this.used = found.filter((path) => !manifests.includes(path));
    return this.used;
  }

  /** A `!` takes a file away for good. */
  private isUnlisted(path: string): boolean {
    this.allows ??= matcher(['**', ...exclusionsIn(this.globs)]);
    return !this.files().has(path) && this.allows(path) && !NO_INPUT.test(path);
  }

  /** Those that are listed or named. */
  files(): ReadonlyMap<string, string> {
    if (this.all) return this.all;
    const selected = this.source.files(this.globs);
    const others = this.named().filter((path) => !selected.has(path));
    this.all = others.length > 0 ? new Map([...selected, ...this.source.files(others.map(literalGlob))]) : selected;
    return this.all;
  }

  watches(path: string): boolean {
    this.matches ??= matcher(this.globs);
    return (
      this.files().has(path) || this.matches(path) || this.overlooked().has(path) || this.onlyOpened().includes(path)
    );
  }
}
