import { coreError } from '../errors/catalogue.js';
import { Fields } from '../errors/fields.js';
import { isRecord } from '../errors/petError.js';
import { NEEDS } from '../model/frame.js';
import { readPetState } from '../model/petState.js';
import { MAX_TICK, TICKS_PER_SECOND, tickToMs } from '../model/time.js';
import { readVoice } from '../model/voice.js';
import { readPod, readWorld } from '../world/worldState.js';
const MAX_CHECKPOINT_UNITS = 512 * 1024;
const MAX_VOICES = 1024;
const MAX_VOICE_ID_UNITS = 256;
const MAX_LAST_STILL_UNITS = 2048;
const ACCUMULATOR_TOLERANCE = 1e-8;
const VOICE_CHECK_RATE_HZ = 48000;
function jsonUnits(value) {
    try {
        return JSON.stringify(value).length;
    }
    catch {
        // Cyclic, or nested too deeply to write.
        return Infinity;
    }
}
export function checkCheckpointSize(value, place) {
    const found = jsonUnits(value);
    if (found <= MAX_CHECKPOINT_UNITS)
        return;
    const check = `A checkpoint is at most ${MAX_CHECKPOINT_UNITS} units of JSON.`;
    throw coreError('checkpoint-too-large', check, { ...place, found });
}
/** Reads the `tidepet` key of a recording or a checkpoint. It is never inferred. */
export function readLiveFromTick(fields) {
    const extension = fields.raw('tidepet');
    if (!isRecord(extension) || extension.liveFromTick === undefined)
        return undefined;
    return fields.object('tidepet').integer('liveFromTick', 0, MAX_TICK + 1);
}
function readFallingFood(fields) {
    return {
        x: fields.number('x', -1, 1),
        y: fields.number('y', -1, 1.21),
        life: fields.number('life', 0, 1),
    };
}
function readFrameShape(fields, world) {
    const pod = readPod(fields, 'pod');
    if (JSON.stringify(pod) !== JSON.stringify(world.members)) {
        throw fields.fault('pod', "the same as the checkpoint's members");
    }
    return {
        timeMs: fields.exactly('timeMs', tickToMs(world.tick)),
        behaviour: fields.exactly('behaviour', world.behaviour),
        needs: fields.oneOf('needs', NEEDS),
        pod,
        surface: fields.number('surface', -0.9, -0.8),
        caustic: fields.number('caustic', 0, 1),
        food: fields.isNull('food') ? null : readFallingFood(fields.object('food')),
    };
}
function readSegment(fields, tick) {
    if (fields.oneOf('petCheckpointVersion', [1, 2]) === 1)
        return undefined;
    return {
        historyStart: fields.integer('historyStart', 0, tick),
        hasTelemetry: fields.boolean('hasTelemetry'),
    };
}
export function readCheckpointShape(value, lengths, place) {
    const fields = new Fields(value, 'invalid-world-checkpoint', place);
    checkCheckpointSize(value, place);
    const world = readWorld(fields);
    const frameFields = fields.object('frame');
    const frame = readFrameShape(frameFields, world);
    const maxAccumulator = 1 / TICKS_PER_SECOND + ACCUMULATOR_TOLERANCE;
    for (const voice of fields.objects('voices', MAX_VOICES))
        voice.text('id', 0, MAX_VOICE_ID_UNITS);
    // The state and the voices come last, because their faults have messages of their own.
    return {
        world,
        segment: readSegment(fields, world.tick),
        accumulator: fields.number('accumulator', -ACCUMULATOR_TOLERANCE, maxAccumulator),
        bucketIndex: fields.integer('bucketIndex', -1, lengths.buckets - 1),
        interactionIndex: fields.integer('interactionIndex', 0, lengths.touches),
        branchTick: fields.integer('branchTick', -1, world.tick),
        lastStill: fields.text('lastStill', 0, MAX_LAST_STILL_UNITS),
        frame: { ...frame, state: readPetState(frameFields.raw('state'), place) },
        voices: fields
            .list('voices', MAX_VOICES)
            .map((voice, index) => readVoice(voice, VOICE_CHECK_RATE_HZ, { ...place, index })),
    };
}
