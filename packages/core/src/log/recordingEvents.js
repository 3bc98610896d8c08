import { firstTickOf, isGapBucket } from '../model/bucket.js';
import { dueTick, TICKS_PER_BUCKET, tickToMs } from '../model/time.js';
import { checkAge } from '../recording/history.js';
import { bodyOfRecording } from '../recording/particles.js';
import { claimedTick } from '../recording/petWorld.js';
import { readRecording } from '../recording/readRecording.js';
import { liveFromTickOf } from '../recording/simulationOf.js';
import { replayDifferences } from '../recording/verifyRecording.js';
import { momentOfCheckpoint } from '../recording/writeCheckpoint.js';
import { checkpointAt } from '../recording/writeRecording.js';
/** A tape as log events, with each run of gap buckets as one event. */
export function* tapeEvents(tape) {
    let run;
    for (const bucket of tape) {
        const isGap = isGapBucket(bucket);
        if (run !== undefined && isGap && bucket.sequence === run.sequence + run.count) {
            run.count++;
            continue;
        }
        if (run !== undefined)
            yield { type: 'gap', ...run };
        run = isGap ? { sequence: bucket.sequence, count: 1 } : undefined;
        if (!isGap)
            yield { type: 'bucket', bucket };
    }
    if (run !== undefined)
        yield { type: 'gap', ...run };
}
export function touchEvent(touch) {
    return { type: 'touch', tick: dueTick(touch.timeMs), touch };
}
/** A segment whose start is bad can still begin at its checkpoint. */
function startOf(recording) {
    const { start, checkpoint, isSegmented, history } = recording;
    if (start !== undefined || !isSegmented || checkpoint === undefined)
        return start;
    if (checkpoint.historyStart === 0)
        return undefined;
    return checkpointAt(momentOfCheckpoint(checkpoint), {
        startTick: checkpoint.tick,
        liveFromTick: liveFromTickOf(recording),
        history: history.checksum,
    });
}
function birthOf(recording, value, format) {
    const body = bodyOfRecording(value);
    const start = startOf(recording);
    const savedTick = value.checkpoint ? claimedTick(value) : undefined;
    const liveFromTick = liveFromTickOf(recording);
    return {
        type: 'birth',
        pet: {
            expressionVersion: recording.expressionVersion,
            wild: liveFromTick !== 0,
            format,
            timing: 'recorded',
            labels: {},
        },
        imported: {
            ...(body && { body }),
            ...(start && { start }),
            ...(savedTick !== undefined && { playheadTick: Math.max(savedTick, start?.tick ?? 0) }),
            ...(liveFromTick !== null && liveFromTick > 0 && { liveFromTick }),
        },
    };
}
function endTickOf({ history }, { imported }) {
    const lastBucket = history.tape.at(-1);
    const endTick = Math.max(lastBucket === undefined ? 0 : firstTickOf(lastBucket) + TICKS_PER_BUCKET, dueTick(history.touches.at(-1)?.timeMs ?? 0), imported?.playheadTick ?? imported?.start?.tick ?? 0);
    checkAge(endTick);
    return endTick;
}
function* eventsOf(recording, birth, endTick) {
    const touches = recording.history.touches.map(touchEvent);
    let touchIndex = 0;
    yield birth;
    for (const event of tapeEvents(recording.history.tape)) {
        const tick = firstTickOf(event.type === 'gap' ? event : event.bucket);
        while ((touches[touchIndex]?.tick ?? Infinity) < tick) {
            yield touches[touchIndex++];
        }
        yield event;
    }
    yield* touches.slice(touchIndex);
    yield { type: 'end', tick: endTick, durationMs: tickToMs(endTick) };
}
/** A recording as a log. Its body comes from its own checkpoints. A bad tape or touch throws. */
export function recordingEvents(value, format = 'recording') {
    const problems = [];
    const body = bodyOfRecording(value) ?? [];
    const recording = readRecording(body, value, (problem) => problems.push(problem));
    const birth = birthOf(recording, value, format);
    const endTick = endTickOf(recording, birth);
    return {
        events: { [Symbol.iterator]: () => eventsOf(recording, birth, endTick) },
        problems: [...problems, ...replayDifferences(recording)],
    };
}
