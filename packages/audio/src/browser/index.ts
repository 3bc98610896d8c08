export { createWebAudioOutput, type WebAudioOptions } from './webAudioOutput.js';
