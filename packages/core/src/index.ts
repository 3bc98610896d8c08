export { compilePetTelemetry } from './buckets/compilePetTelemetry.js';
export { compileSpans } from './buckets/compileSpans.js';
export { interpretEventV1, readEventV1 } from './buckets/eventV1.js';
export type { EventV1, EventV1Meaning } from './buckets/eventV1.js';
export { LiveBucketer } from './buckets/liveBucketer.js';
export { LOOP_REPEATS, LOOP_WINDOW_MS } from './buckets/loopWindow.js';
export { CORE_ERROR_CODES } from './errors/catalogue.js';
export { describeError, PetError, systemCodeOf } from './errors/petError.js';
export type { PetErrorDetails, Place } from './errors/petError.js';
export { pieceText, RecordingCollector } from './export/pieces.js';
export type { RecordingPiece } from './export/pieces.js';
export { RecordingExporter } from './export/recordingExporter.js';
export type { ExportOptions } from './export/recordingExporter.js';
export { effectiveTick, originTick, TIMINGS } from './log/events.js';
export type {
  BirthEvent,
  BucketEvent,
  CheckpointEvent,
  EndEvent,
  FactEvent,
  FactValue,
  GapEvent,
  ImportedRecording,
  LogEvent,
  OriginEvent,
  PetIdentity,
  ResumeEvent,
  SpanEndedEvent,
  SpanEvent,
  SpanStartedEvent,
  Timing,
  TouchEvent,
} from './log/events.js';
export { MAX_LABEL_UNITS, MAX_LABELS, readLogEvent } from './log/readLogEvent.js';
export { recordingEvents, tapeEvents, touchEvent } from './log/recordingEvents.js';
export type { RecordingAsEvents } from './log/recordingEvents.js';
export { WorldFold } from './log/worldFold.js';
export { createBucket, gapBucket, isGapBucket } from './model/bucket.js';
export { readBucket } from './model/readBucket.js';
export type { Bucket } from './model/bucket.js';
export { CHANNEL_TRAITS, CHANNELS, isChannel } from './model/channels.js';
export type { Channel, ChannelTraits } from './model/channels.js';
export { BEHAVIOURS, NEEDS, POD_SIZE } from './model/frame.js';
export type {
  Behaviour,
  ExpressionVersion,
  FallingFood,
  Frame,
  Needs,
  PodMember,
  Point,
} from './model/frame.js';
export { readInteraction, TOUCH_KINDS } from './model/interaction.js';
export type { Interaction, TouchKind } from './model/interaction.js';
export type { PetState } from './model/petState.js';
export { failureTimeMs, OUTCOMES } from './model/span.js';
export type { EndedSpan, Outcome, Span } from './model/span.js';
export {
  BUCKET_MS,
  MAX_TICK,
  tickAtMs,
  TICKS_PER_BUCKET,
  TICKS_PER_SECOND,
  tickToMs,
} from './model/time.js';
export type { Voice } from './model/voice.js';
export { checkRecording } from './recording/checkRecording.js';
export { chunksOf } from './recording/chunks.js';
export { MAX_RECORDING_BUCKETS, MAX_RECORDING_TOUCHES } from './recording/history.js';
export { bodyOfRecording } from './recording/particles.js';
export { PetWorld, recoverWorld } from './recording/petWorld.js';
export type { Points, RecoveredWorld } from './recording/petWorld.js';
export { decodePetJSONL, encodePetJSONL } from './recording/tapeFile.js';
export type {
  ParticleCheckpoint,
  PetCheckpoint,
  PetRecording,
  PreparedSegment,
  TidepetExtension,
} from './recording/types.js';
export { verifyRecording } from './recording/verifyRecording.js';
export { renderPetPCM } from './sound/pcm.js';
export type { StereoPcm } from './sound/pcm.js';
export type { ScoreMemory } from './world/score.js';
export type { DroppedFood, WorldState } from './world/worldState.js';
