export { audioContract } from './audioContract.js';
export type { AudioSubject } from './audioContract.js';
