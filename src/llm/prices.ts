import type { Price } from '../model/llm-schema.js';
import type { TokenCount } from './completion.js';

let table: ReturnType<typeof priceTable> | undefined;

/** Dollars, or null when no price is known. The first of `models` that the table lists sets the price. */
export async function costOf(tokens: TokenCount, models: string[], url: string, price?: Price): Promise<number | null> {
  const { input, output, cacheRead = 0, cacheWrite = 0, chargedUsd } = tokens;
  if (price) {
    const cached = cacheRead * (price.cached_input ?? price.input);
    return ((input - cacheRead) * price.input + cached + output * price.output) / 1e6;
  }
  if (chargedUsd !== undefined) return chargedUsd;

  const { calcPrice } = await priceTable();
  const usage = {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
  };
  for (const model of models) {
    const found = calcPrice(usage, model, { providerApiUrl: url }) ?? calcPrice(usage, model);
    if (found) return found.total_price;
  }
  return null;
}

function priceTable(): Promise<typeof import('@pydantic/genai-prices')> {
  table ??= import('@pydantic/genai-prices');
  return table;
}

/** The table is slow to load, so that is done while the first requests are away. `costOf` reports any failure. */
export function preloadPrices(): void {
  setTimeout(() => priceTable().catch(() => {}), 400).unref();
}
