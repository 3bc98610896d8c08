export { createGifRenderer, type GifOptions } from './gif.js';
export type { ImageOptions, ImageScene } from './options.js';
export { renderPng } from './png.js';
export { renderFormSheet } from './sheet.js';
export { renderSvg } from './svg.js';
