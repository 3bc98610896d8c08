export type { ColourMode } from './colour.js';
export { plugin } from './plugin.js';
export { drawScreen } from './screen.js';
export type { ScreenOptions } from './screen.js';
