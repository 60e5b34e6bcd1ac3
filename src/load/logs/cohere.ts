import { fieldsOf, type LogFormat, result, turn } from './piece.js';

/** The chat history of Cohere's version 1. Version 2 has OpenAI's form. */
export const cohere: LogFormat = (logged) => {
  const results = logged.tool_results ?? logged.toolResults;
  if (logged.role === 'TOOL' && Array.isArray(results)) return results.map((each) => result(fieldsOf(each).outputs));
  if (typeof logged.role !== 'string' || typeof logged.message !== 'string' || 'content' in logged) return undefined;
  return { ...turn(logged.role, logged.message), calls: logged.tool_calls ?? logged.toolCalls };
};
