// Reads what the user's own check gives. The runners only flatten it, so one rule serves every language.
import { asText } from '../core/text.js';
import { isFields } from '../core/values.js';

export interface Scored {
  pass?: boolean;
  score?: number;
  reason?: string;
  /** A key of the check's own that looks like its verdict, where no known key gives one. */
  unread?: string;
}
export type Reply = Scored | { error: string };

const VERDICT_KEYS = ['pass', 'pass_', 'passed', 'success'];
const VERDICT_WORD = /^(true|false|yes|no|pass(ed)?|fail(ed)?)$/i;
const WANTED = 'true, false, a score or { pass, score, reason }';

/** A runner sends the name of its type in place of a result that is no boolean, number or mapping. */
export function readResult(result: unknown): Reply {
  if (typeof result === 'boolean') return { pass: result };
  if (!isFields(result)) return { error: `it returned ${asText(result)}, not ${WANTED}` };
  const { score: given, error, reason } = result;
  const verdictKeys = VERDICT_KEYS.filter((key) => result[key] != null);
  const verdicts = [...verdictKeys.map((key) => result[key]), ...(typeof given === 'boolean' ? [given] : [])];
  // Beside a false verdict, an error is the check's reason.
  if (error && !verdicts.includes(false)) return { error: asText(error) };
  const vague = verdictKeys.find((key) => typeof result[key] !== 'boolean');
  if (vague) return { error: `its "${vague}" is ${JSON.stringify(result[vague])}, not true or false` };
  const score = typeof given === 'boolean' ? Number(given) : given;
  if (score !== undefined && typeof score !== 'number') return { error: `its score is ${String(score)}, not a number` };
  const said = { score, reason: asText(reason || error || '') };
  if (verdicts.length > 0) return { ...said, pass: !verdicts.includes(false) };
  if (score === undefined) return { error: `it returned no "pass" and no "score". Return ${WANTED}` };
  const unread = Object.keys(result).find((key) => key !== 'reason' && VERDICT_WORD.test(asText(result[key])));
  return { ...said, unread };
}

/** A case with several right answers has a result for each. The best counts, unless one is an error. */
export function bestResult(results: readonly unknown[]): Reply {
  const replies = results.map(readResult);
  const scored = replies.filter((reply): reply is Scored => !('error' in reply));
  scored.sort((a, b) => Number(b.pass !== false) - Number(a.pass !== false) || (b.score ?? 0) - (a.score ?? 0));
  return replies.find((reply) => 'error' in reply) ?? scored[0] ?? { error: 'its reply cannot be read' };
}
