import { asText } from '../../core/text.js';
import { isFields } from '../../core/values.js';
import { attachment, call, fieldsOf, group, type LogFormat, result, THINKING, text, turn, typeOf } from './piece.js';

const MESSAGE = /^(human|ai|system|tool|function|chat)(message(chunk)?)?$/i;

/** LangChain's and LangGraph's messages, however they were serialised. Ragas gives its own the same keys. */
export const langchain: LogFormat = (logged) => {
  if (logged.lc && Array.isArray(logged.id)) return group({ ...fieldsOf(logged.kwargs), type: logged.id.at(-1) });
  const type = typeOf(logged);
  if (/^(invalid_tool_call|(server_)?tool_call_chunk)$/.test(type)) return call(logged.name, logged.args, logged.id);
  if (type === 'server_tool_result') return result(logged.output, logged.tool_call_id);
  if (type === 'text-plain') return attachment(logged);
  if (type === 'non_standard') return group(logged.value);
  const kind = MESSAGE.exec(type)?.[1];
  if (kind && isFields(logged.data)) return group({ ...logged.data, type });
  if (!kind || !('content' in logged)) return undefined;
  // The provider's own form of the calls is kept beside the parsed one.
  const parsed = [logged.tool_calls ?? [], logged.invalid_tool_calls ?? []].flat();
  const raw = fieldsOf(logged.additional_kwargs);
  const calls = parsed.length > 0 ? parsed : (raw.tool_calls ?? raw.function_call);
  return { ...turn(String(logged.role ?? kind), logged.content), calls, callId: logged.tool_call_id };
};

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

/** Pydantic AI's requests and responses. */
export const pydantic: LogFormat = (logged) => {
  const { kind, content, tool_call_id: id } = logged;
  const part = String(logged.part_kind);
  if (kind === 'request' && logged.parts) return group(logged.parts);
  if (kind === 'response' && logged.parts) return turn('assistant', logged.parts);
  if (/^(binary|uploaded-file|structured-content)$|-url$/.test(String(kind)) || part === 'file')
    return attachment(logged);
  if (kind === 'cache-point') return [];
  if (part === 'speech') return turn(String(logged.speaker), logged.transcript);
  if (part === 'system-prompt' || part === 'user-prompt') return turn(part.replace('-prompt', ''), content);
  if (part.endsWith('tool-call')) return call(logged.tool_name, logged.args, id);
  // A retry prompt is the framework's complaint about a call or an output, and not the user's words.
  if (part.endsWith('tool-return') || part.startsWith('retry-')) return result(content, id);
  if (/^(instruction|capability|compaction)|-delta$/.test(part)) return [];
  if (part === 'thinking') return THINKING;
  return part === 'text' || kind === 'text-content' ? text(content) : undefined;
};

export const llamaindex: LogFormat = (logged) => {
  const { role, blocks, block_type: type } = logged;
  if (typeof role === 'string' && Array.isArray(blocks)) {
    const { tool_calls: calls, tool_call_id: callId } = fieldsOf(logged.additional_kwargs);
    return { ...turn(role, blocks), calls, callId };
  }
  if (type === 'tool_call') return call(logged.tool_name, logged.tool_kwargs, logged.tool_call_id);
  if (type === 'citable' || type === 'citation') return group(logged.content ?? logged.cited_content);
  if (type === 'cache') return [];
  if (type === 'thinking') return THINKING;
  return /^(image|audio|video|document)$/.test(String(type)) ? attachment(logged) : undefined;
};

/** AutoGen's AgentChat messages and events, and its model clients' messages. The speaker is the `source`. */
export const autogen: LogFormat = (logged) => {
  const { source, content } = logged;
  const type = typeOf(logged);
  if (/^(ToolCallExecutionEvent|FunctionExecutionResultMessage)$/.test(type) && Array.isArray(content))
    return content.map(fieldsOf).map((each) => result(each.content, each.call_id));
  if (typeof source !== 'string') return undefined;
  if (type === 'ThoughtEvent') return THINKING;
  if (/^(SelectSpeaker|MemoryQuery|UserInputRequested|ModelClientStreamingChunk)Event$/.test(type)) return [];
  if (/^(ToolCallRequestEvent|AssistantMessage)$/.test(type) && Array.isArray(content))
    return { ...turn('assistant'), calls: content };
  if (type === 'CodeGenerationEvent') return call('code_execution', { code_blocks: logged.code_blocks });
  if (type === 'CodeExecutionEvent') return result(logged.result);
  const role = source === 'user' || type === 'UserMessage' ? 'user' : 'assistant';
  if (type.startsWith('StructuredMessage')) return turn(role, asText(content));
  return /^(Text|MultiModal|ToolCallSummary|Handoff|Stop|User|Assistant)Message$/.test(type)
    ? turn(role, content)
    : undefined;
};
