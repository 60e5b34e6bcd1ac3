import { join, posix } from 'node:path';
import * as z from 'zod';
import { BadSetting } from '../core/bad-setting.js';
import { millisecondsOf } from '../core/duration.js';
import { messageOf } from '../core/errors.js';
import { digest } from '../core/hash.js';
import type { Failure } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import { clip } from '../core/text.js';
import { listOf } from '../core/values.js';
import type { Suite } from '../model/suite.js';
import { type Environment, programEnvironment } from '../process/environment.js';
import { exchange } from '../process/exchange.js';
import { checkoutForChecks } from '../repo/checkouts.js';
import { filesNamedIn, inputGlobs, inputsFingerprint } from '../repo/inputs.js';
import { resolveInside } from '../repo/paths.js';
import type { Source } from '../repo/source.js';
import type { AnswerView } from './answer-view.js';
import { withHelperFiles } from './code-files.js';
import type { Scorer, ScorerSettings, Verdict } from './definition.js';
import { MODULE_RUNNER } from './module-runner.js';

export interface ScorerOptions {
  env: Environment;
  /** Why the repository's code must not run, if it must not. */
  untrusted?: string;
}

/** A suite's programs, by their settings. */
export type ScorerPrograms = Map<string, ScorerProgram>;

interface Place {
  suite: Suite;
  /** Of the file that holds the check. */
  folder: string;
  options: ScorerOptions;
  programs: ScorerPrograms;
}

const DEFAULT_TIMEOUT_SECONDS = 30;
const LONGEST_REASON = 500;

const reason = z.string().nullish();
const replySchema = z.union([
  z.object({ error: z.string().min(1) }),
  z.object({ pass: z.boolean(), score: z.number().optional(), reason }),
  z.object({ pass: z.null().optional(), score: z.number(), reason }),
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

/** The user's own code. The questions asked of it in one turn of the event loop go to one process. */
class ScorerProgram {
  readonly name: string;
  private readonly file?: string;
  private readonly inputs: string[];
  private hash?: string;
  private batch?: { requests: { id: string }[]; replies: Promise<Reply[]> };

  constructor(
    private readonly settings: ScorerSettings,
    private readonly place: Place,
  ) {
    const { suite, folder } = place;
    this.name = `check "${'command' in settings ? settings.command : settings.file}"`;
    this.inputs = inputGlobs(suite.source, folder, listOf(settings.inputs));
    if ('file' in settings) this.file = moduleFile(suite.source, [folder, suite.folder], settings.file);
  }

  get fingerprint(): string {
    if (this.hash) return this.hash;
    const { source, folder } = this.place.suite;
    const named = 'command' in this.settings ? filesNamedIn(source, folder, this.settings.command) : listOf(this.file);
    // By content alone, so that moving a suite with its checks changes nothing.
    const contents = withHelperFiles(source, named, folder).map((file) =>
      source.read(file)?.toString('latin1').replaceAll('\r\n', '\n'),
    );
    this.hash = digest(contents, this.inputs.length > 0 && inputsFingerprint(source, this.inputs));
    return this.hash;
  }

  async ask(request: { id: string }): Promise<Reply> {
    this.batch ??= { requests: [], replies: new Promise(setImmediate).then(() => this.runBatch()) };
    const index = this.batch.requests.push(request) - 1;
    return (await this.batch.replies)[index] as Reply;
  }

  private async runBatch(): Promise<Reply[]> {
    const requests = this.batch?.requests ?? [];
    this.batch = undefined;
    const { settings } = this;
    const { suite, options } = this.place;
    try {
      const root = checkoutForChecks(suite.source);
      const program = {
        name: `The ${this.name}`,
        command:
          'command' in settings
            ? settings.command
            : [process.execPath, '-e', MODULE_RUNNER, join(root, this.file ?? ''), settings.export ?? 'default'],
        cwd: join(root, suite.folder),
        env: programEnvironment(options.env),
        secrets: options.env,
        timeoutMs: millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS),
      };
      return await exchange(program, requests, {
        schema: replySchema,
        example: '{"id": …, "pass": true, "reason": …}',
      });
    } catch (error) {
      return requests.map(() => ({
        failure: 'error',
        message: `The ${this.name} could not start: ${messageOf(error)}`,
      }));
    }
  }
}

function verdictOf(
  reply: Exclude<Reply, Failure | { error: string }>,
  { threshold, not }: ScorerSettings,
  name: string,
): Verdict {
  const { score } = reply;
  const low = threshold !== undefined && score !== undefined && score < threshold;
  const holds = reply.pass !== false && !low;
  const scored =
    score !== undefined &&
    `the ${name} scored ${Number(score.toPrecision(4))}${low ? `, under the threshold of ${threshold}` : ''}`;
  const said = [scored, reply.reason].filter(Boolean).join(': ') || `the ${name} ${holds ? 'holds' : 'does not hold'}`;
  // A bare score with no threshold is only a measurement, which `not` cannot fail.
  const decided = typeof reply.pass === 'boolean' || threshold !== undefined;
  return { pass: !decided || holds !== Boolean(not), reason: said, score };
}

export function scorerFor(settings: ScorerSettings, place: Place): Scorer {
  // Checks that differ only in these share a program.
  const { id, not, critical, config, threshold, ...shared } = settings;
  const program = remember(
    place.programs,
    JSON.stringify([shared, place.folder]),
    () => new ScorerProgram(settings, place),
  );
  const noResult = (why: string): Failure => ({
    failure: 'error',
    message: `The ${program.name} gave no result: ${why}\nFix the check.`,
  });
  return {
    get fingerprint(): string {
      return program.fingerprint;
    },
    async ask(answer: AnswerView): Promise<Verdict | Failure> {
      if (place.options.untrusted) return { failure: 'error', message: place.options.untrusted };
      const { at, checks, rubric, criteria, labels, vars = {}, ...fields } = answer.testCase;
      const request = { ...vars, ...fields, vars, output: answer.output ?? '', config };
      const reply = await program.ask(request);
      if ('failure' in reply) return { ...reply, message: answer.mask(reply.message) };
      if ('error' in reply) return noResult(clip(answer.mask(reply.error), LONGEST_REASON));
      if (threshold !== undefined && reply.score === undefined)
        return noResult('it has a "threshold", but gave no score.');
      const verdict = verdictOf(reply, settings, program.name);
      const said = clip(answer.mask(verdict.reason), LONGEST_REASON);
      return { ...verdict, reason: not && !verdict.pass ? `${said}, which it must not` : said };
    },
  };
}
