export { codecContract } from './codecContract.js';
