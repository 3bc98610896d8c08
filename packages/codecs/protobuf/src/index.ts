export { plugin, protobufCodec } from './protobufCodec.js';
export { createPieceEncoder } from './recording.js';
