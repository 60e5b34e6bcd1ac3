import { clip } from '../core/text.js';
import type { Check } from '../model/check.js';
import { definitionOf } from './check-schema.js';

const LONGEST_SUBJECT = 40;

function plainId(check: Check): string {
  if (check.id) return check.id;
  const subject = clip((definitionOf(check).subject?.(check) ?? []).join(',').replace(/\s+/g, ' '), LONGEST_SUBJECT);
  return [check.not ? `not_${check.type}` : check.type, check.path, subject].filter(Boolean).join(':');
}

/** A unique, readable id for each check, whatever their order. */
export function checkIds(checks: readonly Check[]): string[] {
  const ids = checks.map(plainId);
  const taken = new Set(ids);
  if (taken.size === ids.length) return ids;

  // Checks that share a name are numbered by their content, after the one that was given the name.
  const ranked = checks
    .map((check, index) => ({ index, rank: `${check.id ? 0 : 1}${JSON.stringify(check)}` }))
    .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank));
  const lastNumber = new Map<string, number>();
  for (const { index } of ranked) {
    const id = ids[index] ?? '';
    let number = (lastNumber.get(id) ?? 0) + 1;
    while (number > 1 && taken.has(`${id}#${number}`)) number++;
    lastNumber.set(id, number);
    if (number > 1) ids[index] = `${id}#${number}`;
  }
  return ids;
}
