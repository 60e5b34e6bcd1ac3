import { type Context, createContext, Script } from 'node:vm';

export const TIME_LIMIT_SECONDS = 2;
/** Starting a timer costs a thread, so one timer covers all the items that begin within this time. */
const SLICE_SECONDS = 0.1;

/** Only a script's timeout can interrupt synchronous work, such as a runaway pattern. */
const script = new Script('slice()');
let context: Context | undefined;

/** Maps items synchronously. Work on an item that outlasts the limit is cut off, and `late` gives its result. */
export function mapInTime<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
  late: (item: Item) => Result,
): Result[] {
  const results: Result[] = [];
  const next = (step: typeof work): number => results.push(step(items[results.length] as Item));
  context ??= createContext();
  context.slice = (): void => {
    const end = process.uptime() + SLICE_SECONDS;
    do next(work);
    while (results.length < items.length && process.uptime() < end);
  };
  while (results.length < items.length) {
    try {
      script.runInContext(context, { timeout: (TIME_LIMIT_SECONDS + SLICE_SECONDS) * 1000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (results.length < items.length) next(late);
    }
  }
  context.slice = undefined;
  return results;
}
