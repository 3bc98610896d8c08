import type { Tokens } from '@tidepet/plugin-api';

/** A count or a cost. OTLP gives its integers as text. */
export function amountOf(value: unknown): number | undefined {
  const amount = typeof value === 'string' && value !== '' ? Number(value) : value;
  const isAmount = typeof amount === 'number' && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER;
  return isAmount ? amount : undefined;
}

export type GivenCounts = Readonly<
  Partial<Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', unknown>>
>;

/** For a format whose input leaves out the cached tokens. */
export function tokensOf(counts: GivenCounts): Tokens {
  return {
    inputTokens: amountOf(counts.input) ?? 0,
    outputTokens: amountOf(counts.output) ?? 0,
    cacheReadTokens: amountOf(counts.cacheRead) ?? 0,
    cacheWriteTokens: amountOf(counts.cacheWrite) ?? 0,
  };
}

/** For a format whose input includes them. One that is smaller than they are cannot have. */
export function tokensOfWholeInput(counts: GivenCounts): Tokens {
  const tokens = tokensOf(counts);
  const inputTokens = tokens.inputTokens - tokens.cacheReadTokens - tokens.cacheWriteTokens;
  return inputTokens < 0 ? tokens : { ...tokens, inputTokens };
}

/** What a running total has grown by. One that has shrunk was begun again. */
export function growthOf(total: Tokens, before: Partial<Tokens> = {}): Tokens {
  const growth = {
    inputTokens: total.inputTokens - (before.inputTokens ?? 0),
    outputTokens: total.outputTokens - (before.outputTokens ?? 0),
    cacheReadTokens: total.cacheReadTokens - (before.cacheReadTokens ?? 0),
    cacheWriteTokens: total.cacheWriteTokens - (before.cacheWriteTokens ?? 0),
  };
  return Object.values(growth).some((count) => count < 0) ? total : growth;
}
