// A waiver is the record of why something was allowed to get worse, so its reason must be a real one.
import { canonical } from '../core/json.js';
import type { Problem } from '../core/problem.js';
import { isFields } from '../core/values.js';
import { quote } from '../core/wording.js';
import { PLACEHOLDER_REASON } from '../model/report.js';
import type { Suite } from '../model/suite.js';
import type { Source } from '../repo/source.js';
import { allSuiteFiles } from '../repo/suite-files.js';
import { ProblemList, type Scope } from './lint/scope.js';
import { waiverFilesIn, writtenWaivers } from './waiver-files.js';

export const GIVE_A_REASON = 'Write why the change is intended, such as "The refund window is now 14 days."';

/** Words that only mark the place where a reason should go. */
const FILLER =
  /^(todo|tb[acd]|fixme|wip|x+|n|n?a|none|placeholder|reason|why|your|the|here|goes|add|fill|in|me|later|explain|to|do)$/;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isPlaceholder(reason: string): boolean {
  const words = wordsOf(reason).join(' ').replace(wordsOf(PLACEHOLDER_REASON).join(' '), '');
  return wordsOf(words).every((word) => FILLER.test(word));
}

interface Unfilled {
  file: string;
  /** All that the waiver says, but for its suite, which a rename changes. */
  content: string;
  reason: string;
  scope: Scope;
}

function unfilledIn(source: Source, suiteFiles: readonly string[]): Unfilled[] {
  return [...waiverFilesIn(source), ...suiteFiles].flatMap((file) =>
    writtenWaivers(source, file, new ProblemList()).flatMap(({ item, scope }) => {
      if (!isFields(item) || typeof item.reason !== 'string' || !isPlaceholder(item.reason)) return [];
      return { file, content: canonical({ ...item, suite: null }), reason: item.reason, scope };
    }),
  );
}

/** An error for each waiver that head adds with a placeholder for its reason. Those on base have expired, and may stay. */
export function placeholderReasons(head: Source, base: Source | undefined, suites: readonly Suite[]): Problem[] {
  const files = suites
    .filter(({ accept }) => accept.some(({ reason }) => isPlaceholder(reason)))
    .map(({ file }) => file);
  const added = unfilledIn(head, files);
  if (base && added.length > 0) {
    const sameOrMoved = allSuiteFiles(base).filter((file) => files.includes(file) || !head.read(file));
    for (const old of unfilledIn(base, sameOrMoved)) {
      const copies = added.filter(({ content }) => content === old.content);
      const kept = copies.find(({ file }) => file === old.file) ?? copies[0];
      if (kept) added.splice(added.indexOf(kept), 1);
    }
  }
  const problems = new ProblemList();
  for (const { reason, scope } of added) {
    const message = `the waiver's reason, ${quote(reason)}, is a placeholder`;
    problems.add('invalid-value', message, GIVE_A_REASON, scope.at('reason').place());
  }
  return problems.sorted();
}
