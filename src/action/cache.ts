import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { digest } from '../core/hash.js';
import type { Env } from '../core/secrets.js';
import type { Job } from './job.js';
import { attempt } from './log.js';
import type { Step } from './step.js';

const PREFIX = 'rubric-gate-v1';
const DOWNLOAD = { segmentTimeoutInMs: 120_000 };

type Library = typeof import('@actions/cache');

const STORE = 'rubric-gate/store';

export function storeFolder(job: Job): string {
  return join(job.temp, STORE);
}

/** Undefined where there is no cache service, whose library is then never loaded. */
export function storeCacheFor({ env, inputs, job, event }: Step): StoreCache | undefined {
  const served = (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL) && env.ACTIONS_CACHE_MODE !== 'none';
  return inputs.cache && served ? new StoreCache(job, event.warmsStore ? 'branch' : 'change', env) : undefined;
}

/**
 * Carries the store from run to run. Entries are immutable and a restore gives only the newest match, so each step
 * has its own key prefix, and every new entry holds all that the previous one did.
 */
export class StoreCache {
  private readonly folder: string;
  /** What the folder held once restored. Until then there is nothing to save. */
  private restored?: string;
  private restoring?: Promise<void>;
  private readonly seen = new Set<string | undefined>([undefined]);

  constructor(
    private readonly job: Job,
    /** `branch` entries are written where every pull request can read them. */
    private readonly kind: 'branch' | 'change',
    env: Env,
  ) {
    this.folder = storeFolder(job);
    this.restored = env.STATE_unsaved || undefined;
  }

  /** Restores once, however often it is asked. */
  restore(): Promise<void> {
    this.restoring ??= this.download();
    return this.restoring;
  }

  private async download(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    await attempt('Stored judgements were not restored, so they will be paid for again', () =>
      this.withLibrary(async (library) => {
        const { restoreCache } = library;
        const [thisRun = '', ...earlier] = this.prefixes(this.kind);
        const own = await restoreCache([STORE], thisRun, earlier, DOWNLOAD);
        this.seen.add(own);
        // A re-run restores only its own entry, so that it sees the same results as its first attempt.
        if (own?.startsWith(thisRun)) return;
        if (this.kind === 'change') {
          // Base may have moved since the last push.
          const [, closest = '', ...others] = this.prefixes('branch');
          this.seen.add(await restoreCache([STORE], closest, others, DOWNLOAD));
        }
        // The monitor's own workflow may have renewed base since, as it does when a drift is accepted.
        await this.catchUp(library);
      }),
    );
    this.restored = this.contents();
    core.saveState('unsaved', this.restored);
  }

  async save(): Promise<void> {
    if (this.restored === undefined) return;
    await attempt("This run's judgements were not saved, so the next run will pay for them", async () => {
      if (this.contents() !== this.restored) {
        const key = `${this.prefixes(this.kind)[0]}${randomUUID()}`;
        await this.withLibrary(async (library) => {
          if (this.kind === 'branch') await this.catchUp(library);
          await library.saveCache([STORE], key);
        });
      }
      core.saveState('unsaved', '');
    });
  }

  /** Takes in the newest entry for the same cases, whose records would be lost if the next entry lacked them. */
  private async catchUp({ restoreCache }: Library): Promise<void> {
    const [, , sameCases = ''] = this.prefixes('branch');
    const newest = await restoreCache([STORE], sameCases, [sameCases], { lookupOnly: true });
    if (!this.seen.has(newest)) this.seen.add(await restoreCache([STORE], newest as string, [], DOWNLOAD));
  }

  /**
   * An entry matches only the path that it was saved from, and the temporary folder differs between self-hosted
   * runners. So the path is relative, and the library is told that this folder is the workspace.
   */
  private async withLibrary(work: (library: Library) => Promise<unknown>): Promise<void> {
    const library = await import('@actions/cache');
    const [cwd, workspace] = [process.cwd(), process.env.GITHUB_WORKSPACE];
    process.chdir(this.job.temp);
    process.env.GITHUB_WORKSPACE = this.job.temp;
    try {
      await work(library);
    } finally {
      process.chdir(cwd);
      process.env.GITHUB_WORKSPACE = workspace ?? cwd;
    }
  }

  /** From the closest to the loosest: this run, this step, any step with the same cases, any step at all. */
  private prefixes(kind: string): string[] {
    const parts = [PREFIX, kind, this.job.workKey, this.job.key, this.job.order[0]];
    return [5, 4, 3, 2].map((length) => `${parts.slice(0, length).join('-')}-`);
  }

  private contents(): string {
    const names = readdirSync(this.folder, { recursive: true, encoding: 'utf8' }).sort();
    return digest(names.map((name) => [name, statSync(join(this.folder, name), { throwIfNoEntry: false })?.size]));
  }
}
