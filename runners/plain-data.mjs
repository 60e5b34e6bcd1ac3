// JSON.stringify would turn a promise, a Map or an Error into {}, and an SDK's result into a dump of its insides.

/** The name of a value's type, unless JSON can hold the value as it is. */
function foreignType(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  if (typeof value.then === 'function') return 'a Promise that was not awaited';
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return undefined;
  return `an object of type ${value.constructor?.name || value[Symbol.toStringTag] || 'unknown'}`;
}

/** An object's own `toJSON` has been applied by now. A Buffer's gives a list of numbers, which nobody means. */
function replacer(key, value) {
  if (key === 'error' && value instanceof Error) return String(value);
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  const type = foreignType(this[key] instanceof Uint8Array ? this[key] : value);
  if (!type) return value;
  const place = key === 'value' || Array.isArray(this) ? '' : ` in "${key}"`;
  throw new TypeError(`${type}${place}, which is not plain data`);
}

/** A copy of the reply that is plain data throughout, or `{ unreadable }` with the reason why there is none. */
export function plainData(reply) {
  try {
    return JSON.parse(JSON.stringify(reply, replacer));
  } catch (error) {
    const [reason] = String(error?.message).split('\n');
    return { unreadable: reason.endsWith('plain data') ? reason : `a value that is not plain data (${reason})` };
  }
}
