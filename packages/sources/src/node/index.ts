export { readInputFile } from '@tidepet/intake/node';
