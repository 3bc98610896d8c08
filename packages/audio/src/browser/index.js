export { createWebAudioOutput } from './webAudioOutput.js';
