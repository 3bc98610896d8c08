export { enablePrices } from '@tidepet/projections/prices';
