export { sourceContract } from './sourceContract.js';
