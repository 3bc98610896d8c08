export { codecContract } from './codecContract.js';
export type { CodecContractOptions } from './codecContract.js';
