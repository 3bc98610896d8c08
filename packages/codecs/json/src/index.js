export { jsonCodec, plugin } from './jsonCodec.js';
