import { PetError } from '@tidepet/core';
import type { StopAgent } from '@tidepet/plugin-api';
import type { Limits } from './limits.js';

const CAUSES = {
  usageOff: ['The settings ask that no usage is stored.', 'Remove `usage: false` from them.'],
  noUsage: [
    'The agent has worked, and has shown no tokens so far.',
    'Let it keep its session file, or rely on --max-time.',
  ],
  unqueried: [
    "The agent's own program did not answer a query about its subagents, so they may not be counted.",
    'Put a recent release of it on PATH, or name it first in the command.',
  ],
  unrecognised: [
    "Nothing in the command's output has been recognised so far.",
    'Make the agent print JSON lines, or rely on --max-time and --max-silence.',
  ],
  unrecorded: [
    'The run is not being recorded.',
    'Cure the cause that is named above. --max-time and --max-silence still hold.',
  ],
} as const;

export type Obstacle = keyof typeof CAUSES;

export function notEnforced(flags: readonly string[], obstacle: Obstacle, log?: string): PetError {
  const [check, remedy] = CAUSES[obstacle];
  return new PetError({
    code: 'limit-not-enforced',
    message: `${new Intl.ListFormat('en-GB').format(flags)} cannot be enforced.`,
    place: log === undefined ? undefined : { log },
    check,
    remedy,
  });
}

/** Stops an agent whose tokens cannot be seen, if there is a limit on them or on their cost. */
export function stopUnseen(limits: Limits, obstacle: Obstacle, stop: StopAgent): void {
  const reason = limits.maxCostUsd === undefined ? 'max-tokens' : 'max-cost';
  const limit = limits.maxCostUsd ?? limits.maxTokens;
  if (limit === undefined) return;
  const [cause] = CAUSES[obstacle];
  stop(`Its tokens cannot be seen, so --${reason} could not hold. ${cause}`, { reason, limit });
}
