import type { ModelPrice } from '@pydantic/genai-prices';
import type { ModelPrices, Tokens, UsageOptions } from '@tidepet/plugin-api';
import type { Catalogue, CatalogueModel } from './catalogue.js';
import { modelFamily } from './modelFamily.js';

const MAX_NAME_LENGTH = 256;
const MAX_CACHED = 256;

export interface Model {
  /** What may be stored. */
  readonly id: string;
  /** Undefined if it has no price. A long context costs more with some models. */
  costUsd(tokens: Tokens, contextTokens: number, hourCacheWriteTokens?: number): number | undefined;
}

function rateOf(price: ModelPrice[string], contextTokens: number): number | undefined {
  if (typeof price !== 'object') return price;
  return price.tiers.filter(({ start }) => contextTokens > start).at(-1)?.price ?? price.base;
}

function costUsdOf(
  prices: ModelPrice,
  tokens: Tokens,
  context: number,
  hourCacheWriteTokens = 0,
): number | undefined {
  const input = rateOf(prices.input_mtok, context);
  if (input === undefined) return undefined;
  const write = rateOf(prices.cache_write_mtok, context) ?? input;
  const hourTokens = Math.min(hourCacheWriteTokens, Math.abs(tokens.cacheWriteTokens));
  const microUsd =
    tokens.inputTokens * input +
    tokens.outputTokens * (rateOf(prices.output_mtok, context) ?? 0) +
    tokens.cacheReadTokens * (rateOf(prices.cache_read_mtok, context) ?? input) +
    (tokens.cacheWriteTokens - hourTokens) * write +
    hourTokens * (rateOf(prices.cache_write_1h_mtok, context) ?? write);
  return microUsd / 1e6;
}

function inCatalogueForm({ input, output, cacheRead, cacheWrite }: ModelPrices): ModelPrice {
  return {
    input_mtok: input,
    output_mtok: output,
    cache_read_mtok: cacheRead,
    cache_write_mtok: cacheWrite,
  };
}

/** Names and prices models: by the user's table, else by the catalogue. */
export class PriceList {
  readonly #table: ReadonlyMap<string, ModelPrices>;
  readonly #catalogue: Catalogue | undefined;
  readonly #found = new Map<string, { atMs: number; model: CatalogueModel | undefined }>();

  constructor(table: UsageOptions['prices'], catalogue: Catalogue | undefined) {
    this.#table = new Map(Object.entries(table ?? {}));
    this.#catalogue = catalogue;
  }

  model(givenName: string | undefined, atEpochMs: number | undefined): Model {
    const name = givenName?.slice(0, MAX_NAME_LENGTH) ?? '';
    const listed = this.#find(name, atEpochMs);
    const id = listed?.id ?? modelFamily(name);
    const own = this.#table.get(name) ?? this.#table.get(id);
    const prices = own === undefined ? (listed?.prices ?? {}) : inCatalogueForm(own);
    return { id, costUsd: (...args) => costUsdOf(prices, ...args) };
  }

  #find(name: string, atEpochMs: number | undefined): CatalogueModel | undefined {
    const atMs = atEpochMs ?? 0;
    const key = `${atEpochMs === undefined ? 'now' : 'then'} ${name}`;
    const known = this.#found.get(key);
    const periodMs = known?.model?.periodMs ?? Infinity;
    if (known && Math.floor(known.atMs / periodMs) === Math.floor(atMs / periodMs))
      return known.model;
    if (this.#found.size >= MAX_CACHED) this.#found.clear();
    const model = this.#catalogue?.(name, atEpochMs);
    this.#found.set(key, { atMs, model });
    return model;
  }
}
