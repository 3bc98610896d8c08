import { defineFact } from './defineFact.js';

/**
 * A step in a run's usage. Every count is a change, so a total is a plain sum. A step is negative
 * where it corrects an earlier one.
 */
export const usageFact = defineFact(
  'tidepet.usage',
  {
    model: 'model',
    inputTokens: 'number',
    outputTokens: 'number',
    cacheReadTokens: 'number',
    cacheWriteTokens: 'number',
    costUsd: 'number',
  },
  {
    /** Of the four counts, those whose cost is an estimate, and those that have no cost yet. */
    estimatedTokens: 'number',
    unpricedTokens: 'number',
    /** All the input of one request. This alone is a level, and not a change. */
    contextTokens: 'number',
    /** The reply and the route that told of it, so that a resumed recorder counts it once. */
    reply: 'hash',
    route: 'hash',
  },
);
