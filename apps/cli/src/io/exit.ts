import { PetError } from '@tidepet/core';

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
/** A guard stopped the command. `timeout` gives the same code. */
export const EXIT_STOPPED = 124;

/** The command line itself is wrong, so the command exits 2. */
export class UsageError extends PetError {
  constructor(message: string, remedy: string) {
    super({ code: 'bad-usage', message, remedy });
  }
}
