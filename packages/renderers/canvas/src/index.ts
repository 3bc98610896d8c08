export { atDisplayRate } from './atDisplayRate.js';
export { createCanvasRenderer, type CanvasOptions, type CanvasRenderer } from './canvasRenderer.js';
export { loadSprites } from './paintSprites.js';
