import { checkCheckpointSize } from './checkpointShape.js';
import { checkAge, checkInputLimit, historyOf } from './history.js';
import { extensionFor, writeCheckpoint } from './writeCheckpoint.js';
export function checkpointAt(moment, lineage) {
    const { startTick, liveFromTick, history } = lineage;
    checkAge(moment.world.tick);
    const hasTelemetry = liveFromTick !== null;
    const segment = startTick === undefined ? undefined : { historyStart: startTick, hasTelemetry };
    const checkpoint = writeCheckpoint({ ...moment, segment, liveFromTick, history });
    checkCheckpointSize(checkpoint);
    return checkpoint;
}
export function recordingTail(moments, history) {
    const { start, playhead, liveFromTick } = moments;
    const lineage = { startTick: start?.world.tick, liveFromTick, history };
    return {
        ...(start && { start: checkpointAt(start, lineage) }),
        ...(playhead && { checkpoint: checkpointAt(playhead, lineage) }),
        ...extensionFor(liveFromTick, lineage.startTick),
    };
}
/** A recording in the format's key order. Its two lists are the ones given. */
export function writeRecording(parts) {
    const { expressionVersion, tape, interactions, start, playhead } = parts;
    checkInputLimit(tape.length, interactions.length);
    const history = (start ?? playhead) ? historyOf(tape, interactions) : 0;
    return {
        petReplayVersion: start === undefined ? 1 : 2,
        expressionVersion,
        tape,
        interactions,
        ...recordingTail(parts, history),
    };
}
