// A file that holds one mapping may be one case, or a wrapper around many. Read as one, many cases could pass unseen.
import { type Fields, isFields } from '../../core/values.js';
import { quote } from '../../core/wording.js';
import type { Columns } from '../../model/suite-schema.js';
import { isInputName, isKnownName } from '../column-names.js';
import { CASE_LISTS } from '../syntax/text-map.js';

/** The key that lists the cases, none if the mapping is plainly one case, or else the keys that would go unread. */
type Found = { key?: string } | { unread: string[]; fix: string };

export function casesIn(top: Fields, columns: Columns): Found {
  const holdsInput = (name: string): boolean => isInputName(name, columns);
  const keys = Object.keys(top);
  const key = 'input' in top ? undefined : CASE_LISTS.find((name) => Array.isArray(top[name]));
  if (key) {
    const listsCases = (name: string): boolean =>
      Array.isArray(top[name]) && [name, ...Object.keys(top[name][0] ?? {})].some(holdsInput);
    const unread = keys.filter((name) => name !== key && listsCases(name));
    const fix = `Only ${quote(key)} is read, so move them there or to a file of their own.`;
    return unread.length > 0 ? { unread, fix } : { key };
  }
  if (areColumns(Object.values(top)))
    return { unread: keys, fix: 'Save it a row at a time. In pandas, that is to_json(orient="records").' };

  // Any other list under a name such as `inputs` may be many questions.
  const isQuestion = (name: string): boolean =>
    holdsInput(name) && (name === 'input' || !Array.isArray(top[name]) || isConversation(top[name]));
  if (keys.some(isQuestion)) return {};
  const unread = keys.filter((name) => isNested(top[name]) && (!isKnownName(name, columns) || holdsInput(name)));
  return unread.length > 0 ? { unread, fix: 'List them under "cases", or make the file a list of them.' } : {};
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isConversation(value: unknown): boolean {
  const isTurn = (item: unknown): boolean =>
    isFields(item) && ['role', 'type', 'from', 'kind'].some((key) => key in item);
  return Array.isArray(value) && value.every(isTurn);
}

/** Whether the values are a table's columns: lists of one length, or mappings from the same row numbers. */
function areColumns(values: readonly unknown[]): boolean {
  if (!values.every(isNested) || values.some(isConversation) || (values.length === 1 && Array.isArray(values[0])))
    return false;
  const rows = values.map((value) => Object.keys(value).join());
  return (
    /^[\d,]+$/.test(rows[0] ?? '') && Object.keys(values[0] ?? {}).length > 1 && rows.every((each) => each === rows[0])
  );
}
