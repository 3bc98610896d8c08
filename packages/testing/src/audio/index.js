export { audioContract } from './audioContract.js';
