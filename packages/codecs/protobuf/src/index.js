export { plugin, protobufCodec } from './protobufCodec.js';
