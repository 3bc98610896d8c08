import { PetError } from '@tidepet/core';
import { describeSystemError } from '@tidepet/machine';

export function writeFailure(error: unknown, file: string): PetError {
  if (error instanceof PetError) return error;
  return new PetError({
    code: 'write-failed',
    message: 'The output cannot be written.',
    place: { file },
    check: describeSystemError(error),
    remedy: 'Choose another place, or make room there.',
    cause: error,
  });
}
