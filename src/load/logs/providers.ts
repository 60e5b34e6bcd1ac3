import { isFields } from '../../core/values.js';
import { attachment, call, fieldsOf, group, type LogFormat, result, THINKING, text, turn, typeOf } from './piece.js';

/** Items that nobody said, and that call nothing. */
const BOOKKEEPING =
  /^(mcp_list_tools|mcp_approval_response|compaction(_trigger)?|additional_tools|configuration_update|reasoning_deadline|current_time_reminder)$/;

/** Chat Completions' replies, the Responses API's items, and the Agents SDK's and Assistants API's spellings of them. */
export const openai: LogFormat = (logged) => {
  const type = typeOf(logged);
  const id = logged.call_id ?? logged.callId ?? logged.id;
  if (Array.isArray(logged.choices) && isFields(logged.choices[0]?.message)) return group(logged.choices[0].message);
  if (logged.object === 'response') return group(logged.output);
  if (/^(input_|output_)?text$/.test(type)) return text(fieldsOf(logged.text).value ?? logged.text);
  if (type === 'refusal') return text(logged.refusal);
  if (type === 'reasoning') return THINKING;
  if (BOOKKEEPING.test(type)) return [];
  if (type === 'program') return call(type, { code: logged.code }, id);
  if (/_call_(output|result)$|^(tool_search|program)_output$/.test(type))
    return result(logged.output ?? logged.result ?? logged.tools, id);
  if (!/_call$|^mcp_approval_request$/.test(type) || type === 'tool_call') return undefined;
  // A built-in tool has no name but its type, as in `web_search_call`.
  const name = logged.name ?? (/^function|tool_call$/.test(type) ? undefined : type.replace(/_call$/, ''));
  const { action, actions, operation, queries, code } = logged;
  const made = call(
    name,
    logged.arguments ??
      logged.input ??
      logged.args ??
      action ??
      operation ??
      (actions ? { actions } : undefined) ?? { queries, code },
    id,
  );
  const output = logged.output ?? logged.outputs ?? logged.results;
  return output == null ? made : [made, result(output, id)];
};

/** The Messages API's content blocks, and the Claude Agent SDK's events around them. */
export const anthropic: LogFormat = (logged) => {
  const type = typeOf(logged);
  if (/^(redacted_)?thinking$/.test(type)) return THINKING;
  if (/^(\w+_)?tool_use$/.test(type)) {
    const made = call(logged.name, logged.input ?? logged.arguments, logged.id);
    // Inspect has the same type for a tool that the provider ran, with its result.
    return logged.result == null ? made : [made, result(logged.result, logged.id)];
  }
  if (type.endsWith('tool_result') && 'tool_use_id' in logged) return result(logged.content, logged.tool_use_id);
  if (/^(fallback|mcp_tool_listing|tool_addition|tool_removal)$/.test(type)) return [];
  if (/^(user|assistant)$/.test(type) && logged.message) return group(logged.message);
  return /^(system|result)$/.test(type) && 'subtype' in logged ? [] : undefined;
};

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

/** Amazon Bedrock's Converse API, which Strands Agents logs too. Each block has one key, which names its kind. */
export const bedrock: LogFormat = (logged) => {
  const { toolUse, toolResult, guardContent, citationsContent } = logged;
  if ('role' in logged || 'type' in logged) return undefined;
  if (isFields(fieldsOf(logged.output).message)) return group(fieldsOf(logged.output).message);
  if (isFields(toolUse)) return call(toolUse.name, toolUse.input, toolUse.toolUseId);
  if (isFields(toolResult)) return result(toolResult.content, toolResult.toolUseId);
  if (logged.reasoningContent) return THINKING;
  if (isFields(guardContent)) return group(guardContent.text ?? guardContent);
  if (isFields(citationsContent)) return group(citationsContent.content);
  if (logged.image ?? logged.document ?? logged.video ?? logged.audio ?? logged.searchResult) return attachment(logged);
  return (logged.cachePoint ?? logged.toolAddition ?? logged.toolRemoval) ? [] : undefined;
};

/** The chat history of Cohere's version 1. Version 2 has OpenAI's form. */
export const cohere: LogFormat = (logged) => {
  const results = logged.tool_results ?? logged.toolResults;
  if (logged.role === 'TOOL' && Array.isArray(results)) return results.map((each) => result(fieldsOf(each).outputs));
  if (typeof logged.role !== 'string' || typeof logged.message !== 'string' || 'content' in logged) return undefined;
  return { ...turn(logged.role, logged.message), calls: logged.tool_calls ?? logged.toolCalls };
};

/** Azure AI Evaluation's agent messages. Their calls and text are in forms that plain.ts reads. */
export const azure: LogFormat = (logged) =>
  logged.type === 'tool_result' ? result(logged.tool_result ?? logged.content, logged.tool_call_id) : undefined;
