import type { Tier } from '@tidepet/plugin-api';
import type { Catalogue } from './catalogue.js';
import { modelFamily, modelLine, OTHER_MODEL } from './modelName.js';
import { rateOf, type Rates } from './rates.js';

/** The providers that list their own models. */
const MAKERS = 'anthropic openai google deepseek x-ai moonshotai zhipuai minimax'.split(' ');

/** The price of a listed model, which is taken for one that has none. */
export interface AssumedPrice {
  readonly from: string;
  readonly rates: Rates;
}

interface Candidate {
  readonly name: string;
  readonly brand: string;
  readonly line: string;
  readonly generation: number;
}

function candidateOf(name: string): Candidate {
  const family = modelFamily(name);
  const brand = family.replace(/[^a-z].*/, '');
  return { name, brand, line: modelLine(name), generation: Number(/\d+/.exec(family)?.[0]) };
}

function candidatesIn(catalogue: Catalogue): Candidate[] {
  const qwen = catalogue.modelsOf('openrouter').filter(({ id }) => id.startsWith('qwen/'));
  return [...MAKERS.flatMap((maker) => catalogue.modelsOf(maker)), ...qwen]
    .filter(({ deprecated }) => deprecated !== true)
    .map(({ id }) => candidateOf(id))
    .filter(({ brand }) => brand !== OTHER_MODEL);
}

/** The catalogue keeps old models, some of them very dear, and seldom marks them as such. */
function currentOf(candidates: readonly Candidate[]): Candidate[] {
  return candidates.filter(({ brand, generation }) =>
    candidates.every((other) => other.brand !== brand || other.generation <= generation),
  );
}

function dearness({ rates }: AssumedPrice): number {
  const prices = [rates.input_mtok, rates.output_mtok, rates.cache_read_mtok];
  return prices.reduce<number>((sum, price) => sum + (rateOf(price) ?? 0), 0);
}

/** The dearest current model of the same line, else of the same brand, else of all. */
export function assumedPrice(
  catalogue: Catalogue,
  name: string,
  tier: Tier | undefined,
): AssumedPrice | undefined {
  const { brand, line } = candidateOf(name);
  const all = candidatesIn(catalogue);
  const ofBrand = all.filter((candidate) => candidate.brand === brand);
  const ofLine = ofBrand.filter((candidate) => line !== '' && candidate.line === line);
  const nearest = [ofLine, ofBrand].find((candidates) => candidates.length > 0) ?? all;
  const prices = currentOf(nearest).flatMap((candidate) => {
    const usual = catalogue.find({ name: candidate.name });
    const rates = (tier && catalogue.find({ name: candidate.name, tier })?.rates) ?? usual?.rates;
    return usual && rates ? [{ from: usual.id, rates }] : [];
  });
  return prices.sort((left, right) => dearness(right) - dearness(left))[0];
}
