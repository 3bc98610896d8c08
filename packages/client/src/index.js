export { createDaemonStore } from './daemonStore.js';
