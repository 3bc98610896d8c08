export { eventV1, hookEvent, PRIVATE_TEXT, toolHook } from './events.js';
export { Machine } from './machine.js';
export { Served } from './served.js';
