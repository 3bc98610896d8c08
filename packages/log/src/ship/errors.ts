import { PetError } from '@tidepet/core';
import { logError } from '../errors.js';

/** A store's own message may quote an address with a password, so it is kept only as the cause. */
export function asProblem(error: unknown): PetError {
  if (error instanceof PetError) return error;
  return logError('ship-failed', 'A store failed unexpectedly.', undefined, error);
}

/** True if trying again cannot help. */
export function isRefusal({ code }: PetError): boolean {
  return ['ship-other-log', 'ship-diverged', 'ship-gap', 'invalid-log-name'].includes(code);
}
