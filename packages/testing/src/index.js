export * from './audio/index.js';
export * from './codec/index.js';
export * from './plugin/index.js';
export * from './renderer/index.js';
export * from './source/index.js';
export * from './store/index.js';
