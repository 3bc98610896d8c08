export { plugin } from './plugin.js';
export { drawScreen, type ScreenOptions } from './screen.js';
