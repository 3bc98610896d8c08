import { PetError } from '@tidepet/core';
import { describeSystemError } from '@tidepet/node/internal';
export { describeSystemError, systemCodeOf } from '@tidepet/node/internal';
export function writeFailure(error, file) {
    if (error instanceof PetError)
        return error;
    return new PetError({
        code: 'write-failed',
        message: 'The output cannot be written.',
        place: { file },
        check: describeSystemError(error),
        remedy: 'Choose another place, or make room there.',
        cause: error,
    });
}
