import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { Relay } from '../calls/relay.js';
import { Memo } from '../core/remember.js';
import { Processes } from '../process/processes.js';
import { type IgnoredKind, ignoredPaths, kindsOfIgnored } from '../repo/ignored.js';
import type { Source } from '../repo/source.js';
import type { Traces } from './traces.js';

/** What all the targets of one run share. Close it before disposing of the sources, whose checkouts programs run in. */
export class TargetRuntime {
  readonly processes = new Processes();
  readonly relay = new Relay();
  /** Set in a verbose run. */
  traces?: Traces;
  /** What the working tree is compared with, if anything. */
  base?: Source;
  /** By application, a `setup` of base's that does more than install. */
  readonly baseSetups = new Map<string, { start(): Promise<unknown>; hasStarted(): boolean }>();
  /** By application, what sets head up again after base, once head has run without base. */
  readonly headSetups = new Map<string, () => Promise<unknown>>();
  /** A `setup` of head's has begun that does more than install, so it may have filled something that base reads. */
  headIsSetUp = false;
  private readonly done = new Memo();
  private readonly cleanUps: (() => void)[] = [];

  /** For work that many suites need and that is done once, such as an install. */
  once<T>(key: readonly unknown[], work: () => T): T {
    return this.done.once(JSON.stringify(key), work);
  }

  /** What git ignores in the user's checkout, as it was before any program ran. */
  ignored(root: string): string[] {
    return this.once(['ignored paths'], () => ignoredPaths(root));
  }

  kindsOfIgnored(root: string): Map<string, IgnoredKind> {
    return this.once(['kinds of ignored'], () => kindsOfIgnored(root, this.ignored(root)));
  }

  /** It is removed once every program has ended. */
  temporaryFolder(): string {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rubric-gate-')));
    const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    this.cleanUps.push(remove, onExit(remove, { alwaysLast: true }));
    return folder;
  }

  async close(): Promise<void> {
    await this.processes.close();
    await this.relay.close();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }
}
