export { createIndexedDbStore, plugin, type IndexedDbStoreOptions } from './indexedDbStore.js';
