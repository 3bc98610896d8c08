export { createGifRenderer } from './gif.js';
export { renderPng } from './png.js';
export { renderFormSheet } from './sheet.js';
export { renderSvg } from './svg.js';
