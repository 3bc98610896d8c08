export { projectionContract } from './projectionContract.js';
export { reactionContract } from './reactionContract.js';
