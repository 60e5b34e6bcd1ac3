import { messageOf, RunError } from '../core/errors.js';
import { withRetries } from '../http/retry.js';
import { commitRecords, readRecords } from '../monitor/branch.js';
import type { Commits } from './commits.js';

/** Enough for the legs of a matrix, which all end at once and of which one wins each round. */
const ATTEMPTS = 8;

/** The branch on which records outlast the cache. */
export class HistoryBranch {
  private readonly ref: string;

  constructor(
    private readonly name: string,
    private readonly commits: Commits,
    private readonly storeFolder: string,
  ) {
    this.ref = `refs/heads/${name}`;
  }

  /** Adds its records to the store's. A branch that does not exist yet has none. */
  async read(): Promise<void> {
    try {
      const tip = await this.fetchTip();
      if (tip) readRecords(this.commits.remote.folder, this.storeFolder, tip);
    } catch (error) {
      throw new RunError(`The records on the branch ${this.name} could not be read: ${messageOf(error)}`);
    }
  }

  /** Adds the store's records to it. When another run gets there first, this one starts again on top of that. */
  async write(): Promise<void> {
    const { remote } = this.commits;
    const push = async (): Promise<{ error: unknown; raced: boolean } | undefined> => {
      const tip = await this.fetchTip();
      const commit = commitRecords(remote.folder, this.storeFolder, tip);
      try {
        if (commit) await remote.push(commit, this.ref);
        return undefined;
      } catch (error) {
        return { error, raced: (await remote.tip(this.ref)) !== tip };
      }
    };
    // A push that was refused for any other reason gets one more try, in case the server had a bad moment.
    const failure = await withRetries(push, {
      attempts: (made) => (made?.raced ? ATTEMPTS : 2),
      retry: (made) => made !== undefined,
    });
    if (failure) {
      const remedy = 'Give the job the permission "contents: write", and exempt the branch from any ruleset.';
      throw new RunError(`The push to ${this.name} was rejected (${messageOf(failure.error)}). ${remedy}`);
    }
  }

  private async fetchTip(): Promise<string | undefined> {
    const { remote, shallow } = this.commits;
    const tip = await remote.tip(this.ref);
    if (tip && !this.commits.local(tip)) await remote.fetch(shallow ? ['--depth=1'] : [], [tip]);
    return tip;
  }
}
