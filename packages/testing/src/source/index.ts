export { sourceContract } from './sourceContract.js';
export type { SourceSample } from './sourceContract.js';
