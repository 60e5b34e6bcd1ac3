import { fieldsOf, type LogFormat, result, THINKING, turn, typeOf } from './piece.js';

/** AutoGen's AgentChat messages and events. The speaker is the `source`. */
export const autogen: LogFormat = (logged) => {
  const { source, content } = logged;
  const type = typeOf(logged);
  if (typeof source !== 'string') return undefined;
  if (type === 'ThoughtEvent') return THINKING;
  if (type === 'ToolCallRequestEvent') return { ...turn('assistant'), calls: content };
  if (type === 'ToolCallExecutionEvent' && Array.isArray(content))
    return content.map(fieldsOf).map((each) => result(each.content, each.call_id));
  if (!/^(Text|MultiModal|ToolCallSummary|Handoff|Stop)Message$/.test(type)) return undefined;
  return turn(source === 'user' ? 'user' : 'assistant', content);
};
