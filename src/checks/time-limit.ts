import { setFlagsFromString } from 'node:v8';
import { type Context, createContext, Script } from 'node:vm';

export const TIME_LIMIT_SECONDS = 2;
/** Starting a timer costs a thread, so one timer covers all the items that begin within this time. */
const SLICE_MS = 100;

// V8 then finishes most runaway patterns on its linear engine. The time limit is for the rest, such as lookaheads.
setFlagsFromString('--enable-experimental-regexp-engine-on-excessive-backtracks');

const script = new Script('slice()');
let context: Context | undefined;

/** Maps items synchronously. Work on an item that outlasts the limit is cut off, and `late` gives its result. */
export function mapInTime<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
  late: (item: Item, index: number) => Result,
): Result[] {
  const results: Result[] = [];
  const next = (step: typeof work): number => results.push(step(items[results.length] as Item, results.length));
  context ??= createContext();
  context.slice = (): void => {
    const end = performance.now() + SLICE_MS;
    do next(work);
    while (results.length < items.length && performance.now() < end);
  };
  while (results.length < items.length) {
    try {
      script.runInContext(context, { timeout: TIME_LIMIT_SECONDS * 1000 + SLICE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (results.length < items.length) next(late);
    }
  }
  context.slice = undefined;
  return results;
}
