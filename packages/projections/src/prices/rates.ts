import type { ModelPrice } from '@pydantic/genai-prices';
import type { ModelPrices, Tokens } from '@tidepet/plugin-api';

/** Dollars for a million tokens of each kind, in the catalogue's form. */
export type Rates = ModelPrice;

export const FREE_RATES: Rates = { input_mtok: 0 };

/** A long context costs more with some models. */
export function rateOf(price: Rates[string], contextTokens = 0): number | undefined {
  if (typeof price !== 'object') return price;
  return price.tiers.filter(({ start }) => contextTokens > start).at(-1)?.price ?? price.base;
}

export function costUsdOf(
  rates: Rates,
  tokens: Tokens,
  contextTokens = 0,
  hourCacheWriteTokens = 0,
): number {
  const input = rateOf(rates.input_mtok, contextTokens) ?? 0;
  const write = rateOf(rates.cache_write_mtok, contextTokens) ?? input;
  const hourTokens = Math.min(hourCacheWriteTokens, Math.max(0, tokens.cacheWriteTokens));
  const microUsd =
    tokens.inputTokens * input +
    tokens.outputTokens * (rateOf(rates.output_mtok, contextTokens) ?? 0) +
    tokens.cacheReadTokens * (rateOf(rates.cache_read_mtok, contextTokens) ?? input) +
    (tokens.cacheWriteTokens - hourTokens) * write +
    hourTokens * (rateOf(rates.cache_write_1h_mtok, contextTokens) ?? write);
  return microUsd / 1e6;
}

export function ratesOf({ input, output, cacheRead, cacheWrite }: ModelPrices): Rates {
  return {
    input_mtok: input,
    output_mtok: output,
    cache_read_mtok: cacheRead,
    cache_write_mtok: cacheWrite,
  };
}

/** Every rate for a short context, times a factor. */
export function scaledRates(rates: Rates, factor: number): Rates {
  const entries = Object.entries(rates);
  return Object.fromEntries(entries.map(([kind, price]) => [kind, (rateOf(price) ?? 0) * factor]));
}
