import type { PetError } from '@tidepet/core';
import type { PetStatus } from '@tidepet/projections';

export function unreadableStatus(name: string, { message }: PetError): PetStatus {
  return {
    name,
    state: 'unreadable',
    caption: message,
    channel: null,
    format: 'unknown',
    labels: {},
    startedAtEpochMs: null,
    lastActiveEpochMs: null,
    waitingSinceEpochMs: null,
    canTouch: false,
    phase: 'unknown',
    phaseSinceEpochMs: null,
    errors: null,
    costUsd: null,
    assumedCostUsd: null,
  };
}

/** A log that has no birth yet, or that has just gone, is no pet and no fault. */
export function isAbsent({ code }: PetError): boolean {
  return code === 'log-empty' || code === 'log-not-found';
}

/** The log was deleted while it was open. */
export function hasVanished({ code }: PetError): boolean {
  return code === 'log-vanished';
}
