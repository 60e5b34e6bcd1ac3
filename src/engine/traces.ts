// Turns what a verbose run saw into masked text.
import { isDeepStrictEqual as same, stripVTControlCharacters } from 'node:util';
import { type Pair, stringify } from 'yaml';
import type { LoggedCall } from '../calls/call-log.js';
import { eventsIn, readReply } from '../calls/reading.js';
import type { Mask } from '../core/secrets.js';
import { asText } from '../core/text.js';
import { type Fields, valueAt } from '../core/values.js';
import type { Measurement } from '../measure/measure.js';
import type { PreparedSuite } from '../measure/prepared-suite.js';
import { toolCallsOf, turnsOf } from '../model/message.js';
import type { Trace } from '../model/trace.js';
import { speakerOf, turnText } from '../report/page/answer-text.js';
import type { RawTrace, Traces } from '../targets/traces.js';
import { alsoBare } from './mask-case.js';
import type { Workspace } from './workspace.js';

/** Where a reply, or an event of a stream, has its text: in OpenAI's chat and responses, Anthropic, Gemini and Ollama. */
const TEXT_PATHS = [
  ['choices', 0, 'message', 'content'],
  ['choices', 0, 'delta', 'content'],
  ['output', 0, 'content', 0, 'text'],
  ['delta'],
  ['content', 0, 'text'],
  ['delta', 'text'],
  ['candidates', 0, 'content', 'parts', 0, 'text'],
  ['message', 'content'],
];

/** A message reads best with its speaker first. */
const YAML_STYLE = {
  lineWidth: 0,
  sortMapEntries: (a: Pair, b: Pair): number => Number(String(b.key) === 'role') - Number(String(a.key) === 'role'),
};

/** An agent sends its tools and its whole history each time, which would bury what is new. */
function newIn(body: Fields, before: Fields = {}): Fields {
  const changed = Object.entries(body).filter(([field, value]) => !same(value, before[field]));
  return Object.fromEntries(
    changed.map(([field, value]) => {
      const earlier = before[field];
      const goesOn = Array.isArray(earlier) && Array.isArray(value) && same(earlier, value.slice(0, earlier.length));
      return [field, goesOn ? value.slice(earlier.length) : value];
    }),
  );
}

function callLines(answer: Parameters<typeof toolCallsOf>[0]): string[] {
  return toolCallsOf(answer).map((call) => `${call.name}(${asText(call.arguments)})`);
}

function replyText({ reply }: LoggedCall): string {
  const body = reply.body.toString();
  const events = eventsIn(body);
  const pieces = events.flatMap((event) => TEXT_PATHS.map((path) => valueAt(event, path)));
  const text = pieces.filter((piece) => typeof piece === 'string').join('');
  return [text, ...callLines({ tool_calls: readReply(events).toolCalls })].join('\n').trim() || body;
}

function transcriptOf({ answered, result }: Measurement): string {
  const turns = turnsOf(answered.messages ?? []);
  const lines = turns.map((turn) => `${speakerOf(turn)}: ${turnText(turn, true)}`);
  if (lines.length === 0) lines.push(`input: ${asText(answered.input)}`);
  if (!turns.some(({ tool_calls }) => tool_calls)) lines.push(...callLines(answered).map((call) => `called: ${call}`));
  if (result.output !== undefined && result.output !== turns.at(-1)?.text) lines.push(`output: ${result.output}`);
  return lines.join('\n');
}

function masked(raw: RawTrace, maskOfCase: Mask, transcript = '', outcome?: string): Trace {
  const logged = raw.attempts.flatMap(({ calls }) => calls);
  const bodies = logged.map(({ request }) => request.identity.body);
  const replies = logged.map(replyText);
  const log = stripVTControlCharacters(raw.log).trimEnd();
  const mask = alsoBare(maskOfCase, [transcript, log, ...replies, JSON.stringify(bodies)].join('\n'));
  // Each text is masked before YAML can escape or indent it, and the whole again for what only its key gives away.
  const maskText = (_key: unknown, value: unknown): unknown => (typeof value === 'string' ? mask(value) : value);
  const calls = bodies.map((body, index) => ({
    request: mask(stringify(newIn(body, bodies[index - 1]), maskText, YAML_STYLE).trimEnd()),
    reply: mask(replies[index] ?? ''),
    replayed: logged[index]?.reply.epoch !== undefined,
  }));
  return { outcome: outcome && mask(outcome), transcript: mask(transcript), calls, log: mask(log) };
}

/** A trace for each trial of each case, and then one for what belongs to no one case, if there is any. */
export function tracesOf(
  ready: PreparedSuite,
  cases: readonly Measurement[][],
  traces: Traces,
  workspace: Workspace,
): Trace[] {
  const { file } = ready.suite;
  const maskOf = (some: readonly Measurement[]): Mask =>
    workspace.maskOf(
      ready,
      some.map(({ answered }) => answered),
    );
  const own = cases.flatMap((trials) =>
    trials.map((trial, index) => {
      const { answered, draw, result } = trial;
      const raw = traces.of(file, { caseId: answered.id, sample: draw.sample });
      const outcome = [result.verdict, result.reason].filter(Boolean).join(': ');
      const trace = masked(raw, maskOf([trial]), transcriptOf(trial), outcome);
      return { id: answered.id, trial: trials.length > 1 ? index + 1 : undefined, ...trace };
    }),
  );
  const shared = masked(traces.of(file), maskOf(cases.flat()));
  return shared.log || shared.calls.length > 0 ? [...own, shared] : own;
}
