export { createIndexedDbStore, plugin, type IndexedDbStoreOptions } from '@tidepet/store-indexeddb';
