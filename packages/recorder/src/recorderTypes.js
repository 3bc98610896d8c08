/** Open work ends as `unknown` after this long, unless it waits for a person. */
export const WORK_TIMEOUT_MS = 30 * 60000;
export const WAIT_TIMEOUT_MS = 8 * 3600000;
/** Past this, the oldest open work ends as `unknown`. */
export const MAX_OPEN_SPANS = 1024;
