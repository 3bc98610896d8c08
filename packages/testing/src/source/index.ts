export { sourceContract, type SourceSample } from './sourceContract.js';
