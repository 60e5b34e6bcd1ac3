import type { Completion, TokenCount } from './completion.js';
import type { ChatRequest } from './request.js';

const BYTES_A_TOKEN = 4.4;
const USUAL_OUTPUT_TOKENS = 300;
/** No model's window is smaller, so a lower count is a server that does not really count. */
const SMALLEST_WINDOW = 511;

function promptText({ messages }: ChatRequest): string {
  return messages
    .flatMap((message) => ('content' in message ? message.content : []))
    .map((part) => (typeof part === 'string' ? part : ((part as { text?: string } | null)?.text ?? '')))
    .join('\n');
}

/** A guess from the length, since each provider has its own tokenizer. */
export function estimateTokens(request: ChatRequest): TokenCount {
  const { tools = '', response_format: format = '' } = request.params ?? {};
  const bytes = Buffer.byteLength(promptText(request)) + JSON.stringify([tools, format]).length;
  return { input: Math.ceil(bytes / BYTES_A_TOKEN), output: request.expectedOutputTokens ?? USUAL_OUTPUT_TOKENS };
}

/** About the fewest tokens that any tokenizer needs: one for each word, short number or pair of ideographs. */
function fewestTokens(text: string): number {
  const pieces = text.match(/[\u3040-\u9fff\uac00-\ud7af]{1,2}|\d{1,3}|[\p{L}\p{M}]{1,12}/gu)?.length ?? 0;
  return Math.min(pieces, Buffer.byteLength(text) / 5);
}

/** Whether the server read only part of the prompt. Its token count is the only sign that it gives. */
export function wasCut(request: ChatRequest, { tokens, fromOllama }: Completion): boolean {
  const read = tokens?.input ?? 0;
  if (read < (fromOllama ? 1 : SMALLEST_WINDOW)) return false;
  const fewest = fewestTokens(promptText(request));
  const window = 2 ** Math.round(Math.log2(read));
  const fillsWindow = window >= 2048 && (read === window || read === window - 1);
  return fillsWindow ? fromOllama || read < fewest : read < 0.8 * fewest;
}
