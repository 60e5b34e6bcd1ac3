import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { inputGlobs, selectedBy } from '../repo/inputs.js';
import { literalGlob, matcher } from '../repo/paths.js';
import type { Source } from '../repo/source.js';

/** The files that a target's outputs depend on: its `inputs`, and those that its settings name. */
export class Inputs {
  /** Whether the target has `inputs`. */
  readonly listed: boolean;
  private readonly source: Source;
  private readonly globs: string[];
  private all?: ReadonlyMap<string, string>;
  private matches?: (path: string) => boolean;

  /** Throws `BadSetting` for an input that matches nothing. */
  constructor(
    { source, folder }: Suite,
    settings: TargetSettings,
    readonly named: () => readonly string[],
    { everythingByDefault = true } = {},
  ) {
    const globs = inputGlobs(source, folder, listOf(settings.inputs));
    this.source = source;
    this.listed = globs.length > 0;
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

  files(): ReadonlyMap<string, string> {
    if (this.all) return this.all;
    const selected = this.source.files(this.globs);
    const others = this.named().filter((path) => !selected.has(path));
    this.all = others.length > 0 ? new Map([...selected, ...this.source.files(others.map(literalGlob))]) : selected;
    return this.all;
  }

  watches(path: string): boolean {
    this.matches ??= matcher(this.globs);
    return this.files().has(path) || this.matches(path);
  }
}
