export { atDisplayRate } from './atDisplayRate.js';
export type { DrawBetweenTicks } from './atDisplayRate.js';
export { createCanvasRenderer } from './canvasRenderer.js';
export type { CanvasLook, CanvasOptions, CanvasRenderer, CanvasScene } from './canvasRenderer.js';
