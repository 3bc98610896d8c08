import type { calcPrice, ConditionalPrice, ModelPrice } from '@pydantic/genai-prices';

export interface CatalogueModel {
  readonly id: string;
  readonly prices: ModelPrice;
  /** They hold for the whole of such a period, counted from the epoch. */
  readonly periodMs: number;
}

/** Finds a model by an agent's name for it, with the prices that held at that time. */
export type Catalogue = (name: string, atEpochMs: number | undefined) => CatalogueModel | undefined;

/** What gateways and clouds put before a model's name, such as `openai/` or `us.anthropic.`. */
const HOST_PREFIX = /^.*(?:\/|anthropic\.)/;

const DAY_MS = 86_400_000;
const HALF_HOUR_MS = 1_800_000;

/** Some prices change on a date, and some depend on the time of day and change on the half hour. */
function periodMsOf(prices: ModelPrice | ConditionalPrice[]): number {
  if (!Array.isArray(prices)) return Infinity;
  const isDaily = prices.some(({ constraint }) => constraint?.type === 'time_of_date');
  return isDaily ? HALF_HOUR_MS : DAY_MS;
}

function catalogueOf(lookUp: typeof calcPrice): Catalogue {
  return (name, atEpochMs) => {
    const options = atEpochMs === undefined ? {} : { timestamp: new Date(atEpochMs) };
    const found = lookUp({}, name, options) ?? lookUp({}, name.replace(HOST_PREFIX, ''), options);
    if (!found) return undefined;
    const { id, prices } = found.model;
    return { id, prices: found.model_price, periodMs: periodMsOf(prices) };
  };
}

/** It is a megabyte, so it is loaded only once a run reports usage. It makes no request. */
export async function loadCatalogue(): Promise<Catalogue> {
  const { calcPrice } = await import('@pydantic/genai-prices');
  return catalogueOf(calcPrice);
}
