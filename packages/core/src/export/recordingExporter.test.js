import { expect, test } from '@jest/globals';
import { gapBucket, MAX_RECORDING_TOUCHES, PetWorld, RecordingCollector, RecordingExporter, recordingEvents, touchEvent, verifyRecording, WorldFold, } from '../index.js';
const BODY = [[0.1, -0.2]];
const PET = { expressionVersion: 2, wild: false, format: 'tape', timing: 'recorded', labels: {} };
const BIRTH = { type: 'birth', pet: PET };
const busy = (sequence) => ({ ...gapBucket(sequence), activity: 0.6, observed: 1, errors: 1 });
const bucketEvent = (sequence) => ({ type: 'bucket', bucket: busy(sequence) });
const endAt = (tick) => ({ type: 'end', tick, durationMs: (tick * 1000) / 30 });
const sequences = ({ tape }) => tape.map(({ sequence }) => sequence);
const load = (recording) => PetWorld.fromRecording(BODY, recording);
function exported([origin, ...events], version = undefined) {
    const exporter = new RecordingExporter(origin, { points: BODY, version });
    const collector = new RecordingCollector();
    const pieces = [...events.flatMap((event) => [...exporter.add(event)]), ...exporter.finish()];
    return pieces.flatMap((piece) => collector.add(piece) ?? []);
}
test('version 1 fills silence with gaps; version 2 keeps only one, for its duration', () => {
    const log = [BIRTH, bucketEvent(1), bucketEvent(3), endAt(72)];
    expect(exported(log, 1).map(sequences)).toEqual([[0, 1, 2, 3, 4, 5]]);
    expect(exported(log, 2).map(sequences)).toEqual([[1, 3, 5]]);
});
test('version 1 converts to version 2 and back', () => {
    const world = new PetWorld(BODY, [busy(0), gapBucket(1), busy(2)]);
    world.interact('food', 0.5, 0.5);
    world.advanceTo(30);
    const [segment] = exported(recordingEvents(world.recording()).events, 2);
    expect(segment.petReplayVersion).toBe(2);
    expect(load(segment).frame).toEqual(world.frame);
    const checkpoint = { ...world.checkpoint(), branchTick: -1 };
    expect(exported(recordingEvents(segment).events, 1)).toEqual([
        { ...world.recording(), checkpoint },
    ]);
});
test('a trimmed log goes on from its checkpoint, and has no version 1 form', () => {
    const fold = new WorldFold(BIRTH);
    fold.apply(bucketEvent(5));
    fold.advanceTo(65);
    const log = [fold.checkpoint(), bucketEvent(6)];
    const [segment] = exported(log);
    expect(sequences(segment)).toEqual([5, 6]);
    expect(load(segment).frame).toEqual(fold.frame());
    expect(() => exported(log, 1)).toThrow(expect.objectContaining({ code: 'not-from-tick-zero' }));
});
test('a wild pet keeps its age, and stays wild', () => {
    const [recording] = exported([{ type: 'birth', pet: { ...PET, wild: true } }, endAt(300)]);
    expect(load(recording).frame).toMatchObject({ timeMs: 10000, state: { observed: 1 } });
});
test('a log too long for one recording gives segments that each go on from the last', () => {
    const touches = Array.from({ length: MAX_RECORDING_TOUCHES + 5 }, (_, index) => {
        return { timeMs: 400 + Math.floor(index / 1000), kind: 'food', x: (index % 9) / 9, y: 0 };
    });
    const log = [BIRTH, bucketEvent(1), ...touches.map(touchEvent), bucketEvent(2)];
    const [first, second, ...others] = exported(log);
    expect(others).toEqual([]);
    expect(first.interactions.length + second.interactions.length).toBe(touches.length);
    expect(verifyRecording(BODY, second)).toEqual([]);
    const [before, after] = [load(first), load(second)];
    before.advanceTo(after.tick);
    expect(after.frame).toEqual(before.frame);
    const fold = new WorldFold(BIRTH);
    log.slice(1).forEach((event) => fold.apply(event));
    [fold, after].forEach((each) => each.advanceTo(30));
    expect(after.frame).toEqual(fold.frame());
    expect(() => exported(log, 1)).toThrow('Pet recording exceeds its input limit.');
});
