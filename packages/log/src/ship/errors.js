import { PetError } from '@tidepet/core';
const NEW_NAME = 'Ship it under a name that is not taken.';
const CATALOGUE = {
    'ship-other-log': ['The target holds another log.', NEW_NAME],
    'ship-diverged': ['The target holds frames that this log does not.', NEW_NAME],
    'ship-gap': ['This log was trimmed past the end of the target.', NEW_NAME],
    'ship-failed': ['The log could not be shipped.', 'Finish with `tidepet push LOG URL`.'],
};
export function shipError(code, check, place, cause) {
    const [message, remedy] = CATALOGUE[code];
    return new PetError({ code, message, remedy, check, place, cause });
}
/** A store's own message may quote an address with a password, so it is kept only as the cause. */
export function asProblem(error) {
    if (error instanceof PetError)
        return error;
    return shipError('ship-failed', 'A store failed unexpectedly.', undefined, error);
}
/** True if trying again cannot help. */
export function isRefusal({ code }) {
    return ['ship-other-log', 'ship-diverged', 'ship-gap', 'invalid-log-name'].includes(code);
}
