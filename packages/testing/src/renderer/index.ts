export { rendererContract } from './rendererContract.js';
export type { RendererSubject } from './rendererContract.js';
export { sampleScene } from './sampleScene.js';
