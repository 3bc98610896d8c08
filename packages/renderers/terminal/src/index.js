export { plugin } from './plugin.js';
export { drawScreen } from './screen.js';
