import { parseJson } from '../../core/json.js';
import { type LogFormat, result, turn } from './piece.js';

/** The form of many public conversation data sets. */
export const sharegpt: LogFormat = ({ from, value }) => {
  if (typeof from !== 'string' || typeof value !== 'string') return undefined;
  if (from === 'function_call') return { ...turn('assistant'), calls: parseJson(value) ?? {} };
  return from === 'observation' ? result(value) : turn(from, value);
};
