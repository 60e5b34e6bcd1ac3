// Puts cases to a command or a function.
import { join } from 'node:path';
import * as z from 'zod';
import type { Ask } from '../calls/observed-trials.js';
import type { Trial } from '../calls/observer.js';
import { millisecondsOf } from '../core/duration.js';
import { secretMasker } from '../core/secrets.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../model/target-schema.js';
import { LineProgram } from '../process/exchange.js';
import { FunctionPool } from '../process/function-pool.js';
import { resolveInside } from '../repo/paths.js';
import { answerOf, isAnswer, measuredFigures, SAYING_FIELDS, type SentCase } from './answer.js';
import { type Application, folderAdvice, type Site } from './site.js';

const NOT_INSTALLED =
  /Cannot find (module|package)|No module named|: (command )?not found$|No such file|cannot load such file/im;
const SETUP_ADVICE =
  'Base runs in a fresh checkout: if it needs a build or its own dependencies, give the target a "setup" command.';

const lineSchema = z
  .looseObject({})
  .refine((reply) => SAYING_FIELDS.some((field) => field in reply), 'it has no "output" or "error"');

export type SentTrial = Trial & { sent: SentCase };

export function asker({ suite, settings, context }: Application, { root, env, installed }: Site): Ask<SentTrial> {
  const { command, function: file = '' } = settings;
  const { processes } = context.runtime;
  const name = `${context.side === 'base' ? "Base's" : 'The'} target "${command ?? file}"`;
  const timeoutMs = millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  const launch = { name, cwd: join(root, suite.folder), env, secrets: context.env, timeoutMs };
  const concurrency = settings.concurrency ?? context.concurrency;
  const replier = { name, mask: secretMasker(context.env, 'message'), verbatim: settings.reply === 'promptfoo' };
  const lacks = (log: string): boolean => suite.source.temporary && !installed && NOT_INSTALLED.test(log);
  const adviceFor = (log: string): string =>
    `${command ? folderAdvice(log, suite) : ''} ${lacks(log) ? SETUP_ADVICE : ''}`.trim();

  if (command) {
    const protocol = {
      schema: lineSchema.transform((reply) => ({ reply })),
      example: '{"id": …, "output": …}',
      adviceFor,
    };
    const lines = new LineProgram({ ...launch, command }, protocol, processes, concurrency);
    return (trials) => {
      const cases = trials.map(({ sent }) => sent);
      return lines.ask(cases).map(async (asked, index) => {
        const line = await asked;
        return 'failure' in line ? line : answerOf(line.reply, cases[index] as SentCase, replier);
      });
    };
  }
  const path = join(root, resolveInside(suite.folder, file));
  const pool = new FunctionPool(
    { ...launch, root, file: path, export: settings.export, concurrency, adviceFor },
    processes,
  );
  return (trials) =>
    trials.map(async ({ sent, tag }) => {
      const returned = await pool.call(sent, tag);
      if ('failure' in returned) return returned;
      const { value, ms } = returned;
      const answer = answerOf(isAnswer(value) ? value : { output: value }, sent, replier);
      return 'failure' in answer ? answer : { ...measuredFigures({ ms }), ...answer };
    });
}
