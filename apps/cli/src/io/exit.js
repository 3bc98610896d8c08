import { PetError } from '@tidepet/core';
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
/** The command line itself is wrong, so the command exits 2. */
export class UsageError extends PetError {
    constructor(message, remedy) {
        super({ code: 'bad-usage', message, remedy });
    }
}
