export { checkPlugin, PART_KINDS, type PartKind } from './checkPlugin.js';
export { PLUGIN_API_VERSION, type Plugin } from './plugin.js';
export { PluginHost, pluginOfModule } from './pluginHost.js';
export type { AgentProfile, HookApproval, HookProfile } from './ports/agentProfile.js';
export type { AudioBackend, AudioOptions, AudioOutput } from './ports/audio.js';
export { systemClock, type Clock } from './ports/clock.js';
export type {
  Playback,
  Renderer,
  RendererOptions,
  RendererProvider,
  Scene,
} from './ports/renderer.js';
export type {
  BinaryFormat,
  RunRecord,
  SessionFile,
  Source,
  SourceReader,
  Work,
  WorkResult,
  WorkSink,
} from './ports/source.js';
export type { Timeline, TimelineBin } from './ports/timeline.js';
export type { PetStreams } from './ports/streams.js';
export { isWait } from './isWait.js';
