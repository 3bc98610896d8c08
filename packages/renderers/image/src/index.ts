export { createGifRenderer, type GifOptions } from './gif.js';
export type { ImageOptions, ImageScene } from './options.js';
export { renderPetPack } from './petPack.js';
export { renderPixels, renderPng } from './png.js';
export { renderFormSheet } from './sheet.js';
export { renderSvg } from './svg.js';
