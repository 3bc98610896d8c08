export * from './ingest/index.js';
export { PLUGIN_API_VERSION } from './plugins/plugin.js';
export type { Plugin } from './plugins/plugin.js';
export type { AudioBackend, AudioOptions, AudioOutput } from './ports/audio.js';
export { systemClock } from './ports/clock.js';
export type { Clock } from './ports/clock.js';
export type {
  Playback,
  Renderer,
  RendererOptions,
  RendererProvider,
  Scene,
} from './ports/renderer.js';
export type { Timeline, TimelineBin } from './timeline/timeline.js';
export { VirtualClock } from './clock/virtualClock.js';
