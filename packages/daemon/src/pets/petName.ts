export { petNameOf, PROBE_RUN_PREFIX } from '@tidepet/machine';
