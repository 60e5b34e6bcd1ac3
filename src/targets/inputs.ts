import { Memo } from '../core/remember.js';
import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import type { TargetSettings } from '../model/target-schema.js';
import { inputGlobs, selectedBy } from '../repo/inputs.js';
import { literalGlob, matcher } from '../repo/paths.js';

/** The files that a target's outputs depend on: its `inputs`, and those that its settings name. */
export class Inputs {
  /** Whether the target has `inputs`. */
  readonly listed: boolean;
  /** Whether they pick files, and do not just take some away from the whole repository. */
  readonly narrow: boolean;
  protected readonly globs: string[];
  protected readonly memo = new Memo();

  /** Throws `BadSetting` for an input that matches nothing. */
  constructor(
    protected readonly suite: Suite,
    settings: TargetSettings,
    readonly named: () => readonly string[],
  ) {
    const globs = inputGlobs(suite.source, suite.folder, listOf(settings.inputs));
    this.listed = globs.length > 0;
    this.narrow = this.listed && !globs.includes('**');
    // All that a prompt's model is sent is known, so the rest of the repository counts only if `inputs` says so.
    this.globs = this.listed || !settings.prompt ? selectedBy(globs) : [];
  }

  /** Of `inputs` alone. */
  get fingerprint(): string {
    return this.suite.source.fingerprint(this.globs);
  }

  /** Those that are listed or named. */
  files(): ReadonlyMap<string, string> {
    return this.memo.once('files', () => {
      const selected = this.suite.source.files(this.globs);
      const others = this.named().filter((path) => !selected.has(path));
      return others.length > 0 ? new Map([...selected, ...this.idsOf(others)]) : selected;
    });
  }

  watches(path: string): boolean {
    return this.files().has(path) || this.memo.once('matcher', () => matcher(this.globs))(path);
  }

  idsOf(paths: Iterable<string>): ReadonlyMap<string, string> {
    return this.suite.source.files(Array.from(paths, literalGlob));
  }
}
