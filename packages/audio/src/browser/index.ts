export { createWebAudioOutput } from './webAudioOutput.js';
export type { WebAudioOptions } from './webAudioOutput.js';
