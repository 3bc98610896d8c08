export { PHASES, type Phase } from '@tidepet/dots';
