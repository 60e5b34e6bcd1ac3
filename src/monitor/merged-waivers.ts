import { type FiledWaiver, loadWaiverFiles, waiversFor } from '../load/waiver-files.js';
import type { Suite } from '../model/suite.js';
import { Waivers } from '../plan/waivers.js';
import type { DiskSource } from '../repo/disk.js';
import { commitNamed, OFFLINE } from '../repo/git.js';
import type { Past } from './past.js';

/**
 * The waivers that were merged since the last good record. The gate's run on a push usually records such an acceptance,
 * but only the Action makes that run. There are none if this clone lacks the record's commit.
 */
export function waiversSince(past: Past, suite: Suite, source: DiskSource, filed: readonly FiledWaiver[]): Waivers {
  const [now, sha] = [waiversFor(suite, filed), past.recent.at(-1)?.commit?.sha];
  if (now.length === 0 || !sha || !commitNamed(source.root, sha, OFFLINE)) return new Waivers([], []);
  return new Waivers(waiversFor(suite, loadWaiverFiles(source.at(sha)).waivers), now);
}
