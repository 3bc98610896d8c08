import type { Breach } from '@tidepet/plugin-api';
import { assumptionText, formatDuration } from '@tidepet/projections';

/** Each is off unless it is given. */
export interface Limits {
  readonly maxTimeMs?: number | undefined;
  readonly maxSilenceMs?: number | undefined;
  readonly maxCostUsd?: number | undefined;
  /** Input, output and cached tokens together, with those of subagents. */
  readonly maxTokens?: number | undefined;
  /** Acts on the first loop that the summary would list. */
  readonly stopOnLoop?: boolean | undefined;
}

/** A limit that was seen to be passed. */
export interface Measured extends Required<Breach> {
  /** For a cost: the models whose prices were assumed. */
  readonly assumedFrom?: readonly string[];
}

export function hasLimits(limits: Limits = {}): boolean {
  return Object.values(limits).some((limit) => limit !== undefined && limit !== false);
}

/** The flags of the limits that are set, and that need the agent's tokens. */
export function usageFlags({ maxCostUsd, maxTokens }: Limits): string[] {
  return [
    ...(maxCostUsd === undefined ? [] : ['--max-cost']),
    ...(maxTokens === undefined ? [] : ['--max-tokens']),
  ];
}

/** The flags of the limits that are set, and that need the agent's work to be recorded. */
export function recordFlags(limits: Limits): string[] {
  return [...usageFlags(limits), ...(limits.stopOnLoop ? ['--stop-on-loop'] : [])];
}

function dollars(amount: number): string {
  return `$${amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 6 })}`;
}

export function describeBreach({ reason, limit, figure, assumedFrom = [] }: Measured): string {
  switch (reason) {
    case 'max-time':
      return `It ran for ${formatDuration(figure)}, and --max-time is ${formatDuration(limit)}.`;
    case 'max-silence':
      return `It was silent for ${formatDuration(figure)}, and --max-silence is ${formatDuration(limit)}.`;
    case 'max-cost': {
      const assumption = assumptionText({ assumedFrom });
      const cost = assumption ? `roughly ${dollars(figure)} ${assumption}` : dollars(figure);
      return `It cost ${cost}, and --max-cost is ${dollars(limit)}.`;
    }
    case 'max-tokens':
      return `It used ${figure.toLocaleString('en')} tokens, and --max-tokens is ${limit.toLocaleString('en')}.`;
    case 'loop':
      return `It made the same call ${figure} times, in a loop.`;
  }
}
