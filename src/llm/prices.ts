import type { ModelRequest, TokenCount } from './request.js';

/** OpenAI and Anthropic both charge this much more for input that they write to their cache. */
const CACHE_WRITE_FACTOR = 1.25;
export const FLEX_FACTOR = 0.5;
/** Long enough for the first requests to have left. */
const PRELOAD_AFTER_MS = 400;

/** Dollars at the standard tier, or null when no price is known. The model that `answered` sets the price if it can. */
export async function costOf(
  tokens: TokenCount,
  { model, price }: ModelRequest,
  url: string,
  answered = model,
): Promise<number | null> {
  const { input, output, cacheRead = 0, cacheWrite = 0, chargedUsd } = tokens;
  if (price) {
    const uncached = input - cacheRead + cacheWrite * (CACHE_WRITE_FACTOR - 1);
    return (uncached * price.input + cacheRead * (price.cached_input ?? price.input) + output * price.output) / 1e6;
  }
  if (chargedUsd !== undefined) return chargedUsd;

  const { calcPrice } = await priceTable();
  const usage = {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
  };
  for (const name of new Set([answered, model])) {
    const found = calcPrice(usage, name, { providerApiUrl: url }) ?? calcPrice(usage, name);
    if (found) return found.total_price;
  }
  return null;
}

function priceTable(): Promise<typeof import('@pydantic/genai-prices')> {
  return import('@pydantic/genai-prices');
}

/** The table is slow to load, so that is done while the first requests are away. `costOf` reports any failure. */
export function preloadPrices(): void {
  setTimeout(() => priceTable().catch(() => {}), PRELOAD_AFTER_MS).unref();
}
