import { asText, clip } from '../core/text.js';
import { listOf } from '../core/values.js';
import type { Check as AnyCheck } from '../model/check.js';
import type { Check } from './check-schema.js';

/** What a check looks for, leaving out its limits, so that a new limit is an edit and not a new check. */
function soughtBy(check: Check): string[] {
  switch (check.type) {
    case 'equals':
    case 'starts_with':
    case 'ends_with':
    case 'edit_distance':
      return check.value === undefined || check.path ? [] : [asText(check.value)];
    case 'contains':
      return [check.value, check.all, check.any].flatMap(listOf);
    case 'regex':
      return [check.pattern];
    case 'length':
      return listOf(check.unit);
    case 'fields_equal':
      return listOf(check.fields);
    case 'required_tools':
    case 'forbidden_tools':
    case 'tool_order':
      return listOf(check.tools);
    case 'tool_arguments':
      return [check.tool];
    case 'javascript':
      return [check.file, ...listOf(check.export)];
    case 'command':
      return [check.command];
    default:
      return [];
  }
}

function plainId(check: Check): string {
  if (check.id) return check.id;
  const path = 'path' in check ? check.path : undefined;
  const sought = clip(soughtBy(check).join(',').replace(/\s+/g, ' '), 40);
  return [check.not ? `not_${check.type}` : check.type, path, sought].filter(Boolean).join(':');
}

/** A unique, readable id for each check, whatever their order. */
export function checkIds(written: readonly AnyCheck[]): string[] {
  const checks = written as readonly Check[];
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
