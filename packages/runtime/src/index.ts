export { MAX_OPEN_SPANS, WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS } from './ingest/recorderTypes.js';
export type { Recorder, RecorderOptions } from './ingest/recorderTypes.js';
export type {
  BinaryFormat,
  RunRecord,
  Source,
  SourceReader,
  Work,
  WorkResult,
  WorkSink,
} from './ingest/source.js';
export { hashRunId } from './ingest/hashes.js';
export { openRecorder } from './ingest/openRecorder.js';
export { SpanCollector } from './ingest/spanCollector.js';
export { createPet } from './pet/createPet.js';
export type { Pet, PetOptions } from './pet/createPet.js';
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
export { demoEvents } from './demo/demoEvents.js';
export { eventsOf } from './events/eventStream.js';
export type { EventStream } from './events/eventStream.js';
export { exportRecordings } from './export/exportRecordings.js';
export type { ExportChunk, ExportRequest } from './export/exportRecordings.js';
export { observeChunks } from './export/observeChunks.js';
export type { PetStreams } from './player/outputs.js';
export { createPlayer } from './player/player.js';
export { MAX_SPEED, MIN_SPEED } from './player/playerTypes.js';
export type { Player, PlayerOptions } from './player/playerTypes.js';
export { checkPlugin, PART_KINDS } from './plugins/checkPlugin.js';
export type { PartKind } from './plugins/checkPlugin.js';
export { PluginHost, pluginOfModule } from './plugins/pluginHost.js';
export { Replay } from './replay/replay.js';
export { sceneOf } from './replay/sceneOf.js';
export { Survey } from './replay/survey.js';
export {
  alignColumns,
  markdownTable,
  summaryMarkdown,
  summaryText,
} from './summary/formatSummary.js';
export type {
  Failure,
  Stretch,
  Subagent,
  Summary,
  SuspectedLoop,
  ToolCall,
  ToolTotals,
} from './summary/summary.js';
export { summarise, SummaryBuilder } from './summary/summaryBuilder.js';
export { viewSummary } from './summary/summaryView.js';
export type { SummaryRow, SummaryTable, SummaryView } from './summary/summaryView.js';
export { captionOf, CHANNEL_CAPTIONS } from './text/caption.js';
export { formatClock, formatDuration } from './text/duration.js';
export { plainText } from './text/plainText.js';
