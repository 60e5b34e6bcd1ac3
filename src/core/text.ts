/** A case's value as a person or a model should read it: text as it is, anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** A whole number as "12,345". `toLocaleString` would add several milliseconds to every start. */
export function grouped(amount: number): string {
  return String(amount).replace(/(?<=^\d+)(?=(\d{3})+(\.|$))/g, ',');
}

/** "1 case", "3 cases". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}

/** Cuts text to `limit` characters without splitting a surrogate pair, and marks the cut. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "a, b and c", or "a, b, c and 4 more" past `limit`. */
export function list(items: readonly string[], limit = 5): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
