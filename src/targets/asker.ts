// Puts cases to a command or a function.
import { join } from 'node:path';
import * as z from 'zod';
import type { Ask } from '../calls/observed-trials.js';
import type { Observer, Trial } from '../calls/observer.js';
import { millisecondsOf } from '../core/duration.js';
import type { Failure } from '../core/outcome.js';
import { secretMasker } from '../core/secrets.js';
import type { Fields } from '../core/values.js';
import type { Answer, Case } from '../model/suite.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../model/target-schema.js';
import { LineProgram } from '../process/exchange.js';
import { type Called, FunctionPool } from '../process/function-pool.js';
import { resolveInside } from '../repo/paths.js';
import { answerOf, isAnswer, measuredFigures, SAYING_FIELDS, type SentCase, sentCase } from './answer.js';
import { converse } from './conversation.js';
import { type Application, folderAdvice, type Site } from './site.js';
import type { Request } from './types.js';

const NOT_INSTALLED =
  /Cannot find (module|package)|No module named|: (command )?not found$|No such file|cannot load such file/im;
const SETUP_ADVICE =
  'Base runs in a fresh checkout: if it needs a build or its own dependencies, give the target a "setup" command.';

const lineSchema = z
  .looseObject({})
  .refine((reply) => SAYING_FIELDS.some((field) => field in reply), 'it has no "output" or "error"');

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
  async function talk<Reply extends object>(
    { request, tag }: SentTrial & { tag: string },
    session: { call(sent: SentCase, tag: string): Promise<Reply>; end(): void },
    read: (reply: Reply, sent: SentCase) => Answer | Failure,
  ): Promise<Answer | Failure> {
    const answer = async (turn: Case): Promise<Answer | Failure> =>
      read(await session.call(sentCase(turn), tag), sentCase(turn));
    const observedCalls = (): ReturnType<Observer['toolCallsSoFar']> => observer.toolCallsSoFar(tag);
    return converse(request, { answer, observedCalls }, context.llm).finally(session.end);
  }

  if (command) {
    const protocol = {
      schema: lineSchema.transform((reply) => ({ reply })),
      example: '{"id": …, "output": …}',
      adviceFor,
    };
    const lines = new LineProgram({ ...launch, command, onLog: printer() }, protocol, processes, concurrency);
    const readLine = (line: { reply: Fields } | Failure, sent: SentCase): Answer | Failure =>
      'failure' in line ? line : answerOf(line.reply, sent, replier);
    return (trials) => {
      const single = trials.filter(({ request }) => !request.testCase.user);
      const asked = lines.ask(single.map(({ request }) => sentCase(request.testCase))).reverse();
      return trials.map(async (trial) => {
        const { testCase } = trial.request;
        if (testCase.user) return talk(trial, lines.session({ RUBRIC_GATE_TAG: trial.tag }, printer(trial)), readLine);
        return readLine(await (asked.pop() as (typeof asked)[number]), sentCase(testCase));
      });
    };
  }
  const path = join(root, resolveInside(suite.folder, file));
  const pool = new FunctionPool(
    { ...launch, root, file: path, export: settings.export, concurrency, adviceFor },
    processes,
  );
  function readValue(returned: Called, sent: SentCase): Answer | Failure {
    if ('failure' in returned) return { failure: returned.failure, message: returned.message };
    const { value, ms } = returned;
    const answer = answerOf(isAnswer(value) ? value : { output: value }, sent, replier);
    return 'failure' in answer ? answer : { ...measuredFigures({ ms }), ...answer };
  }
  return (trials) =>
    trials.map(async (trial) => {
      const { testCase } = trial.request;
      const read = (returned: Called, sent: SentCase): Answer | Failure => {
        printer(trial)?.(returned.log && `${returned.log.trimEnd()}\n`);
        return readValue(returned, sent);
      };
      if (testCase.user) return talk(trial, pool.session(), read);
      return read(await pool.call(sentCase(testCase), trial.tag), sentCase(testCase));
    });
}
