// Runs a suite's real target with edits undone. The cases and the scoring stay those of the check.
import { SCHEMAS } from '../checks/check-schema.js';
import { digest } from '../core/hash.js';
import { loadSuite } from '../load/load.js';
import type { Plan } from '../plan/plan.js';
import type { Source } from '../repo/source.js';
import type { Store } from '../store/store.js';
import { prepareTarget, type Target, type TargetOptions, TargetRuntime } from '../targets/target.js';
import { type Edit, editsIn, withUndone } from './edits.js';

/** Each has a checkout and processes. A proof needs two at once. */
const MOST_OPEN = 3;

/**
 * Reads all that the check stored, and writes where no check reads. The search keeps the variant that did best, on the
 * cases that suit it, so its outputs are no fair sample of any commit.
 */
export function keptApart(store: Store): Store {
  const own = (key: string): string => digest('blame', key);
  return {
    ...store,
    get: (key, shape, isDiscarded) => store.get(own(key), shape, isDiscarded) ?? store.get(key, shape, isDiscarded),
    put: (key, value) => store.put(own(key), value),
  };
}

export class Variants {
  private readonly open = new Map<string, { target: Promise<Target | undefined>; close(): Promise<void> }>();
  private readonly base: Source;
  private readonly head: Source;

  constructor(
    private readonly suites: Plan['suites'],
    private readonly options: Omit<TargetOptions, 'side' | 'runtime'>,
  ) {
    this.base = suites.base.suite.source;
    this.head = suites.head.suite.source;
  }

  /** The edits to the target's files, and to its settings in the suite. */
  async edits(): Promise<Edit[]> {
    const { base, head, suites } = this;
    const { file, target: settings } = suites.head.suite;
    const reaches = (path: string): boolean =>
      Object.values(suites).some(({ target }) => target?.watches(path) || target?.unlistedInputs?.().has(path));
    const files = head.changesSince(base).filter((path) => path !== file && reaches(path));
    const edits = files.sort().flatMap((path) => editsIn(path, base, head));
    if (digest(settings) === digest(suites.base.suite.target)) return edits;
    for (const edit of editsIn(file, base, head).filter(({ whole }) => !whole)) {
      const { suite } = await loadSuite(withUndone([edit], base, head), file, SCHEMAS);
      if (digest(suite?.target) !== digest(settings)) edits.push(edit);
    }
    return edits;
  }

  /** Undefined where the suite's target is not valid with these edits undone. */
  target(undone: readonly Edit[]): Promise<Target | undefined> {
    const key = digest(undone);
    const variant = this.open.get(key) ?? this.start(undone);
    this.open.delete(key);
    this.open.set(key, variant);
    return variant.target;
  }

  /** Closes all but the variants that were used last. */
  async close(kept = 0): Promise<void> {
    const closing = [...this.open].slice(0, Math.max(0, this.open.size - kept));
    for (const [key] of closing) this.open.delete(key);
    await Promise.all(closing.map(([, variant]) => variant.close()));
  }

  private start(undone: readonly Edit[]): { target: Promise<Target | undefined>; close(): Promise<void> } {
    const source = withUndone(undone, this.base, this.head);
    // With a runtime of its own, a variant shares no `setup`, home or temporary folder with another.
    const runtime = Object.assign(new TargetRuntime(), { base: this.base });
    const prepare = async (): Promise<Target | undefined> => {
      await this.close(MOST_OPEN - 1);
      const { suite } = await loadSuite(source, this.suites.head.suite.file, SCHEMAS);
      return suite && (await prepareTarget(suite, { ...this.options, side: 'head', runtime })).target;
    };
    return { target: prepare(), close: () => runtime.close().then(() => source.dispose()) };
  }
}
