import type { ModelRequest, TokenCount } from './request.js';

/** OpenAI and Anthropic both charge this much more for input that they write to their cache. */
const CACHE_WRITE_FACTOR = 1.25;
const HOUR_CACHE_WRITE_FACTOR = 2;
export const FLEX_FACTOR = 0.5;
/** Long enough for the first requests to have left. */
const PRELOAD_AFTER_MS = 400;

/** Dollars before any discount for the flex tier, or null when no price is known. The model that `answered` sets the price if it can. */
export async function costOf(
  tokens: TokenCount,
  { model, price, params }: ModelRequest,
  url: string,
  answered = model,
): Promise<number | null> {
  const { input, output, cacheRead = 0, cacheWrite = 0, cacheWriteHour = 0, chargedUsd } = tokens;
  if (price) {
    const written = (cacheWrite - cacheWriteHour) * CACHE_WRITE_FACTOR + cacheWriteHour * HOUR_CACHE_WRITE_FACTOR;
    const uncached = input - cacheRead - cacheWrite + written;
    return (uncached * price.input + cacheRead * (price.cached_input ?? price.input) + output * price.output) / 1e6;
  }
  if (chargedUsd !== undefined) return chargedUsd;

  const { calcPrice } = await priceTable();
  const usage = {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
    cache_write_1h_tokens: cacheWriteHour,
  };
  // A provider may serve a request on a lower tier than it asked for, and then says so.
  const tier = String(tokens.tier ?? params?.service_tier);
  const priceContext = { service_tier: tier === 'flex' ? 'default' : tier };
  for (const name of new Set([answered, model])) {
    const found =
      calcPrice(usage, name, { priceContext, providerApiUrl: url }) ?? calcPrice(usage, name, { priceContext });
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
