/**
 * Turns a function of many items into a function of one. Items that arrive in the same turn of the event loop go to
 * `work` together, and it returns a result for each, in order.
 */
export function batched<Item, Result>(work: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  let open: { items: Item[]; results: Promise<Result[]> } | undefined;
  return async (item) => {
    if (!open) {
      const items: Item[] = [];
      const results = new Promise((resolve) => setImmediate(resolve)).then(() => {
        open = undefined;
        return work(items);
      });
      open = { items, results };
    }
    const index = open.items.push(item) - 1;
    return (await open.results)[index] as Result;
  };
}

/** `Map.groupBy`, which Node 20 lacks. Items whose key is undefined are left out. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** In the order of each item's key, which is the same in every locale. */
export function sortedBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
