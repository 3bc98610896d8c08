import { describe, expect, test } from '@jest/globals';
import { hashText } from '../model/random.js';
import { decodePetJSONL, encodePetJSONL, gapBucket, MAX_RECORDING_TOUCHES, PetWorld, recoverWorld, verifyRecording, } from '../index.js';
const BODY = [
    [0.1, -0.2],
    [-0.5, 0.25],
];
const busy = (sequence) => ({ ...gapBucket(sequence), activity: 0.6, observed: 1, errors: 1 });
const tapeOf = (length) => Array.from({ length }, (_, sequence) => busy(sequence));
const touchAt = (timeMs) => ({ timeMs, kind: 'food', x: 0.5, y: 0 });
const load = (recording) => PetWorld.fromRecording(BODY, recording);
const failure = (fields) => expect.objectContaining({ name: 'PetError', ...fields });
/** At tick 60, with its cursors on bucket 5 and touch 1. */
function worldInMidTape(isSegmented = false) {
    const world = new PetWorld(BODY, tapeOf(40), [touchAt(1000), touchAt(5000)], 2, isSegmented);
    world.step(2);
    return world;
}
function edited(changes) {
    const recording = worldInMidTape().recording();
    return { ...recording, checkpoint: { ...recording.checkpoint, ...changes } };
}
function withSortedKeys(value) {
    const sortKeys = (_, item) => item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort()) : item;
    return JSON.parse(JSON.stringify(value, sortKeys));
}
describe('dots are a view', () => {
    test('a loaded sim, lastStill and frame are kept until the world ticks', () => {
        const { sim, frame } = worldInMidTape().checkpoint();
        const kept = { sim: { ...sim, phase: 7 }, lastStill: 'cache', frame: { ...frame, caustic: 0 } };
        const world = load(edited(kept));
        world.step(0.01);
        expect(world.checkpoint()).toMatchObject(kept);
        world.step(1);
        expect(world.checkpoint()).toMatchObject({ sim, lastStill: '' });
    });
    test('a start keeps its own for good', () => {
        const recording = worldInMidTape(true).recording();
        recording.start.sim.phase = 7;
        const world = load(recording);
        world.step(5);
        expect(world.recording().start).toEqual(recording.start);
    });
    test('each dot rests at its body point', () => {
        const { particles } = worldInMidTape().checkpoint().sim;
        const jitter = expect.any(Number);
        expect(particles).toEqual(BODY.map(([x, y]) => [x, y, 0, 0, jitter, jitter, x, y]));
    });
});
describe.each([
    ['mismatch-history', { history: 1 }, { field: 'history', found: 1 }],
    ['mismatch-bucket-ahead', { bucketIndex: 6 }, { index: 6, dueMs: 2400, expected: 5, found: 6 }],
    ['mismatch-bucket-behind', { bucketIndex: 3 }, { index: 4, dueMs: 1600, expected: 5, found: 3 }],
    ['mismatch-touch-ahead', { interactionIndex: 2 }, { index: 1, dueMs: 5000, expected: 1 }],
    ['mismatch-touch-behind', { interactionIndex: 0 }, { index: 0, dueMs: 1000, expected: 1 }],
])('%s', (code, changes, place) => {
    test('has the shared message, and its own code, place and remedy', () => {
        expect(() => load(edited(changes))).toThrow(failure({
            message: 'Pet checkpoint does not match its recording.',
            code,
            check: expect.any(String),
            place: expect.objectContaining({ tick: 60, timeMs: 2000, ...place }),
            remedy: expect.stringContaining('recoverWorld()'),
        }));
    });
    test('is recovered by replaying to the same moment', () => {
        const { world, problems } = recoverWorld(BODY, edited(changes));
        expect(problems).toEqual([failure({ code })]);
        expect(world.frame).toEqual(worldInMidTape().frame);
    });
});
describe('chunks', () => {
    test('a later chunk with no snapshot pins one, and chunk 0 pins anew', () => {
        const world = worldInMidTape();
        const chunks = [...world.recordingChunks()];
        const last = chunks.length - 1;
        expect(world.recordingChunk(1)).toBe(chunks[1]);
        world.step(1);
        expect(world.recordingChunk(last)).toBe(chunks[last]);
        world.recordingChunk(0);
        expect(world.recordingChunk(last)).toContain('"tick":90');
    });
    test.each([-1, 0.5, NaN, Infinity, 2 ** 53, '1', undefined])('%p is no cursor', (index) => {
        expect(() => worldInMidTape().recordingChunk(index)).toThrow('Invalid pet export cursor.');
    });
});
describe('keys', () => {
    test.each([false, true])('may be sorted after saving (segmented: %p)', (isSegmented) => {
        const recording = worldInMidTape(isSegmented).recording();
        const exported = load(withSortedKeys(recording)).recording();
        expect(JSON.stringify(exported)).toBe(JSON.stringify(recording));
    });
    test('may be sorted before history is taken', () => {
        const sorted = withSortedKeys(worldInMidTape().recording());
        sorted.checkpoint.history = hashText(JSON.stringify([sorted.tape, sorted.interactions]));
        expect(load(sorted).recording()).toEqual(worldInMidTape().recording());
    });
    test('that are unknown are dropped once history is checked', () => {
        const recording = worldInMidTape().recording();
        const { tape, interactions, checkpoint } = recording;
        for (const item of [...tape, ...interactions, checkpoint.frame.telemetry])
            item.prompt = 'x';
        checkpoint.history = hashText(JSON.stringify([tape, interactions]));
        expect(load(recording).recording()).toEqual(worldInMidTape().recording());
        expect(encodePetJSONL(tape)).not.toContain('prompt');
        tape[0].prompt = 'changed';
        expect(() => load(recording)).toThrow(failure({ code: 'mismatch-history' }));
    });
    test('that are unknown never enter with a live bucket', () => {
        const world = new PetWorld(BODY);
        world.acceptTelemetry({ ...busy(0), prompt: 'x' });
        expect(world.tape.at(-1)).toEqual(busy(1));
    });
});
describe('verifying', () => {
    test.each([
        ['x', 0.9],
        ['random', 1],
        ['until', 99],
        ['food', null],
        ['score', [0, 0, false]],
    ])('reports an edited %s, which still loads', (field, value) => {
        const recording = edited({ [field]: value });
        expect(load(recording).tick).toBe(60);
        const place = expect.objectContaining({ tick: 60, field });
        expect(verifyRecording(BODY, recording)).toEqual([failure({ code: 'mismatch-replay', place })]);
    });
    test('ignores what a replay cannot know, and what reduced motion changes', () => {
        const { sim, frame } = worldInMidTape().checkpoint();
        const state = { ...frame.state, roamX: 0, roamY: 0, flip: 1 };
        const recording = edited({
            ...{ sim: { ...sim, clock: 5 }, lastStill: 'cache', accumulator: 0.02, branchTick: 3 },
            ...{ voices: [], frame: { ...frame, state, surface: -0.86, caustic: 0.5 } },
        });
        expect(verifyRecording(BODY, recording)).toEqual([]);
    });
    test('ignores gaps that were filled in behind the playhead', () => {
        const world = worldInMidTape();
        world.advanceTo(900);
        world.acceptTelemetry(busy(0));
        expect(verifyRecording(BODY, world.recording())).toEqual([]);
    });
});
describe('touching', () => {
    const times = (world) => world.interactions.map(({ timeMs }) => timeMs);
    test('branches at the first touch of a playhead, and keeps the second', () => {
        const world = worldInMidTape();
        world.interact('food', 0, 0);
        world.interact('attention', 1, 1);
        expect(times(world)).toEqual([1000, 61000 / 30, 61000 / 30]);
        expect(world.checkpoint().branchTick).toBe(60);
    });
    test('stays in order after reloading from the start of a rotation on a touch', () => {
        const world = worldInMidTape();
        world.interact('food', 0, 0);
        world.prepareSegment().commit();
        world.step(1);
        world.interact('food', 0, 0);
        const reloaded = load(world.recording(false));
        reloaded.interact('attention', 0, 0);
        expect(times(load(reloaded.recording()))).toEqual([61000 / 30, 61000 / 30]);
    });
});
describe.each([false, true])('a wild pet that gets telemetry (segmented: %p)', (isSegmented) => {
    function tamed() {
        const world = new PetWorld(BODY, [], [], 2, isSegmented);
        world.step(3);
        expect(world.recording()).not.toHaveProperty('tidepet');
        world.acceptTelemetry(busy(0));
        world.step(1);
        return world;
    }
    test('says when, in a last key', () => {
        for (const saved of [tamed().recording(false), tamed().checkpoint()]) {
            expect(Object.entries(saved).at(-1)).toEqual(['tidepet', { liveFromTick: 91 }]);
        }
    });
    test('stops saying so in the next segment', () => {
        expect(JSON.stringify(tamed().prepareSegment().recording)).not.toContain('tidepet');
    });
    test('is never taken for wild without the key', () => {
        const recording = tamed().recording(false);
        delete recording.tidepet;
        delete recording.start?.tidepet;
        const world = load(recording);
        world.step(1);
        expect(world.frame.state.observed).toBe(0);
        expect(world.recording()).not.toHaveProperty('tidepet');
    });
});
test('reduced motion does not reach the checkpoint', () => {
    const [still, moving] = [worldInMidTape(), worldInMidTape()];
    still.step(1, { motion: false, sensitivity: 2 });
    moving.step(1);
    expect(still.checkpoint()).toEqual(moving.checkpoint());
});
describe('writing throws rather than pass a limit of loading', () => {
    const overLimit = failure({ message: 'Pet recording exceeds its input limit.' });
    test('for touches', () => {
        const world = new PetWorld(BODY, [], Array(MAX_RECORDING_TOUCHES).fill(touchAt(0)));
        world.interact('food', 0, 0);
        expect(() => world.recording()).toThrow(overLimit);
        expect(() => world.checkpoint()).toThrow(overLimit);
        expect(() => world.recordingChunk(0)).toThrow(overLimit);
        world.prepareSegment().commit();
        expect(load(world.recording()).interactions).toHaveLength(1);
    });
    test('for buckets', () => {
        expect(() => encodePetJSONL(Array(216001).fill(busy(0)))).toThrow(overLimit);
    });
    test('for a checkpoint of too many dots', () => {
        const world = new PetWorld(Array(6000).fill([1 / 3, 1 / 7]));
        expect(() => world.recording()).toThrow(failure({ code: 'checkpoint-too-large' }));
    });
});
test.each([false, true])('appending never copies the tape (segmented: %p)', (isSegmented) => {
    const world = new PetWorld(BODY, tapeOf(3), [], 2, isSegmented);
    const { tape } = world;
    const [first] = tape;
    world.step(1);
    world.acceptTelemetry(busy(0));
    expect(world.tape).toBe(tape);
    expect(world.tape[0]).toBe(first);
    expect(tape).toHaveLength(4);
});
describe('data that crosses the boundary', () => {
    function scribbleOn(value) {
        for (const [key, item] of Object.entries(value)) {
            if (typeof item === 'object' && item !== null)
                scribbleOn(item);
            value[key] = 'scribble';
        }
    }
    test('is copied on the way out and on the way in', () => {
        const given = worldInMidTape(true).recording();
        const world = load(given);
        const { archive, recording } = world.prepareSegment();
        [given, world.recording(), world.checkpoint(), archive, recording].forEach(scribbleOn);
        expect(world.recording()).toEqual(worldInMidTape(true).recording());
    });
    test('cannot be changed through the tape or the frame', () => {
        const world = worldInMidTape();
        expect(() => (world.tape[0].onsets[0] = 1)).toThrow('read only');
        expect(() => (world.frame.telemetry.errors = 9)).toThrow('read only');
        expect(() => (world.interactions[0].x = 1)).toThrow('read only');
    });
    test('gives a typed error for a null touch', () => {
        const recording = { petReplayVersion: 1, tape: [], interactions: [null] };
        expect(() => load(recording)).toThrow(failure({ message: 'Invalid pet interaction.' }));
    });
    test('has -0 turned into 0', () => {
        const bucket = { ...busy(0), roamX: -0, activeMs: Array(13).fill(-0) };
        const world = new PetWorld([[-0, 0]], [bucket], [touchAt(-0)]);
        world.interact('food', -0, -0);
        world.step(0.1);
        expect(world.recording()).toEqual(JSON.parse(JSON.stringify(world.recording())));
        expect(decodePetJSONL(encodePetJSONL([bucket]))).toEqual(world.tape);
    });
});
