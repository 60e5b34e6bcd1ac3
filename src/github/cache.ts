import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../errors.js';
import { digest } from '../hash.js';
import type { Env } from './inputs.js';
import type { Job } from './job.js';
import { warn } from './log.js';
import { warmsStore } from './plan.js';
import type { Step } from './step.js';

const PREFIX = 'rubric-gate-v1';
const DOWNLOAD = { segmentTimeoutInMs: 120_000 };

/** The cache service matches on the path too, so it must be the same in every run. */
export function storeFolder(job: Job): string {
  return join(job.temp, 'rubric-gate', 'store');
}

/** Undefined where there is no cache service, whose library is then never loaded. */
export function storeCacheFor({ env, inputs, job, event }: Step): StoreCache | undefined {
  const served = (env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL) && env.ACTIONS_CACHE_MODE !== 'none';
  return inputs.cache && served ? new StoreCache(job, warmsStore(event) ? 'branch' : 'change', env) : undefined;
}

/**
 * Carries the store from run to run. Entries are immutable and a restore gives only the newest match, so each step
 * has a line of keys to itself, in which every entry holds all that the one before it did.
 */
class StoreCache {
  private readonly folder: string;
  /** What the folder held once restored. Until then there is nothing to save. */
  private restored?: string;

  constructor(
    private readonly job: Job,
    /** `branch` entries are written where every pull request can read them. */
    private readonly kind: 'branch' | 'change',
    env: Env,
  ) {
    this.folder = storeFolder(job);
    this.restored = env.STATE_unsaved || undefined;
  }

  async restore(): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    try {
      const { restoreCache } = await import('@actions/cache');
      const [thisRun = '', ...earlier] = this.prefixes(this.kind);
      const own = await restoreCache([this.folder], thisRun, earlier, DOWNLOAD);
      // Base may have moved since the last push. A re-run takes nothing new, so that it finds what its first try did.
      if (this.kind === 'change' && !own?.startsWith(thisRun)) {
        const [, closest = '', ...others] = this.prefixes('branch');
        await restoreCache([this.folder], closest, others, DOWNLOAD);
      }
    } catch (error) {
      warn(`Stored judgements were not restored, so they will be paid for again: ${messageOf(error)}`);
    }
    this.restored = this.contents();
    core.saveState('unsaved', this.restored);
  }

  async save(): Promise<void> {
    if (this.restored === undefined) return;
    try {
      if (this.contents() !== this.restored) {
        const { saveCache } = await import('@actions/cache');
        await saveCache([this.folder], `${this.prefixes(this.kind)[0]}${randomUUID()}`);
      }
      core.saveState('unsaved', '');
    } catch (error) {
      warn(`This run's judgements were not saved, so the next run will pay for them: ${messageOf(error)}`);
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
