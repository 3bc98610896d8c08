import { describeError, PetError } from '@tidepet/core';

export function playbackFault(error: unknown): PetError {
  if (error instanceof PetError) return error;
  const remedy = 'Run `tidepet verify` on the log.';
  const check = describeError(error);
  return new PetError({
    code: 'playback-failed',
    message: 'Playback stopped.',
    check,
    remedy,
    cause: error,
  });
}
