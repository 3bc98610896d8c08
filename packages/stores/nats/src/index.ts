export { createNatsStore } from './natsStore.js';
export type { NatsCredentials, NatsStoreOptions } from './options.js';
export { plugin } from './plugin.js';
