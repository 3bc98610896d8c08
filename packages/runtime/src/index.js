export { hashRunId, MAX_OPEN_SPANS, openRecorder, SpanCollector, WAIT_TIMEOUT_MS, WORK_TIMEOUT_MS, } from '@tidepet/recorder';
export { checkPlugin, defineFact, PART_KINDS, PLUGIN_API_VERSION, PluginHost, pluginOfModule, systemClock, } from '@tidepet/plugin-api';
export { createPet } from './pet/createPet.js';
export { VirtualClock } from './clock/virtualClock.js';
export { demoEvents } from './demo/demoEvents.js';
export { alignColumns, captionOf, CHANNEL_CAPTIONS, eventsOf, formatClock, formatDuration, markdownTable, plainText, project, summarise, SummaryBuilder, summaryMarkdown, summaryText, viewSummary, } from '@tidepet/projections';
export { exportRecordings } from './export/exportRecordings.js';
export { observeChunks } from './export/observeChunks.js';
export { createPlayer, MAX_SPEED, MIN_SPEED, Replay, sceneOf, Survey, } from '@tidepet/player';
