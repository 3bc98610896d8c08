export { audioContract, type AudioSubject } from './audioContract.js';
