export {
  MAX_OPEN_SPANS,
  openRecorder,
  SpanCollector,
  WORK_TIMEOUT_MS,
  type Recorder,
} from '@tidepet/recorder';
export {
  checkPlugin,
  defineFact,
  lookFact,
  PART_KINDS,
  PLUGIN_API_VERSION,
  PluginHost,
  pluginOfModule,
  systemClock,
  usageFact,
  type UsageOptions,
  type AudioOptions,
  type AudioOutput,
  type BinaryFormat,
  type Clock,
  type LiveRun,
  type PartKind,
  type Playback,
  type Plugin,
  type Projection,
  type Renderer,
  type RendererOptions,
  type RendererProvider,
  type RunRecord,
  type Scene,
  type SessionFile,
  type Source,
  type SourceReader,
  type Timeline,
  type TimelineBin,
  type Work,
  type WorkSink,
} from '@tidepet/plugin-api';
export { createPet, type Pet, type PetOptions } from './pet/createPet.js';
export { VirtualClock } from './clock/virtualClock.js';
export { demoEvents } from './demo/demoEvents.js';
export {
  CHANNEL_CAPTIONS,
  eventsOf,
  project,
  summarise,
  tallyCalls,
  SummaryBuilder,
  summaryMarkdown,
  summaryText,
  type EventStream,
  type Summary,
} from '@tidepet/projections';
export { exportRecordings } from './export/exportRecordings.js';
export type { ExportChunk, ExportRequest } from './export/exportRecordings.js';
export { observeChunks } from './export/observeChunks.js';
export {
  createPlayer,
  MAX_SPEED,
  MIN_SPEED,
  Replay,
  sceneOf,
  Survey,
  type Player,
  type PlayerOptions,
} from '@tidepet/player';
