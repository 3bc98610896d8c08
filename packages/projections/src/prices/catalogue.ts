import type * as GenAiPrices from '@pydantic/genai-prices';
import type { Tier } from '@tidepet/plugin-api';
import { loadLibrary, type Library } from './catalogueLibrary.js';
import { FREE_RATES, rateOf, scaledRates, type Rates } from './rates.js';

type Entry = GenAiPrices.PriceCalculation;

export interface ModelQuery {
  readonly name: string;
  readonly provider?: string | undefined;
  readonly tier?: Tier | undefined;
  /** By default, now. */
  readonly atEpochMs?: number | undefined;
}

export interface Listing {
  /** The model's public id, which is the same whoever hosts it. */
  readonly id: string;
  /** Undefined if the catalogue has no price for it at this tier. */
  readonly rates: Rates | undefined;
  /** The rates hold for the whole of such a period, counted from the epoch. */
  readonly periodMs: number;
}

/** A context's size, Vertex's version or OpenRouter's routing: `[1m]`, `@default`, `:nitro`. */
const SUFFIX = /\[\w*\]$|(?<=.)@[\w-]+$|:[a-z]+$|-latest$/;
/** Bedrock's region and maker, such as `us.anthropic.`. */
const BEDROCK_PREFIX = /^(?:[a-z-]+\.){1,2}(?=[a-z])/;
const BEDROCK_VERSION = /-v\d(?::\d)?$/;
const DATE = /-(?:20\d\d-?\d\d-?\d\d|\d\d-\d\d)$/;
/** It lists most hosted models, each as `maker/model`. */
const GATEWAY = 'openrouter';

const DAY_MS = 86_400_000;
const HALF_HOUR_MS = 1_800_000;

/** Some prices change on a date, and some depend on the time of day and change on the half hour. */
function periodMsOf({ prices }: GenAiPrices.ModelInfo): number {
  if (!Array.isArray(prices)) return Infinity;
  const isDaily = prices.some(({ constraint }) => constraint?.type === 'time_of_date');
  return isDaily ? HALF_HOUR_MS : DAY_MS;
}

function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** The list prices of genai-prices, by any of the names that agents and hosts give a model. */
export class Catalogue {
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
  }

  /** The catalogue's id for a provider, if it knows it. */
  providerId(provider: string | undefined): string | undefined {
    return provider ? this.#library.findProvider({ providerId: provider })?.id : undefined;
  }

  modelsOf(providerId: string): readonly GenAiPrices.ModelInfo[] {
    return this.#library.findProvider({ providerId })?.models ?? [];
  }

  find(query: ModelQuery): Listing | undefined {
    const name = query.name.toLowerCase().trim();
    const plainName = name.replace(SUFFIX, '').replace(SUFFIX, '');
    const atMaker = this.#atMaker(name, query) ?? this.#atMaker(plainName, query);
    const entry =
      this.#atHost(name, query) ??
      this.#atHost(plainName, query) ??
      atMaker ??
      this.#atGateway(lastPart(plainName), query);
    if (entry === undefined) return undefined;
    const id = atMaker?.model.id ?? lastPart(entry.model.id);
    const tier = /claude.*-fast$/.test(plainName) ? 'fast' : query.tier;
    return { id, rates: this.#ratesAt(tier, entry, id), periodMs: periodMsOf(entry.model) };
  }

  #entry(name: string, providerId?: string, atEpochMs?: number): Entry | undefined {
    const options = {
      ...(providerId !== undefined && { providerId }),
      ...(atEpochMs !== undefined && { timestamp: new Date(atEpochMs) }),
    };
    return this.#library.calcPrice({}, name, options) ?? undefined;
  }

  #atMaker(name: string, { atEpochMs }: ModelQuery): Entry | undefined {
    const unhosted = lastPart(name).replace(BEDROCK_PREFIX, '');
    const names = new Set([name, unhosted]);
    if (unhosted !== lastPart(name)) names.add(unhosted.replace(BEDROCK_VERSION, ''));
    return [...names].map((each) => this.#entry(each, undefined, atEpochMs)).find(Boolean);
  }

  /** The host is the one that the name itself shows, or else the one that the agent names. */
  #atHost(name: string, { provider, atEpochMs }: ModelQuery): Entry | undefined {
    const [prefix, ...rest] = name.split('/');
    const tries: [name: string, provider: string | undefined][] = [
      [lastPart(name), BEDROCK_PREFIX.test(lastPart(name)) ? 'aws' : undefined],
      [name, provider],
      [name, rest.length > 0 ? GATEWAY : undefined],
      [rest.join('/'), rest.length > 0 ? prefix : undefined],
    ];
    return (
      tries.map(([each, host]) => host && this.#entry(each, host, atEpochMs)).find(Boolean) ||
      undefined
    );
  }

  /** For a maker that the catalogue has no list of, such as Qwen's. */
  #atGateway(name: string, { atEpochMs }: ModelQuery): Entry | undefined {
    const undated = name.replace(DATE, '');
    const snapshots = this.modelsOf(GATEWAY).filter(
      ({ id }) => lastPart(id).replace(DATE, '') === undated,
    );
    const named = (wanted: string): GenAiPrices.ModelInfo | undefined =>
      snapshots.find(({ id }) => lastPart(id).replaceAll('-', '') === wanted.replaceAll('-', ''));
    // Some are listed only under a date.
    const listed = named(name) ?? named(undated) ?? snapshots[0];
    return listed && this.#entry(listed.id, GATEWAY, atEpochMs);
  }

  #ratesAt(tier: Tier | undefined, entry: Entry, id: string): Rates | undefined {
    const { model, model_price: rates } = entry;
    if (Object.keys(rates).length === 0) return FREE_RATES;
    if (rates.input_mtok === undefined) return undefined;
    if (tier === undefined || model.id.endsWith('-fast')) return rates;
    // A variant's date is when the catalogue first checked it, and not when the tier began.
    const variant = model.price_variants
      ?.filter(({ when }) => (when.service_tier ?? when.processing) === tier)
      .at(-1);
    if (variant !== undefined) return { ...rates, ...variant.prices };
    return tier === 'fast' && id.startsWith('claude') ? this.#fastClaudeRates(id, rates) : rates;
  }

  /** Claude's fast mode multiplies every rate, and only the gateway's list says by how much. */
  #fastClaudeRates(id: string, rates: Rates): Rates | undefined {
    const name = `anthropic/${id.replace(/(\d)-(\d)/, '$1.$2')}`;
    const fast = this.#entry(`${name}-fast`, GATEWAY);
    if (!fast?.model.id.endsWith('-fast')) return undefined;
    const fastRate = rateOf(fast.model_price.input_mtok);
    const usualRate = rateOf(this.#entry(name, GATEWAY)?.model_price.input_mtok);
    return fastRate && usualRate ? scaledRates(rates, fastRate / usualRate) : undefined;
  }
}

let loaded: Catalogue | undefined;

/**
 * It is a megabyte, so it is loaded only once there is a reply to price. It makes no request.
 * Undefined if it cannot be loaded, as in a page that has gone offline.
 */
export async function loadCatalogue(): Promise<Catalogue | undefined> {
  const library = await loadLibrary();
  return library && (loaded ??= new Catalogue(library));
}
