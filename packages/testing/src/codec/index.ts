export { codecContract, type CodecContractOptions } from './codecContract.js';
