export { createWebAudioOutput, type WebAudioOptions } from '@tidepet/audio/browser';
