// Each run of a target on its own checkout leaves a record, by which a later pull request's base can be believed.
import * as z from 'zod';
import { digest } from '../core/hash.js';
import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { DiskSource } from '../repo/disk.js';
import { dateOfCommit } from '../repo/git.js';
import type { Store } from '../store/store.js';
import { answerHash, applicationOf, caseKey, seriesOf } from './identity.js';
import { recordSchema, type SuiteRecord } from './record.js';
import { columnsFor, sampleOf } from './samples.js';

/** A larger suite leaves no record but its outputs, since each would add megabytes to the store. */
export const MOST_RECORDED_CASES = 10_000;
/** No more of a suite's latest runs than this are looked through. */
const MOST_RUNS = 100;

type Header = Pick<SuiteRecord, 'trigger' | 'commit' | 'tags' | 'drift' | 'accepted' | 'packages'>;
/** A case's trials, of which the first stands for its answer. */
export type CaseTrials = readonly [Measurement, ...Measurement[]];

export function modelsOf(measurements: readonly Measurement[]): SuiteRecord['models'] {
  const distinct = (read: (measurement: Measurement) => string | undefined): string[] =>
    [...new Set(measurements.flatMap((measurement) => read(measurement) || []))].sort();
  return {
    target: distinct(({ task, answered }) => task.target && (answered.model ?? task.target.model)),
    judge: distinct(({ judgement }) => judgement?.model),
  };
}

/** A trial with no result is a sample with no values. */
export function recordOf(
  ready: PreparedSuite,
  cases: readonly CaseTrials[],
  epoch: string,
  header: Header,
): SuiteRecord {
  const first = cases.map(([measurement]) => measurement);
  const columns = columnsFor(
    ready.suite,
    first.map(({ result }) => result),
  );
  const packages = header.packages ?? ready.target?.packages?.() ?? {};
  return {
    version: 1,
    name: `${epoch}-${header.trigger}`,
    suite: ready.suite.name,
    file: ready.suite.file,
    date: new Date().toISOString(),
    ...header,
    committed: header.commit && dateOfCommit(ready.suite.source.root, header.commit.sha),
    series: seriesOf(ready),
    application: applicationOf(ready),
    packages: Object.keys(packages).length > 0 ? packages : undefined,
    models: modelsOf(first),
    measures: columns.map(({ read, ...measure }) => measure),
    cases: cases.map((trials) => {
      const [{ task, answered }] = trials;
      const samples = trials.map(({ result }) => sampleOf(result, columns));
      return [task.testCase.id, caseKey(ready, task.testCase), answerHash(answered), samples];
    }),
  };
}

function prefixOf(suiteFile: string): string {
  return `record-${digest(suiteFile).slice(0, 16)}-`;
}

/** The suite's latest runs, newest first. */
export function* runsOf(store: Store, suiteFile: string): Generator<SuiteRecord> {
  let left = MOST_RUNS;
  for (const record of store.earlier(prefixOf(suiteFile), recordSchema)) {
    yield { ...record, name: '' };
    if (--left === 0) return;
  }
}

/** The commit that the target's inputs are those of, unless one of them has uncommitted edits. */
function cleanCommit({ suite, target }: PreparedSuite, source: DiskSource): SuiteRecord['commit'] {
  const sha = source.commit();
  const edited = sha && source.changesSince(source.at(sha));
  return edited && !edited.some((path) => path === suite.file || target?.watches(path)) ? { sha } : undefined;
}

/** Records head's first trials. A crash is part of what an application does, and an outage is not. */
export function saveRun(ready: PreparedSuite, first: readonly Measurement[], source: DiskSource, store: Store): void {
  if (!ready.target || first.length > MOST_RECORDED_CASES) return;
  const cannotStart = first.every(
    ({ failure, result }) => failure?.failure === 'error' && result.stopped_at === 'output',
  );
  const known = first.filter(({ failure }) => !failure || failure.failure === 'crashed' || cannotStart);
  if (known.length === 0) return;
  const cases = known.map((measurement): CaseTrials => [measurement]);
  const record = recordOf(ready, cases, store.epoch, { trigger: 'push', commit: cleanCommit(ready, source) });
  const [last] = runsOf(store, ready.suite.file);
  const contentOf = (one?: SuiteRecord): string => digest(one?.commit, one?.series, one?.application, one?.cases);
  if (contentOf(last) !== contentOf(record)) store.put(prefixOf(ready.suite.file) + store.epoch, record);
}

/** Notes that a push left no record because its base contradicted the last one. */
export function saveContradiction(head: PreparedSuite, store: Store): void {
  store.put(digest('contradicted', applicationOf(head)), true);
}

export function wasContradicted(base: PreparedSuite, store: Store): boolean {
  return store.get(digest('contradicted', applicationOf(base)), z.literal(true)) !== undefined;
}
