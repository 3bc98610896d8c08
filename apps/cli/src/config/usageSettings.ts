import * as v from 'valibot';

const NOT_PRICES =
  'prices must give each model its input and output, and may give cacheRead and cacheWrite, in dollars for a million tokens.';
const PRICE = v.pipe(v.number(NOT_PRICES), v.finite(NOT_PRICES), v.minValue(0, NOT_PRICES));
const MODEL_PRICES = v.strictObject(
  { input: PRICE, output: PRICE, cacheRead: v.optional(PRICE), cacheWrite: v.optional(PRICE) },
  NOT_PRICES,
);

export const USAGE_SETTINGS = {
  usage: v.optional(v.boolean('usage must be true or false.')),
  prices: v.optional(v.record(v.string(), MODEL_PRICES, NOT_PRICES)),
};
