// The forms in which traces and data sets record a conversation.
import { parseJson } from '../../core/json.js';
import { isFields, valueAt } from '../../core/values.js';
import { call, fieldsOf, group, type LogFormat, result, text, turn, typeOf } from './piece.js';

/** The GenAI conventions' parts, and a span's attributes. OpenLLMetry's spans have `prompt` and `completion`. */
export const opentelemetry: LogFormat = (logged) => {
  const type = typeOf(logged);
  if (type === 'text') return text(logged.content);
  if (type === 'server_tool_call' && logged.server_tool_call)
    return call(logged.name, logged.server_tool_call, logged.id);
  if (type.endsWith('tool_call_response')) return result(logged.response ?? logged.result ?? logged[type], logged.id);
  if (!isFields(logged.gen_ai)) return undefined;
  const { tool, system_instructions, input, output, prompt, completion } = logged.gen_ai;
  // A model's span has `gen_ai.tool.definitions`, which lists what it might call.
  if (isFields(tool) && (tool.name ?? tool.call))
    return call(tool.name, valueAt(tool, ['call', 'arguments']), valueAt(tool, ['call', 'id']));
  // Attributes cannot nest, so exporters write these as JSON text.
  const [system, ...messages] = [system_instructions, fieldsOf(input).messages, fieldsOf(output).messages].map(
    (written) => parseJson(written) ?? written,
  );
  const all = [prompt, completion, ...messages];
  return all.some(Boolean) ? [...(system ? [turn('system', system)] : []), group(all)] : undefined;
};

/** OpenInference wraps each message and part in a key that names it. Ollama's and Cohere's replies do the same. */
export const openinference: LogFormat = (logged) => {
  const { llm, message, message_content } = logged;
  if ('role' in logged) return undefined;
  if (isFields(llm) && (llm.input_messages ?? llm.output_messages))
    return group(llm.input_messages, llm.output_messages);
  const inner = message ?? message_content;
  if (!isFields(inner)) return undefined;
  const { function_call_name: name, function_call_arguments_json: given } = inner;
  return group(name ? { ...inner, function_call: { name, arguments: given } } : inner);
};

/** The form of many public conversation data sets. */
export const sharegpt: LogFormat = ({ from, value }) => {
  if (typeof from !== 'string' || typeof value !== 'string') return undefined;
  if (from === 'function_call') return { ...turn('assistant'), calls: parseJson(value) ?? {} };
  return from === 'observation' ? result(value) : turn(from, value);
};
