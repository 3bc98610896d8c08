export { createCanvasRenderer } from './canvasRenderer.js';
export type { CanvasLook, CanvasOptions, CanvasRenderer, CanvasScene } from './canvasRenderer.js';
