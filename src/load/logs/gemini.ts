import { isFields } from '../../core/values.js';
import { attachment, call, fieldsOf, group, type LogFormat, result, THINKING, turn } from './piece.js';

/** Gemini's and Vertex AI's parts, and the Agent Development Kit's events. The Python SDK writes them in snake case. */
export const gemini: LogFormat = (logged) => {
  if (Array.isArray(logged.candidates) && logged.candidates[0]?.content) return group(logged.candidates[0].content);
  if ('role' in logged) return undefined;
  if (isFields(logged.content) && logged.content.parts) return group(logged.content);
  // A content with no role is the user's.
  if (Array.isArray(logged.parts) && Object.keys(logged).length === 1) return turn('user', logged.parts);
  const made = logged.functionCall ?? logged.function_call;
  if (isFields(made)) return call(made.name, made.args ?? made.arguments, made.id);
  const response = logged.functionResponse ?? logged.function_response;
  if (isFields(response)) return result(response.response, response.id);
  const builtIn = fieldsOf(logged.toolCall ?? logged.tool_call);
  const tool = builtIn.toolType ?? builtIn.tool_type;
  if (tool) return call(tool, builtIn.args, builtIn.id);
  const found = logged.toolResponse ?? logged.tool_response;
  if (isFields(found)) return result(found.response, found.id);
  const code = logged.executableCode ?? logged.executable_code;
  if (code) return call('code_execution', code);
  const outcome = logged.codeExecutionResult ?? logged.code_execution_result;
  if (outcome) return result(fieldsOf(outcome).output);
  if (logged.inlineData ?? logged.inline_data ?? logged.fileData ?? logged.file_data) return attachment(logged);
  if (logged.type === 'function_result') return result(logged.result, logged.call_id);
  const signature = logged.text == null && (logged.thoughtSignature ?? logged.thought_signature);
  return logged.thought === true || logged.type === 'thought' || signature ? THINKING : undefined;
};
