export { createIndexedDbStore, plugin } from './indexedDbStore.js';
export type { IndexedDbStoreOptions } from './indexedDbStore.js';
