// JavaScript rounds integers past 2^53, such as order numbers and ids. They are parsed as `bigint`, which
// `JSON.stringify` refuses, so a value goes through `withDigits` or `exactOutput` before anything else sees it.
import { DEEPEST, type Fields, isFields } from './values.js';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][-+.\deE]*/g;
const SIXTEEN_DIGITS = /\d{16}/;
/** Starts a string that stands in for a long integer. No text holds it by chance. */
const MARK = `long ${Math.random()} `;

export function isLongInteger(written: string): boolean {
  return /^[-+]?\d{16,}$/.test(written) && !Number.isSafeInteger(Number(written));
}

/** Whether parsing may have rounded an integer in a value. Digits inside a string are safe. */
function mayBeRounded(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  for (const key in value) if (depth < DEEPEST && mayBeRounded((value as Fields)[key], depth + 1)) return true;
  return false;
}

/** For JSON that parses to `parsed`: its value with each long integer as a `bigint`, or undefined if it has none. */
export function exactJson(text: string, parsed?: unknown): unknown {
  if (!SIXTEEN_DIGITS.test(text) || !mayBeRounded(parsed ?? JSON.parse(text))) return undefined;
  const marked = text.replace(TOKEN, (token) => (isLongInteger(token) ? `"${MARK}${token}"` : token));
  if (marked.length === text.length) return undefined;
  return JSON.parse(marked, (_, value: unknown) =>
    typeof value === 'string' && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
}

/** `JSON.parse`, but a long integer is a `bigint`. */
export function parseExact(text: string): unknown {
  const value: unknown = JSON.parse(text);
  return exactJson(text, value) ?? value;
}

/** A copy in which each long integer is its digits, as text. */
export function withDigits(value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return value.map(withDigits);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withDigits(inner)]));
}

/** An output that holds a long integer becomes its JSON text, in which the integer is still a number. */
export function exactOutput(output: unknown): unknown {
  if (typeof output === 'string') return output;
  const json = JSON.stringify(output, (_, value: unknown) => (typeof value === 'bigint' ? MARK + value : value));
  return json?.includes(MARK) ? json.replace(new RegExp(`"${MARK}(.*?)"`, 'g'), '$1') : output;
}
