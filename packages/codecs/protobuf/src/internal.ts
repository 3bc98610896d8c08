export { createPieceEncoder } from './recording.js';
