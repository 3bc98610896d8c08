export { msgpackCodec, plugin } from './msgpackCodec.js';
