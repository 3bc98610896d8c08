export { petNameOf } from '@tidepet/machine';

/** A run whose id starts with this is a self-check, and is never shipped. */
export const PROBE_RUN_PREFIX = 'tidepet-doctor-';
