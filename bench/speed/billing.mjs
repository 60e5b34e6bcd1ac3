// What a run's calls would cost at OpenAI, by its published rules. Every run starts with an empty prompt cache.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

/** gpt-6-luna, in dollars per million tokens. */
const PRICE = { input: 0.1, output: 0.5 };
const [SHORTEST_CACHED, WRITE_RATE, READ_RATE] = [1024, 1.25, 0.1];

/** The prefixes that a call caches: those that it marks and, unless it opts out, its whole prompt. */
function prefixesOf({ schema, parts, explicit }) {
  let key = JSON.stringify(schema) ?? '';
  let size = countTokens(key);
  const prefixes = [];
  for (const [index, { text, prompt_cache_breakpoint }] of parts.entries()) {
    [key, size] = [`${key}\n${text}`, size + countTokens(text)];
    const cached = prompt_cache_breakpoint || (!explicit && index === parts.length - 1);
    if (cached && size >= SHORTEST_CACHED) prefixes.push({ key, size });
  }
  return { prefixes, size };
}

/** The reply's schema counts as the start of the prompt. A prefix can be read once its writer has been answered. */
export function bill(calls) {
  const readableFrom = new Map();
  let [inputTokens, billedInput, outputTokens] = [0, 0, 0];
  for (const call of calls) {
    const { prefixes, size } = prefixesOf(call);
    const read = prefixes.findLast(({ key }) => readableFrom.get(key) <= call.start)?.size ?? 0;
    const written = (prefixes.at(-1)?.size ?? 0) - read;
    for (const { key } of prefixes) if (!readableFrom.has(key)) readableFrom.set(key, call.end);
    inputTokens += size;
    billedInput += size - read - written + READ_RATE * read + WRITE_RATE * written;
    outputTokens += countTokens(call.content);
  }
  const cents = (billedInput * PRICE.input + outputTokens * PRICE.output) / 1e4;
  return { inputTokens, billedInput, billedShare: billedInput / inputTokens, outputTokens, cents };
}
