import { posix } from 'node:path';
import { parsePath, valueAt } from '../core/json-path.js';
import type { Rule } from '../core/rules.js';
import { asText, list } from '../core/text.js';
import { type Fields, isFields } from '../core/values.js';
import { closest, didYouMean, quote } from '../core/wording.js';
import { Folder } from '../load/files.js';
import type { Scope } from '../load/lint/scope.js';
import type { Case } from '../model/suite.js';
import { literalGlob } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import { sentCase } from './answer.js';
import type { Choice, Part, Variable } from './template.js';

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
}

export function variablesOf(testCase: Case): Fields {
  const context = testCase.context && { context: testCase.context.join('\n\n') };
  return { ...(isFields(testCase.input) ? testCase.input : {}), ...sentCase(testCase), ...context };
}

function textFor({ name, scope }: Variable, variables: Fields): string {
  const value = Object.hasOwn(variables, name) ? variables[name] : valueAt(variables, parsePath(name));
  if (value !== undefined) return asText(value ?? '');
  const known = Object.keys(variables);
  const fix = /^(expected|labels)\b/.test(name)
    ? 'Remove it: a target never sees what it is measured against.'
    : `Add it to the case, or use one of ${list(known, 12)}.`;
  throw new Gap(scope, 'unknown-variable', `has no variable ${quote(name)}${didYouMean(closest(name, known))}`, fix);
}

/** Fills templates from cases. A file that a case chooses is data, as the case is, and goes in unchanged. */
export class Filler {
  /** The text of each file that a case has chosen, by its path. */
  readonly chosen = new Map<string, string | undefined>();

  constructor(private readonly source: Source) {}

  /** Throws `Gap`. */
  fill(parts: readonly Part[], variables: Fields): string {
    const texts = parts.map((part) => {
      if (typeof part === 'string') return part;
      return 'name' in part ? textFor(part, variables) : this.choose(part, variables);
    });
    return texts.join('');
  }

  private choose({ folder, path: parts, scope }: Choice, variables: Fields): string {
    const written = this.fill(parts, variables);
    const path = posix.join(folder, written.replaceAll('\\', '/'));
    if (!this.chosen.has(path)) {
      // Only files that git lists: a case must not be able to send .env to a model.
      const listed = this.source.glob([literalGlob(path)]).length > 0;
      const [file] = listed ? new Folder(this.source, folder).texts([{ written, scope }]).files : [];
      this.chosen.set(path, file?.text.replace(/\n$/, ''));
    }
    const text = this.chosen.get(path);
    if (text !== undefined) return text;
    const fix = 'Correct the case, or add the file to the repository. The path starts from the folder of this file.';
    throw new Gap(scope, 'missing-file', `chooses ${quote(written)}, which is not a file in the repository`, fix);
  }
}
