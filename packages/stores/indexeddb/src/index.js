export { createIndexedDbStore, plugin } from './indexedDbStore.js';
