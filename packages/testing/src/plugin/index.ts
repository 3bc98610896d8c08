export { projectionContract, type ProjectionContractOptions } from './projectionContract.js';
export { reactionContract } from './reactionContract.js';
