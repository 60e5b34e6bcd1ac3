import type { Failure } from '../core/outcome.js';
import { remember } from '../core/remember.js';
import { clip } from '../core/text.js';
import type { Suite } from '../model/suite.js';
import type { AnswerView } from './answer-view.js';
import type { Reply } from './check-result.js';
import type { Scorer, ScorerSettings, Verdict } from './definition.js';
import { type ScorerOptions, ScorerProgram } from './scorer-program.js';

interface Place {
  suite: Suite;
  /** Of the file that holds the check. */
  folder: string;
  options: ScorerOptions;
  /** The suite's programs so far, by their settings. */
  programs: Map<string, ScorerProgram>;
}

const LONGEST_REASON = 500;

function verdictOf(
  reply: Reply,
  { threshold, not }: ScorerSettings,
  name: string,
  answer: AnswerView,
): Verdict | Failure {
  const shown = (text: string): string => clip(answer.mask(text), LONGEST_REASON);
  const unusable = (why: string): Failure => ({
    failure: 'error',
    message: `The ${name} gave no result: ${shown(why)}\nFix the check.`,
  });
  if ('error' in reply) return unusable(reply.error);
  if (threshold !== undefined && reply.score === undefined) return unusable('it has a "threshold", but gave no score');
  // Without a threshold, its score would pass whatever that key says.
  if (threshold === undefined && reply.unread)
    return unusable(`its "${reply.unread}" looks like a verdict. Return it as "pass", or set a "threshold"`);
  const { score } = reply;
  const low = threshold !== undefined && score !== undefined && score < threshold;
  const holds = reply.pass !== false && !low;
  const scored =
    score !== undefined &&
    `the ${name} scored ${Number(score.toPrecision(4))}${low ? `, under the threshold of ${threshold}` : ''}`;
  const reason = shown(
    [scored, reply.reason].filter(Boolean).join(': ') || `the ${name} ${holds ? 'holds' : 'does not hold'}`,
  );
  // A bare score with no threshold is only a measurement, which `not` cannot fail.
  const measurement = typeof reply.pass !== 'boolean' && threshold === undefined;
  const pass = measurement || holds !== Boolean(not);
  return { pass, reason: not && !pass ? `${reason}, which it must not` : reason, score };
}

export function scorerFor(settings: ScorerSettings, { suite, folder, options, programs }: Place): Scorer {
  // Checks that differ only in these share a program.
  const { id, not, critical, config, threshold, ...shared } = settings;
  const program = remember(
    programs,
    JSON.stringify([shared, folder]),
    () => new ScorerProgram(settings, suite, folder, options),
  );
  return {
    get fingerprint(): string {
      return program.fingerprint;
    },
    async ask(answer): Promise<Verdict | Failure> {
      const { at, checks, rubric, criteria, labels, references, vars: own, ...fields } = answer.testCase;
      const vars = { ...references, ...own };
      // An answer's `calls` are hashes of its model calls, which are of no use to a check.
      const request = { ...vars, ...fields, calls: vars.calls, vars, output: answer.output ?? '', config };
      const reply = await program.ask(request);
      // A check's crash is not the application's, so it is never `crashed`.
      if ('failure' in reply) return { failure: 'error', message: answer.mask(reply.message) };
      return verdictOf(reply, settings, program.name, answer);
    },
  };
}
