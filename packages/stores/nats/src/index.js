export { createNatsStore } from './natsStore.js';
export { plugin } from './plugin.js';
