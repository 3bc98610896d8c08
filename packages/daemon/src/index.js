export { startDaemon } from './startDaemon.js';
