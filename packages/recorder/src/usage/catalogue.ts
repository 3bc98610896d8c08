import type { calcPrice, ModelPrice } from '@pydantic/genai-prices';

export interface CatalogueModel {
  readonly id: string;
  readonly prices: ModelPrice;
  /** They depend on the date, or on the time of day. */
  readonly hasChangingPrices: boolean;
}

/** Finds a model by an agent's name for it, with the prices that held at that time. */
export type Catalogue = (name: string, atEpochMs: number | undefined) => CatalogueModel | undefined;

/** What gateways and clouds put before a model's name, such as `openai/` or `us.anthropic.`. */
const HOST_PREFIX = /^.*(?:\/|anthropic\.)/;

function catalogueOf(lookUp: typeof calcPrice): Catalogue {
  return (name, atEpochMs) => {
    const options = atEpochMs === undefined ? {} : { timestamp: new Date(atEpochMs) };
    const found = lookUp({}, name, options) ?? lookUp({}, name.replace(HOST_PREFIX, ''), options);
    if (!found) return undefined;
    const { id, prices } = found.model;
    return { id, prices: found.model_price, hasChangingPrices: Array.isArray(prices) };
  };
}

/** It is a megabyte, so it is loaded only once a run reports usage. It makes no request. */
export async function loadCatalogue(): Promise<Catalogue> {
  const { calcPrice } = await import('@pydantic/genai-prices');
  return catalogueOf(calcPrice);
}
