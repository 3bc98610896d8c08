import type { Tokens } from '@tidepet/plugin-api';
import { addUsage, NO_USAGE, tokenCount, type UsageSum } from '@tidepet/projections';

export const TOKEN_NAMES = [
  'inputTokens',
  'outputTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
] as const;

export function tokensFrom(countOf: (name: keyof Tokens) => number): Tokens {
  return {
    inputTokens: countOf('inputTokens'),
    outputTokens: countOf('outputTokens'),
    cacheReadTokens: countOf('cacheReadTokens'),
    cacheWriteTokens: countOf('cacheWriteTokens'),
  };
}

export function contextOf(tokens: Tokens): number {
  return tokenCount(tokens) - tokens.outputTokens;
}

/** Tokens at the agent's own cost. */
export function reported(tokens: Tokens, costUsd: number): UsageSum {
  return addUsage(NO_USAGE, { ...tokensFrom((name) => tokens[name]), costUsd });
}

/** Tokens at a cost that was worked out here, or at none. */
export function estimated(tokens: Tokens, costUsd: number | undefined): UsageSum {
  const kind = costUsd === undefined ? 'unpricedTokens' : 'estimatedTokens';
  return { ...reported(tokens, costUsd ?? 0), [kind]: tokenCount(tokens) };
}

export function isReported(sum: UsageSum): boolean {
  return sum.estimatedTokens <= 0 && sum.unpricedTokens <= 0;
}

/** Its cost and the kind of that cost, with no tokens. */
export function costPartOf({ costUsd, estimatedTokens, unpricedTokens }: UsageSum): UsageSum {
  return { ...NO_USAGE, costUsd, estimatedTokens, unpricedTokens };
}

export function minus(left: UsageSum, right: UsageSum): UsageSum {
  return addUsage(left, right, -1);
}

export function isNothing(sum: UsageSum): boolean {
  return Object.values(sum).every((value) => value === 0);
}

/** Sums by a model's stored id. */
export class Accounts {
  readonly #sums = new Map<string, UsageSum>();

  constructor(from?: Accounts) {
    if (from !== undefined) this.#sums = new Map(from.#sums);
  }

  get models(): string[] {
    return [...this.#sums.keys()];
  }

  get total(): UsageSum {
    return [...this.#sums.values()].reduce((sum, part) => addUsage(sum, part), NO_USAGE);
  }

  of(model: string): UsageSum {
    return this.#sums.get(model) ?? NO_USAGE;
  }

  add(model: string, step: UsageSum): void {
    this.#sums.set(model, addUsage(this.of(model), step));
  }
}
