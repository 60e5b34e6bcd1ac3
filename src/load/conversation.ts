import { asList, type Fields, isFields } from '../core/values.js';
import { type Message, userTurns } from '../model/message.js';
import type { TargetSettings } from '../model/target-schema.js';
import { cellValue } from './cells.js';
import type { Scope } from './lint/scope.js';
import { convertAnswer, type Said, UnknownForm } from './logs/answer.js';
import { toMessages } from './logs/messages.js';

/**
 * Converts a row's messages, tool calls and output in place. An input that is a list of messages becomes the start of
 * `messages`, and is returned. What is in no known form is reported, and makes the case an error. `live` says
 * that a target will answer afresh, so a saved output must not add to what it is sent.
 */
export function readConversation(
  values: Fields,
  inputWasText: boolean,
  { live, target = {} }: { live: boolean; target?: Partial<TargetSettings> },
  scope: Scope,
): Message[] | undefined {
  try {
    // A program that is sent the case as JSON takes its `input` as written.
    const turns = (target.command ?? (target.url_env && !target.request)) ? undefined : turnsIn(values.input);
    // Where the input is messages as JSON text, so is the output.
    if (turns && inputWasText) values.output = listIn(values.output) ?? values.output;
    const logged = values.messages !== undefined;
    convertAnswer(values);
    if (live && !logged && values.messages) values.messages = undefined;
    if (turns) startWith(turns, values);
    return turns;
  } catch (error) {
    if (!(error instanceof UnknownForm)) throw error;
    scope
      .at(error.message.startsWith('tool call') ? 'tool_calls' : 'messages')
      .report('unknown-message', error.message, error.fix);
    Object.assign(values, { messages: undefined, tool_calls: undefined, output: undefined, error: error.message });
    values.input ??= '';
    return undefined;
  }
}

function startWith(turns: Message[], values: Fields & Said): void {
  // OpenAI's evals often put the whole question in a system message.
  values.input = userTurns(turns).at(-1) ?? userTurns(turns.map((turn) => ({ ...turn, role: 'user' }))).at(-1);
  const logged = values.messages ?? [];
  const onlyTheInput = turns.length === 1 && logged.length === 0 && typeof turns[0]?.content === 'string';
  if (!onlyTheInput && userTurns(logged).length === 0) values.messages = [...turns, ...logged];
}

/** The messages that an input is, unless it is the application's own JSON. */
function turnsIn(input: unknown): Message[] | undefined {
  const written = isFields(input) && Object.keys(input).length === 1 ? input.messages : listIn(input);
  if (!Array.isArray(written)) return undefined;
  try {
    const turns = toMessages(written);
    return turns.some(({ role }) => role === 'user' || role === 'system') ? turns : undefined;
  } catch (error) {
    const spoken = (item: unknown): boolean => isFields(item) && item.role === 'user' && 'content' in item;
    if (error instanceof UnknownForm && !asList(written).some(spoken)) return undefined;
    throw error;
  }
}

function listIn(value: unknown): unknown {
  const list = cellValue(value);
  return Array.isArray(list) ? list : undefined;
}
