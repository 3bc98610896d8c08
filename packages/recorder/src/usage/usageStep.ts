import type { FactValue } from '@tidepet/core';
import { usageFact } from '@tidepet/plugin-api';
import type { UsageSum } from '@tidepet/projections';
import type { GivenFact } from '../scrubFact.js';

/** A usage fact before it is encoded. Its ids have been through the ledger's `Hashes`. */
export interface UsageStep {
  readonly model: string;
  readonly sum: UsageSum;
  readonly atMs: number;
  readonly agentId?: string;
  readonly contextTokens?: number | undefined;
  readonly reply?: string;
  readonly route?: string;
}

/** Spelt out, since a spread that adds keys is many times slower. */
export function factOfStep(step: UsageStep): GivenFact {
  const { model, sum, atMs, agentId, contextTokens, reply, route } = step;
  const data: Record<string, FactValue | undefined> = {
    model,
    inputTokens: sum.inputTokens,
    outputTokens: sum.outputTokens,
    cacheReadTokens: sum.cacheReadTokens,
    cacheWriteTokens: sum.cacheWriteTokens,
    costUsd: sum.costUsd,
    contextTokens,
    reply,
    route,
  };
  // As `count || undefined` in the literal, these make V8 throw its compiled code away again and again.
  if (sum.estimatedTokens !== 0) data.estimatedTokens = sum.estimatedTokens;
  if (sum.unpricedTokens !== 0) data.unpricedTokens = sum.unpricedTokens;
  return { definition: usageFact, data, atMs, agentId, isModelPublic: true };
}
