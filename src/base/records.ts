// Finds the records that say something about base.
import { Memo, remember } from '../core/remember.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import type { Result } from '../model/report.js';
import type { Case } from '../model/suite.js';
import { commitNamed, dateOfCommit, isAncestor, OFFLINE, tryGit } from '../repo/git.js';
import type { Store } from '../store/store.js';
import { applicationOf, caseKey, seriesOf } from './identity.js';
import { isUnable, type Sample, type SuiteRecord } from './record.js';
import { RecordFolder } from './record-folder.js';
import { runsOf, wasContradicted } from './runs.js';
import { usualResult } from './samples.js';

/** No more of the default branch's latest records than this are looked through. */
const MOST_HISTORY = 100;

export class BaseRecords {
  private readonly memo = new Memo();
  private readonly rows = new WeakMap<SuiteRecord, Map<string, Sample[]>>();

  constructor(
    private readonly base: PreparedSuite,
    private readonly store: Store,
    private readonly storeFolder: string,
    /** This run is about to write main's next record. */
    private readonly isPush = false,
  ) {}

  /** The runs of base's very inputs that could answer, newest first. */
  get own(): SuiteRecord[] {
    return this.memo.once('own', () => this.ofBase().filter((record) => !isUnable(record)));
  }

  /** How a case did in base's own record. While an outage keeps pushes from being recorded, the last record still holds them. */
  ownResult(testCase: Case): Result | undefined {
    const isOutage = this.memo.once(
      'outage',
      () => this.isPush && this.own.length === 0 && wasContradicted(this.base, this.store),
    );
    return isOutage ? this.ancestorsResult(testCase) : this.resultIn(this.own, testCase);
  }

  /** How a case did in the latest ancestor's record. That can vouch for a shortfall, and never stands in for base. */
  ancestorsResult(testCase: Case): Result | undefined {
    return this.resultIn(this.ableAncestors(), testCase);
  }

  /** Where base is on record as unable to run, the latest ancestor that could. */
  lastAbleCommit(): string | undefined {
    const [latest] = this.ofBase();
    return latest && isUnable(latest) ? this.ableAncestors()[0]?.commit?.sha : undefined;
  }

  private resultIn(records: readonly SuiteRecord[], testCase: Case): Result | undefined {
    const [key, series] = [caseKey(this.base, testCase), this.memo.once('series', () => seriesOf(this.base))];
    for (const record of records.filter((one) => one.series === series)) {
      const samples = remember(this.rows, record, () => new Map(record.cases.map((row) => [row[1], row[3]]))).get(key);
      if (samples) return usualResult(samples, record.measures, this.base.suite);
    }
    return undefined;
  }

  private ofBase(): SuiteRecord[] {
    const application = applicationOf(this.base);
    return this.all().flatMap(({ record }) => (record.application === application ? record : []));
  }

  /** At most one, since git is asked about each. */
  private ableAncestors(): SuiteRecord[] {
    return this.memo.once('ancestors', () => {
      const found = this.all().find(
        (one) => !isUnable(one.record) && this.isAncestors(one.record, one.onDefaultBranch),
      );
      return found ? [found.record] : [];
    });
  }

  /** A shallow clone lacks older commits. There, a record of the default branch is older if it was committed before base. */
  private isAncestors({ commit, committed, date }: SuiteRecord, onDefaultBranch: boolean): boolean {
    const { source } = this.base.suite;
    const base = source.commit();
    if (!commit || !base || commit.uncommitted) return false;
    if (commitNamed(source.root, commit.sha, OFFLINE) && isAncestor(source.root, commit.sha, base)) return true;
    const isShallow = this.memo.once('shallow', () => tryGit(source.root, ['rev-parse', '--is-shallow-repository']));
    const madeAt = this.memo.once('made', () => dateOfCommit(source.root, base) ?? '');
    return onDefaultBranch && isShallow === 'true' && Date.parse(committed ?? date) < Date.parse(madeAt) + 1000;
  }

  /** Newest first. */
  private all(): { record: SuiteRecord; onDefaultBranch: boolean }[] {
    return this.memo.once('all', () => {
      const { file } = this.base.suite;
      const history: SuiteRecord[] = [];
      for (const record of RecordFolder.of(this.storeFolder, file).newestFirst({ unable: true }))
        if (history.push(record) === MOST_HISTORY) break;
      return [
        ...history.map((record) => ({ record, onDefaultBranch: true })),
        ...Array.from(runsOf(this.store, file), (record) => ({ record, onDefaultBranch: false })),
      ].sort((a, b) => Date.parse(b.record.date) - Date.parse(a.record.date));
    });
  }
}
