export { rendererContract, type RendererSubject } from './rendererContract.js';
export { sampleScene } from './sampleScene.js';
