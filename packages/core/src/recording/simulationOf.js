import { Simulation } from '../world/simulation.js';
/** The first tick of a recording that is not wild, or null if it has had no telemetry. */
export function liveFromTickOf(recording) {
    const saved = recording.checkpoint ?? recording.start;
    const hasTelemetry = recording.history.tape.length > 0 || saved?.hasTelemetry === true;
    return hasTelemetry ? (recording.liveFromTick ?? 0) : null;
}
/** A simulation at one of a recording's checkpoints, or just before tick 0. */
export function simulationOf(recording, from) {
    return new Simulation({
        expressionVersion: recording.expressionVersion,
        liveFromTick: liveFromTickOf(recording),
        tape: [...recording.history.tape],
        touches: [...recording.history.touches],
        saved: from && {
            world: from,
            score: from.score,
            bucketIndex: from.bucketIndex,
            touchIndex: from.interactionIndex,
        },
    });
}
