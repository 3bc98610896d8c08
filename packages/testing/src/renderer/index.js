export { rendererContract } from './rendererContract.js';
export { sampleScene } from './sampleScene.js';
