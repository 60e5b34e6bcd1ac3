import type { Fields } from '../core/values.js';
import { type Completion, partsOf } from './protocols/protocol.js';
import type { ModelRequest, TokenCount } from './request.js';

/** The mean for English prose. */
const BYTES_A_TOKEN = 4.4;
const USUAL_OUTPUT_TOKENS = 300;
/** No model's window is smaller, so a lower count is a server that does not really count. */
const SMALLEST_WINDOW = 511;
const OLLAMA_DEFAULT_WINDOW = 4096;
/** How far a real count may fall below our guess at it. */
const MARGIN = 0.8;

function textsOf(messages: readonly Fields[]): string[] {
  return messages.flatMap(({ content }) => partsOf(content).map(({ text }) => String(text ?? '')));
}

/** A guess from the length, since each provider has its own tokenizer. */
export function tokensIn(messages: readonly Fields[]): number {
  return textsOf(messages).reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) / BYTES_A_TOKEN;
}

export function estimateTokens({ messages, params, preferences, expectedOutputTokens }: ModelRequest): TokenCount {
  const format = preferences?.format;
  const schema = typeof format === 'object' ? (format.short ?? format.schema) : params?.response_format;
  const input = tokensIn([...messages, { content: JSON.stringify([params?.tools, schema]) }]);
  return { input: Math.ceil(input), output: expectedOutputTokens ?? USUAL_OUTPUT_TOKENS };
}

/** About the fewest tokens that any tokenizer needs: one for each word, short number or pair of ideographs. */
function fewestTokens(text: string): number {
  const pieces = text.match(/[\u3040-\u9fff\uac00-\ud7af]{1,2}|\d{1,3}|[\p{L}\p{M}]{1,12}/gu)?.length ?? 0;
  return Math.min(pieces, Buffer.byteLength(text) / 5);
}

/** Whether the server read only part of the prompt. Its token count is the only sign that it gives. */
export function wasCut({ messages }: ModelRequest, { tokens, fromOllama }: Completion): boolean | 'perhaps' {
  const read = tokens?.input ?? 0;
  const likely = tokensIn(messages);
  if (read < (fromOllama ? 1 : SMALLEST_WINDOW)) return false;
  const window = 2 ** Math.round(Math.log2(read));
  const fillsWindow = window >= 2048 && (read === window || read === window - 1);
  if (read < likely && read < (fillsWindow && !fromOllama ? 1 : MARGIN) * fewestTokens(textsOf(messages).join('\n'))) {
    return true;
  }
  // Ollama cuts a prompt to half its window and a few tokens more. Its older versions filled the window.
  const halved = window >= 1024 && read > window && read <= window + 3;
  const filled = fillsWindow && (window >= OLLAMA_DEFAULT_WINDOW || read < MARGIN * likely);
  return (halved || filled) && (fromOllama || read < MARGIN * likely) ? 'perhaps' : false;
}
