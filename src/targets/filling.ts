import { posix } from 'node:path';
import { sortedBy } from '../core/batch.js';
import { parsePath, select } from '../core/json-path.js';
import type { Failure } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import type { Rule } from '../core/rules.js';
import { asText, count, list } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { closest, didYouMean, quote } from '../core/wording.js';
import { Folder } from '../load/files.js';
import type { Scope } from '../load/lint/scope.js';
import { reportUnclearInput } from '../load/unclear-input.js';
import type { Case } from '../model/suite.js';
import { literalGlob } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { sentCase } from './answer.js';
import { turnCase } from './conversation.js';
import { type Choice, type Part, tagsIn, type Variable } from './template.js';

/** A tag that a case cannot fill. */
export class Gap extends Error {
  constructor(
    readonly scope: Scope,
    readonly rule: Rule,
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }

  /** For a case that was not validated against this template, such as the other side's. */
  static failureOf(error: unknown): Failure {
    if (!(error instanceof Gap)) throw error;
    return { failure: 'error', message: `The template cannot be filled in: the case ${error.message}. ${error.fix}` };
  }
}

export function variablesOf(testCase: Case): Fields {
  const context = testCase.context && { context: testCase.context.join('\n\n') };
  return { ...(isFields(testCase.input) ? testCase.input : {}), ...sentCase(testCase), ...context };
}

/** Throws `Gap`. */
export function valueFor({ name, scope }: Variable, variables: Fields): unknown {
  const value = Object.hasOwn(variables, name) ? variables[name] : select(variables, parsePath(name));
  if (value !== undefined) return value;
  const known = Object.keys(variables);
  const fix = /^(expected|labels)\b/.test(name)
    ? 'Remove it: a target never sees what it is measured against.'
    : `Add it to the case, or use one of ${list(known, 12)}.`;
  throw new Gap(scope, 'unknown-variable', `has no variable ${quote(name)}${didYouMean(closest(name, known))}`, fix);
}

/** Fills templates from cases. A file that a case chooses is data, as the case is, and goes in unchanged. */
export class Filler {
  /** The text of each file that a case has chosen, by its path. */
  private readonly chosen = new Map<string, string | undefined>();

  constructor(private readonly source: Source) {}

  /** Throws `Gap`. */
  fill(parts: readonly Part[], variables: Fields): string {
    const texts = parts.map((part) => {
      if (typeof part === 'string') return part;
      return 'name' in part ? asText(valueFor(part, variables) ?? '') : this.choose(part, variables);
    });
    return texts.join('');
  }

  /** Reports each tag of the content's templates once, with the first case that cannot fill it. */
  reportGaps(content: unknown, cases: readonly Case[], variablesIn = variablesOf): void {
    const tags = tagsIn(content);
    for (const tag of tags) if ('name' in tag && tag.name === 'input') reportUnclearInput(cases, tag.scope);
    const gaps = new Map<unknown, { gap: Gap; id: string; others: number }>();
    for (const testCase of cases) {
      const variables = variablesIn(testCase.user ? turnCase(testCase, [], '') : testCase);
      for (const tag of tags) {
        try {
          this.fill([tag], variables);
        } catch (gap) {
          if (!(gap instanceof Gap)) throw gap;
          remember(gaps, tag, () => ({ gap, id: testCase.id, others: -1 })).others++;
        }
      }
    }
    for (const { gap, id, others } of gaps.values()) {
      const more = others > 0 ? ` (like ${count(others, 'other case')})` : '';
      gap.scope.report(gap.rule, `case ${quote(id)}${more} ${gap.message}`, gap.fix);
    }
  }

  /** The files that cases chose, in a fixed order. */
  get choices(): [string, string | undefined][] {
    return sortedBy(this.chosen, ([path]) => path);
  }

  private choose({ folder, path: parts, scope, trimmed }: Choice, variables: Fields): string {
    const written = this.fill(parts, variables);
    const path = posix.join(folder, written.replaceAll('\\', '/'));
    if (!this.chosen.has(path)) {
      // Only files that git lists: a case must not be able to send .env to a model.
      const listed = this.source.glob([literalGlob(path)]).length > 0;
      const [file] = listed ? new Folder(this.source, folder).texts([{ written, scope }]).files : [];
      this.chosen.set(path, file?.text.replace(/\n$/, ''));
    }
    const text = this.chosen.get(path);
    if (text !== undefined) return trimmed ? text.trim() : text;
    const fix = 'Correct the case, or add the file to the repository. The path starts from the folder of this file.';
    throw new Gap(scope, 'missing-file', `chooses ${quote(written)}, which is not a file in the repository`, fix);
  }
}
