// A dry run gets no outputs from a target, and so would count nothing for what follows them. It goes on with stand-ins,
// since a model that is asked in a dry run only counts the request.
import { type Draw, failed } from '../core/outcome.js';
import { asText } from '../core/text.js';
import { judgeCase } from '../judge/judge.js';
import type { Llm } from '../llm/llm.js';
import type { Message } from '../model/message.js';
import type { Case } from '../model/suite.js';
import type { User } from '../model/user-schema.js';
import { turnCase } from '../targets/conversation.js';
import { nextUtterance } from '../targets/simulated-user.js';
import type { Target } from '../targets/target.js';
import type { Measurement } from './measure.js';

/** About as long as the replies that an estimate pays for. */
const STAND_IN = { user: 'word '.repeat(35), assistant: 'word '.repeat(250) };
const PASS_ALL = { holds: async () => ({ pass: true, reason: '' }) };

/** Counts the calls of a conversation's turns, and gives its messages at its shortest and at its longest. */
async function playOut(testCase: Case, target: Target, draw: Draw, llm: Llm): Promise<Message[][]> {
  const { turns, simulated } = testCase.user as User;
  const script = [...turns];
  const messages = [...(testCase.messages ?? [])];
  const given = script.length + Number(messages.at(-1)?.role === 'user');
  const [fewest, most] = [Math.max(given, 1), Math.max(given, simulated?.max_turns ?? 0)];
  const drawn = (isCertain: boolean): Draw => (isCertain ? draw : { ...draw, only: 'longest' });
  let shortest = messages;
  for (let turn = 1; turn <= most; turn++) {
    // The user is also asked once after the last turn, to end the conversation.
    const asked = { ...drawn(turn <= fewest + 1), isFirst: turn === 1 };
    const said = turn > given && simulated ? await nextUtterance(llm, simulated, messages, asked) : {};
    if (messages.at(-1)?.role !== 'user')
      messages.push({ role: 'user', content: script.shift() ?? ('text' in said ? asText(said.text) : STAND_IN.user) });
    // Only a prompt is counted by the turn. An application counts as what its conversations cost when it last ran.
    const request = { testCase: turnCase(testCase, [...messages], testCase.id), draw: drawn(turn <= fewest) };
    const reply = target.model === undefined ? undefined : await target.generate([request])[0];
    const content = reply && !failed(reply) ? asText(reply.value.output) : STAND_IN.assistant + target.fingerprint;
    messages.push({ role: 'assistant', content });
    if (turn === fewest) shortest = [...messages];
  }
  return most > fewest ? [shortest, messages] : [messages];
}

async function estimateOne({ task, result, draw }: Measurement, llm: Llm): Promise<void> {
  const { testCase, target, rubric, context, settings } = task;
  if (!target || result.stopped_at !== 'output') return;
  const judge = async (answer: Partial<Case>, only?: Draw['only']): Promise<unknown> =>
    rubric &&
    settings &&
    judgeCase(
      llm,
      { testCase: { ...testCase, ...answer }, rubric, context, settings, inspector: PASS_ALL },
      { sample: target.fingerprint + draw.sample, only },
    );
  if (!testCase.user) return void (await judge({ output: testCase.expected ?? testCase.input }));
  const [shortest, longest] = await playOut(testCase, target, draw, llm);
  await judge({ messages: shortest }, longest && 'shortest');
  if (longest) await judge({ messages: longest }, 'longest');
}

/** Counts the further turns of each unanswered conversation, and the judging of each missing output. */
export async function estimateJudging(measurements: readonly Measurement[], llm: Llm): Promise<void> {
  await Promise.all(measurements.map((measurement) => estimateOne(measurement, llm)));
}
