interface Cache<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The cached value for `key`, made on first use. */
export function remember<K, V>(cache: Cache<K, V>, key: K, make: () => V): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

/** Results that are worked out once. */
export class Memo {
  private readonly values = new Map<string, unknown>();
  private readonly inner = new WeakMap<object, Memo>();

  once<T>(name: string, make: () => T): T {
    return remember(this.values, name, make) as T;
  }

  /** For what follows from an object that is never altered. It is forgotten with the object. */
  of(source: object): Memo {
    return remember(this.inner, source, () => new Memo());
  }
}

/** Work that is under way, by key, so that all who ask for the same thing at once share one result. */
export class InFlight<T> {
  private readonly pending = new Map<string, Promise<T>>();

  /** `keep` says which results stay after they arrive, such as failures that are not worth paying for twice. */
  constructor(private readonly keep: (result: T) => boolean = () => false) {}

  get(key: string): Promise<T> | undefined {
    return this.pending.get(key);
  }

  share(key: string, start: () => Promise<T>): Promise<T> {
    return remember(this.pending, key, async () => {
      const result = await start();
      if (!this.keep(result)) this.pending.delete(key);
      return result;
    });
  }
}
