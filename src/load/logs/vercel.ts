import { call, fieldsOf, group, type LogFormat, result, THINKING, turn, typeOf } from './piece.js';

/** The AI SDK's model messages and UI messages. Version 4 has `args` and `result`; later ones, `input` and `output`. */
export const vercel: LogFormat = (logged) => {
  const type = typeOf(logged);
  const { role, toolCallId: id } = logged;
  // In version 4, `parts` repeats `content` and `toolInvocations`.
  if (typeof role === 'string' && logged.toolInvocations)
    return logged.parts ? turn(role, logged.parts) : turn(role, logged.toolInvocations, logged.content);
  if (type === 'tool-invocation') return group(logged.toolInvocation);
  if (type === 'redacted-reasoning') return THINKING;
  if (/^(step-start|source(-.+)?|data-.+|tool-approval-(request|response))$/.test(type)) return [];
  if (id === undefined || role !== undefined) return undefined;
  const output = logged.output ?? logged.result ?? logged.errorText ?? logged.error;
  if (/^tool-(result|error)$/.test(type) && !logged.state) return result(fieldsOf(output).value ?? output, id);
  const name = logged.toolName ?? (logged.state ? /^tool-(.+)/.exec(type)?.[1] : undefined);
  if (name === undefined) return undefined;
  const made = call(name, logged.input ?? logged.args ?? logged.rawInput, id);
  return output === undefined ? made : [made, result(output, id)];
};
