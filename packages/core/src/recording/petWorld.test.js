import { describe, expect, test } from '@jest/globals';
import { gapBucket, MAX_TICK, PetError, PetWorld, recoverWorld } from '../index.js';
const BODY = [[0.1, -0.2]];
const busy = (sequence) => ({ ...gapBucket(sequence), activity: 0.6, observed: 1, errors: 1 });
const tapeOf = (length) => Array.from({ length }, (_, sequence) => busy(sequence));
const sequences = (world) => world.tape.map(({ sequence }) => sequence);
describe('time', () => {
    test.each([-1, 10.5, NaN, '1', undefined])('a step of %p is refused', (dtSeconds) => {
        expect(() => new PetWorld(BODY).step(dtSeconds)).toThrow('World dt must be in [0, 10]');
    });
    test('advanceTo clears voices only if it moves, and leaves the accumulator', () => {
        const world = new PetWorld(BODY, tapeOf(3));
        world.step(0.41);
        const { accumulator } = world.checkpoint();
        world.advanceTo(12);
        expect(world.voices.map(({ id }) => id)).toEqual(['tear:1']);
        world.advanceTo(24);
        expect(world.checkpoint()).toMatchObject({ accumulator, voices: [] });
    });
    test.each([11, 12.5, NaN, MAX_TICK + 1])('advanceTo refuses %p from tick 12', (tick) => {
        const world = new PetWorld(BODY);
        world.advanceTo(12);
        expect(() => world.advanceTo(tick)).toThrow(expect.objectContaining({ code: 'invalid-tick' }));
    });
    test('skipping a settled sleep gives what stepping through it gives', () => {
        const touches = [{ timeMs: 1500000, kind: 'food', x: 1, y: 1 }];
        const [stepped, skipped] = [1, 2].map(() => new PetWorld(BODY, tapeOf(3), touches));
        while (stepped.tick < 45100)
            stepped.step(10);
        skipped.advanceTo(stepped.tick);
        expect(skipped.frame).toEqual(stepped.frame);
        skipped.advanceTo(MAX_TICK);
        expect(PetWorld.fromRecording(BODY, skipped.recording()).frame.behaviour).toBe('doze');
    });
});
describe('live input', () => {
    test.each([
        [false, [0, 1, 2, 3]],
        [true, [3]],
    ])('a bucket takes the next slot, replacing any (segmented: %p)', (isSegmented, expected) => {
        const world = new PetWorld(BODY, [], [], 2, isSegmented);
        world.advanceTo(24);
        world.acceptTelemetry(busy(0));
        world.acceptTelemetry({ ...busy(99), errors: 7 });
        expect(sequences(world)).toEqual(expected);
        expect(world.tape.at(-1)).toEqual({ ...busy(3), errors: 7 });
    });
    test('a refused bucket or touch changes nothing', () => {
        const world = new PetWorld(BODY, [], [{ timeMs: 900, kind: 'food', x: 0, y: 0 }]);
        const before = world.recording();
        expect(() => world.acceptTelemetry({ ...busy(0), errors: -1 })).toThrow(PetError);
        expect(() => world.interact('food', 2, 0)).toThrow('Invalid pet interaction.');
        expect(world.recording()).toEqual(before);
    });
    test('resuming passes the last bucket in silence', () => {
        const world = new PetWorld(BODY);
        world.acceptTelemetry(busy(0));
        world.resumeObservation();
        expect([world.tick, world.voices, world.frame.telemetry]).toEqual([24, [], undefined]);
    });
    test.each([0, 3])('a tape of %d buckets is not live', (length) => {
        const world = new PetWorld(BODY, tapeOf(length));
        expect(() => world.resumeObservation()).toThrow('Only a live recording can resume');
    });
});
describe('segments', () => {
    test('are needed by a small unsegmented world, and from bucket 1,024', () => {
        expect(new PetWorld(BODY).needsSegment).toBe(true);
        expect(new PetWorld(BODY, [], [], 2, true).needsSegment).toBe(false);
        const world = new PetWorld(BODY, tapeOf(1100));
        world.advanceTo(1024 * 12 - 1);
        expect(world.needsSegment).toBe(false);
        world.advanceTo(1024 * 12);
        expect(world.needsSegment).toBe(true);
    });
    test('change nothing until they are committed, which happens once', () => {
        const world = new PetWorld(BODY, tapeOf(4));
        world.advanceTo(30);
        const before = world.recording();
        const [first, second] = [world.prepareSegment(), world.prepareSegment()];
        expect(world.recording()).toEqual(before);
        first.commit();
        expect(sequences(world)).toEqual([2, 3]);
        expect(world.recording()).toEqual(first.recording);
        expect(first.commit).toThrow('The pet recording segment has changed.');
        expect(second.commit).toThrow('The pet recording segment has changed.');
    });
});
describe('a recording with any one value replaced', () => {
    const ODD_VALUES = [null, undefined, -1, 0.5, 1e300, '', [], [null], {}, true];
    function* placesIn(value) {
        // The first two items of a list stand for the rest.
        for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 2 : undefined)) {
            yield [value, key];
            if (typeof value[key] === 'object' && value[key] !== null)
                yield* placesIn(value[key]);
        }
    }
    function loadOrRefusal(load) {
        try {
            return load();
        }
        catch (error) {
            if (error instanceof PetError)
                return undefined;
            throw error;
        }
    }
    test('is refused with a PetError, or plays on and saves; a bad checkpoint is recovered', () => {
        const touches = [{ timeMs: 0, kind: 'food', x: 0, y: 0 }];
        const source = new PetWorld(BODY, [{ ...busy(0), agentIds: ['a'] }], touches, 2, true);
        const recording = source.recording();
        const saved = new Set(Array.from(placesIn(recording.checkpoint), ([parent]) => parent));
        for (const [parent, key] of [...placesIn(recording)]) {
            const original = parent[key];
            for (parent[key] of ODD_VALUES) {
                const world = saved.has(parent)
                    ? recoverWorld(BODY, recording).world
                    : loadOrRefusal(() => PetWorld.fromRecording(BODY, recording));
                if (world === undefined)
                    continue;
                world.step(0.5);
                expect(PetWorld.fromRecording(BODY, world.recording()).tick).toBe(world.tick);
            }
            parent[key] = original;
        }
    });
});
