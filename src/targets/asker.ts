// Puts cases to a command or a function.
import { join } from 'node:path';
import * as z from 'zod';
import type { Ask, Made } from '../calls/observed-trials.js';
import type { Observer, Trial } from '../calls/observer.js';
import { millisecondsOf } from '../core/duration.js';
import type { Failure } from '../core/outcome.js';
import { secretMasker } from '../core/secrets.js';
import type { Fields } from '../core/values.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../model/target-schema.js';
import { LineProgram } from '../process/exchange.js';
import { FunctionPool } from '../process/function-pool.js';
import type { Called } from '../process/worker.js';
import { resolveInside } from '../repo/paths.js';
import { answerOf, isAnswer, SAYING_FIELDS, type SentCase, sentCase } from './answer.js';
import { converse } from './conversation.js';
import { type Application, folderAdvice, type Site } from './site.js';
import type { Request } from './types.js';

const NOT_INSTALLED =
  /Cannot find (module|package)|No module named|: (command )?not found$|No such file|cannot load such file/im;
const SETUP_ADVICE =
  'Base runs in a fresh checkout: if it needs a build or its own dependencies, give the target a "setup" command.';

const lineSchema = z
  .looseObject({})
  .refine((reply) => SAYING_FIELDS.some((field) => field in reply), 'it has no "output" or "error"')
  .transform((reply) => ({ reply }));

export type SentTrial = Trial & { request: Request };

export function asker(
  { suite, settings, context }: Application,
  { root, env, installed }: Site,
  observer: Observer,
): Ask<SentTrial> {
  const { command, function: file = '' } = settings;
  const { processes, traces } = context.runtime;
  const printer = (trial?: Trial): ((text?: string) => void) | undefined => traces?.of(suite.file, trial).print;
  const name = `${context.side === 'base' ? "Base's" : 'The'} target "${command ?? file}"`;
  const timeoutMs = millisecondsOf(settings.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  const launch = { name, cwd: join(root, suite.folder), env, secrets: context.env, timeoutMs };
  const concurrency = settings.concurrency ?? context.concurrency;
  const replier = { name, mask: secretMasker(context.env, 'message'), verbatim: settings.reply === 'promptfoo' };
  const lacks = (log: string): boolean => suite.source.temporary && !installed && NOT_INSTALLED.test(log);
  const adviceFor = (log: string): string =>
    `${command ? folderAdvice(log, suite) : ''} ${lacks(log) ? SETUP_ADVICE : ''}`.trim();

  /** A conversation has a process to itself, so that the program can remember it, and nothing else. */
  function talk({ request, tag }: SentTrial & { tag: string }, ask: (sent: SentCase) => Promise<Made>): Promise<Made> {
    const observedCalls = (): ReturnType<Observer['toolCallsSoFar']> => observer.toolCallsSoFar(tag);
    return converse(request, { answer: (turn) => ask(sentCase(turn)), observedCalls }, context.llm);
  }

  if (command) {
    const protocol = { schema: lineSchema, example: '{"id": …, "output": …}', adviceFor };
    const lines = new LineProgram({ ...launch, command, onLog: printer() }, protocol, processes, concurrency);
    const read = (line: { reply: Fields } | Failure, sent: SentCase): Made =>
      'failure' in line ? line : answerOf(line.reply, sent, replier);
    return (trials) => {
      const single = trials.filter(({ request }) => !request.testCase.user);
      const asked = lines.ask(single.map(({ request }) => sentCase(request.testCase))).reverse();
      return trials.map(async (trial) => {
        const { testCase } = trial.request;
        if (!testCase.user) return read(await (asked.pop() as (typeof asked)[number]), sentCase(testCase));
        const own = { env: { ...env, RUBRIC_GATE_TAG: trial.tag }, onLog: printer(trial) };
        return lines.alone(own, (ask) => talk(trial, async (sent) => read(await ask(sent), sent)));
      });
    };
  }

  const path = join(root, resolveInside(suite.folder, file));
  const pool = new FunctionPool(
    { ...launch, root, file: path, export: settings.export, concurrency, adviceFor },
    processes,
  );
  function read(returned: Called, sent: SentCase, trial: Trial): Made {
    printer(trial)?.(returned.log && `${returned.log.trimEnd()}\n`);
    if ('failure' in returned) return { failure: returned.failure, message: returned.message };
    const { value, ms } = returned;
    return answerOf(isAnswer(value) ? value : { output: value }, sent, replier, ms);
  }
  return (trials) =>
    trials.map(async (trial) => {
      const sent = sentCase(trial.request.testCase);
      if (!trial.request.testCase.user) return read(await pool.call(sent, trial.tag), sent, trial);
      return pool.alone((call) => talk(trial, async (turn) => read(await call(turn, trial.tag), turn, trial)));
    });
}
