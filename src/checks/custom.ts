import { join, posix } from 'node:path';
import * as z from 'zod';
import { BadSetting } from '../core/bad-setting.js';
import { decode } from '../core/decode.js';
import { millisecondsOf } from '../core/duration.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Failure } from '../core/outcome.js';
import { clip } from '../core/text.js';
import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import { type Environment, programEnvironment } from '../process/environment.js';
import { exchange } from '../process/exchange.js';
import { checkoutForChecks } from '../repo/checkouts.js';
import { filesNamedIn, inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { literalGlob, resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import type { Check, CheckOf } from './check-schema.js';
import { MODULE_RUNNER } from './module-runner.js';
import type { Subject } from './subject.js';

export type CustomCheck = CheckOf<'javascript' | 'command'>;

export interface CustomOptions {
  env: Environment;
  /** Why the repository's code must not run, if it must not. */
  untrusted?: string;
}

export interface Holding {
  pass: boolean;
  reason: string;
}

const DEFAULT_TIMEOUT_SECONDS = 30;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s{0,4}\(?\s{0,4}['"](\.\.?\/[^'"\n]+)['"]/g;

const replySchema = z.union([
  z.object({ error: z.string().min(1) }),
  z.object({ pass: z.boolean(), reason: z.string().nullish() }),
]);
type Reply = z.infer<typeof replySchema> | Failure;

function moduleFile(source: Source, folders: readonly string[], written: string): string {
  const found = folders
    .map((folder) => posix.join(folder, written))
    .find((path) => source.read(resolveInside('.', path)));
  if (found) return found;
  const message = `the check's file "${resolveInside(folders[0] ?? '.', written)}" does not exist`;
  throw new BadSetting('missing-file', message, 'Write its path relative to the file that holds the check.', ['file']);
}

/** The content of some files and of all that they import by a relative path. */
function withImports(source: Source, files: readonly string[]): string[] {
  const queue = new Set(files);
  const texts: string[] = [];
  for (const path of queue) {
    const bytes = source.read(path);
    const text = bytes ? decode(bytes) : '';
    texts.push(text);
    for (const [, written = ''] of text.matchAll(RELATIVE_IMPORT)) {
      const stem = posix.join(posix.dirname(path), written);
      for (const imported of source.glob([stem, `${stem}.{js,json}`, `${stem}/index.js`])) queue.add(imported);
    }
  }
  return texts;
}

/** The user's own check. The questions asked of it in one turn of the event loop go to one process. */
export class CustomProgram {
  private readonly name: string;
  private readonly file?: string;
  private readonly inputs: string[];
  private batch?: { requests: { id: string }[]; replies: Promise<Reply[]> };

  constructor(
    private readonly check: CustomCheck,
    folder: string,
    private readonly suite: Suite,
    private readonly options: CustomOptions,
  ) {
    this.name = `The check "${check.type === 'command' ? check.command : check.file}"`;
    this.inputs = inputGlobs(suite.source, folder, listOf(check.inputs));
    if (check.type === 'javascript') this.file = moduleFile(suite.source, [folder, suite.folder], check.file);
  }

  get fingerprint(): string {
    const { source, folder } = this.suite;
    const files = this.check.type === 'command' ? filesNamedIn(source, folder, this.check.command) : listOf(this.file);
    const modules = files.filter((file) => file === this.file || /\.[cm]?js$/.test(file));
    const others = files.filter((file) => !modules.includes(file)).map(literalGlob);
    const hashes = [others, this.inputs].map((globs) => globs.length > 0 && inputsFingerprint(source, globs));
    return digest(withImports(source, modules), hashes);
  }

  async ask(check: Check, subject: Subject): Promise<Holding | Failure> {
    if (this.options.untrusted) return { failure: 'error', message: this.options.untrusted };
    const { at, checks, rubric, criteria, labels, vars = {}, ...fields } = subject.testCase;
    const config = 'config' in check ? check.config : undefined;
    const request = { ...vars, ...fields, vars, output: subject.output ?? '', config };
    this.batch ??= { requests: [], replies: new Promise(setImmediate).then(() => this.runBatch()) };
    const index = this.batch.requests.push(request) - 1;
    const reply = (await this.batch.replies)[index] as Reply;

    if ('failure' in reply) return { ...reply, message: subject.mask(reply.message) };
    if ('error' in reply) {
      const error = clip(subject.mask(reply.error), 500);
      return { failure: 'error', message: `${this.name} gave no result: ${error}\nFix the check.` };
    }
    const said = reply.reason || `${this.name.replace('T', 't')} ${reply.pass ? 'holds' : 'does not hold'}`;
    const reason = clip(subject.mask(said), 500) + (check.not && reply.pass ? ', which it must not' : '');
    return { pass: reply.pass !== Boolean(check.not), reason };
  }

  private async runBatch(): Promise<Reply[]> {
    const requests = this.batch?.requests ?? [];
    this.batch = undefined;
    const { check, suite } = this;
    try {
      const root = checkoutForChecks(suite.source);
      const program = {
        name: this.name,
        command:
          check.type === 'command'
            ? check.command
            : [process.execPath, '-e', MODULE_RUNNER, join(root, this.file ?? ''), check.export ?? 'default'],
        cwd: join(root, suite.folder),
        env: programEnvironment(this.options.env),
        secrets: this.options.env,
        timeoutMs: millisecondsOf(check.timeout ?? DEFAULT_TIMEOUT_SECONDS),
      };
      return await exchange(program, requests, {
        schema: replySchema,
        example: '{"id": …, "pass": true, "reason": …}',
      });
    } catch (error) {
      return requests.map(() => ({ failure: 'error', message: `${this.name} could not start: ${messageOf(error)}` }));
    }
  }
}
