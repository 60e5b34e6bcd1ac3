import { canonical } from '../core/json.js';
import { asList } from '../core/values.js';

/** Whether a key's value `now` is sure to fail all that it failed `before`. Undefined is a key that is not set. */
export type AsStrict = (now: unknown, before: unknown) => boolean;

export const always: AsStrict = () => true;
export const same: AsStrict = (now, before) => canonical(now) === canonical(before);

export function higher(unset = Number.NEGATIVE_INFINITY): AsStrict {
  return (now, before) => Number(now ?? unset) >= Number(before ?? unset);
}

export function lower(unset = Number.POSITIVE_INFINITY): AsStrict {
  return (now, before) => Number(now ?? unset) <= Number(before ?? unset);
}

export const turnedOn: AsStrict = (now, before) => Boolean(now) || !before;
export const turnedOff: AsStrict = (now, before) => turnedOn(before, now);

/** A list that keeps every item, and may gain some. */
export const grown: AsStrict = (now, before) => {
  const kept = new Set(asList(now).map(canonical));
  return asList(before).every((item) => kept.has(canonical(item)));
};
export const shrunk: AsStrict = (now, before) => grown(before, now);

/** For a key that asks nothing until it is set. */
export function addedOr(rule: AsStrict): AsStrict {
  return (now, before) => before === undefined || (now !== undefined && rule(now, before));
}

/** For a key that, when it is not set, stands for something else, such as the case's `expected`. */
export function ifBothSet(rule: AsStrict): AsStrict {
  return (now, before) => now !== undefined && before !== undefined && rule(now, before);
}

/** Whether every key is unchanged, or has changed as its rule allows. */
export function keysAsStrict(now: object, before: object, rules: Record<string, AsStrict | undefined>): boolean {
  return Object.keys({ ...now, ...before }).every((key) => {
    const [value, old] = [Reflect.get(now, key), Reflect.get(before, key)];
    return same(value, old) || (Object.hasOwn(rules, key) && rules[key]?.(value, old));
  });
}
