export { companionPlugin as default } from '@tidepet/companion';
