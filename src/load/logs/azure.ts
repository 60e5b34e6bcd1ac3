import { type LogFormat, result } from './piece.js';

/** Azure AI Evaluation's agent messages. Their calls and text are in forms that plain.ts reads. */
export const azure: LogFormat = (logged) =>
  logged.type === 'tool_result' ? result(logged.tool_result ?? logged.content, logged.tool_call_id) : undefined;
