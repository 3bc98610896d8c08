export { atDisplayRate } from './atDisplayRate.js';
export { createCanvasRenderer } from './canvasRenderer.js';
