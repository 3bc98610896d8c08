import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CHANNELS, checkRecording, createBucket, gapBucket, PetWorld, pieceText, RecordingExporter, recordingEvents, verifyRecording, WorldFold, } from '../index.js';
const BODY = [
    [0.1, -0.2],
    [-0.5, 0.25],
];
const RUNS = { seed: Number(process.env.SEED ?? 3), numRuns: Number(process.env.RUNS ?? 40) };
const unit = fc.double({ min: 0, max: 1, noNaN: true });
const signed = fc.double({ min: -1, max: 1, noNaN: true });
const perChannel = (value) => fc.array(value, { minLength: 13, maxLength: 13 });
const observedBucket = fc
    .record({
    activity: fc.oneof(unit, fc.constant(0.7)),
    coherence: unit,
    attention: fc.oneof(unit, fc.constant(0.8)),
    channel: fc.constantFrom(...CHANNELS),
    observed: fc.constantFrom(1, 1, 0.92, 0.5, 0),
    onsets: perChannel(fc.constantFrom(0, 0, 1, 5)),
    activeMs: perChannel(fc.constantFrom(0, 400 / 3)),
    errors: fc.constantFrom(0, 0, 2),
    agentIds: fc.subarray([...'abcdefg', '鯨', '\ud800']),
    waiting: fc.boolean(),
})
    .map((fields) => createBucket(0, { ...gapBucket(0), ...fields }, fields));
const bucket = fc.oneof({ arbitrary: observedBucket, weight: 4 }, fc.constant(gapBucket(0)));
const touch = fc.record({ kind: fc.constantFrom('attention', 'food'), x: signed, y: signed });
const setup = fc.record({
    /** Runs of one bucket, long enough for a wait to become a call. */
    runs: fc.array(fc.tuple(bucket, fc.constantFrom(1, 1, 2, 70)), { maxLength: 3 }),
    touches: fc.array(fc.tuple(fc.nat(40000), touch), { maxLength: 4 }),
    expressionVersion: fc.constantFrom(1, 2),
    isSegmented: fc.boolean(),
});
const seconds = fc.oneof(fc.constantFrom(0, 1 / 30, 1 / 60, 0.4, 10), fc.nat(3000).map((milliseconds) => milliseconds / 1000));
const move = fc.oneof({ arbitrary: fc.record({ seconds }), weight: 3 }, fc.record({ ticks: fc.constantFrom(1, 11, 12, 2300) }), fc.record({ touch }), { arbitrary: fc.record({ bucket }), weight: 2 });
const moves = fc.array(move, { maxLength: 14, size: 'max' });
const movesAndRotations = fc.array(fc.oneof({ arbitrary: move, weight: 6 }, fc.constant({ rotate: true })), { maxLength: 14, size: 'max' });
function create({ runs, touches, expressionVersion, isSegmented }) {
    const tape = runs
        .flatMap(([item, count]) => Array(count).fill(item))
        .map((item, sequence) => createBucket(sequence, item, item));
    const interactions = touches
        .map(([timeMs, rest]) => ({ timeMs, ...rest }))
        .sort((left, right) => left.timeMs - right.timeMs);
    return new PetWorld(BODY, tape, interactions, expressionVersion, isSegmented);
}
function play(world, actions) {
    for (const action of actions) {
        if ('seconds' in action)
            world.step(action.seconds);
        else if (action.ticks)
            world.advanceTo(world.tick + action.ticks);
        else if (action.touch)
            world.interact(action.touch.kind, action.touch.x, action.touch.y);
        else if (action.bucket)
            world.acceptTelemetry(action.bucket);
        else
            world.prepareSegment().commit();
    }
    return world;
}
const textOf = (world) => JSON.stringify(world.recording());
const load = (recording) => PetWorld.fromRecording(BODY, JSON.parse(JSON.stringify(recording)));
const holds = (title, ...property) => test(title, () => fc.assert(fc.property(...property), RUNS));
holds('saving and loading equals never stopping', setup, movesAndRotations, movesAndRotations, (given, before, after) => {
    const world = play(create(given), before);
    const loaded = load(world.recording());
    expect(textOf(loaded)).toBe(textOf(world));
    for (const action of after) {
        [world, loaded].forEach((each) => play(each, [action]));
        expect([loaded.frame, loaded.voices]).toEqual([world.frame, world.voices]);
    }
    expect(textOf(loaded)).toBe(textOf(world));
});
holds('restoring a checkpoint equals never stopping', setup, moves, moves, (given, past, next) => {
    const world = play(create(given), past);
    const restored = PetWorld.restore(BODY, world.tape, world.interactions, world.checkpoint());
    [world, restored].forEach((each) => play(each, next));
    expect([restored.frame, restored.voices]).toEqual([world.frame, world.voices]);
    expect(verifyRecording(BODY, restored.recording())).toEqual([]);
});
holds('advanceTo equals stepping', setup, moves, fc.nat(3000), (given, actions, ticks) => {
    const [stepped, advanced] = [play(create(given), actions), play(create(given), actions)];
    const tick = stepped.tick + ticks;
    while (stepped.tick < tick)
        stepped.step(1 / 30);
    advanced.advanceTo(stepped.tick);
    const lasting = (world) => ({ ...world.checkpoint(), accumulator: 0, voices: [] });
    expect(lasting(advanced)).toEqual(lasting(stepped));
});
holds('the size of the steps makes no difference', setup, fc.array(seconds), (given, steps) => {
    const [coarse, fine] = [create(given), create(given)];
    for (const dtSeconds of steps) {
        coarse.step(dtSeconds);
        const voices = [];
        while (fine.tick < coarse.tick) {
            fine.step(1 / 30);
            voices.push(...fine.voices);
        }
        expect([coarse.frame, coarse.voices]).toEqual([fine.frame, voices]);
    }
});
holds('joined chunks equal the recording, whatever happens between them', setup, movesAndRotations, movesAndRotations, fc.boolean(), (given, before, between, completed) => {
    const world = play(create(given), before);
    const expected = JSON.stringify(world.recording(true, completed));
    const iterator = world.recordingChunks(completed);
    const chunks = [];
    let chunk;
    while ((chunk = world.recordingChunk(chunks.length, completed)) !== null) {
        play(world, between.slice(chunks.length, chunks.length + 1));
        chunks.push(chunk);
    }
    expect(chunks.join('')).toBe(expected);
    expect([...iterator]).toEqual(chunks);
});
holds('archives plus the active segment equal the whole', setup, fc.array(fc.tuple(moves, fc.array(move, { maxLength: 2 })), { maxLength: 3 }), (given, rounds) => {
    const [whole, rotating] = [1, 2].map(() => create({ ...given, isSegmented: true }));
    const segments = [];
    for (const [before, beforeCommit] of rounds) {
        const { archive, recording, commit } = play(rotating, before).prepareSegment();
        expect(load(recording).frame).toEqual(load(archive).frame);
        play(rotating, beforeCommit);
        commit();
        segments.push(archive);
        play(whole, [...before, ...beforeCommit]);
    }
    segments.push(rotating.recording());
    // The bucket at the cursor is in the segments on both sides of a rotation.
    const buckets = segments.flatMap(({ tape }) => tape).map((item) => [item.sequence, item]);
    expect([...new Map(buckets).values()]).toEqual(whole.tape);
    expect(segments.flatMap(({ interactions }) => interactions)).toEqual(whole.interactions);
    expect(rotating.frame).toEqual(whole.frame);
    expect(segments.flatMap((segment) => verifyRecording(BODY, segment))).toEqual([]);
});
holds('whatever is written loads and verifies', setup, movesAndRotations, (given, actions) => {
    const world = play(create(given), actions);
    const { archive, recording } = world.prepareSegment();
    const bare = [world.recording(false), world.recording(false, true)];
    for (const written of [world.recording(), archive, recording, ...bare]) {
        const text = JSON.stringify(written);
        expect(verifyRecording(BODY, JSON.parse(text))).toEqual([]);
        expect(JSON.stringify(checkRecording(written))).toBe(text);
    }
});
holds('a replay shows what the live pet showed', setup, moves, (given, actions) => {
    const world = create({ ...given, isSegmented: true });
    const frames = actions.map((action) => [play(world, [action]).tick, world.frame]);
    const replay = load(world.recording(false));
    for (const [tick, frame] of frames) {
        replay.advanceTo(tick);
        expect(replay.frame).toEqual(frame);
    }
});
holds('a recording survives being a log', setup, movesAndRotations, (given, actions) => {
    const world = play(create(given), actions);
    const recording = world.recording();
    const { events, problems } = recordingEvents(recording);
    const [birth, ...rest] = events;
    expect(problems).toEqual([]);
    const exporter = new RecordingExporter(birth, { points: [] });
    const pieces = [...rest.flatMap((event) => [...exporter.add(event)]), ...exporter.finish()];
    const exported = JSON.parse(pieces.map(pieceText).join(''));
    const kept = ({ tape, interactions, start, checkpoint, tidepet }) => {
        return { tape, interactions, start, tidepet, tick: checkpoint.tick, x: checkpoint.x };
    };
    expect(kept(exported)).toEqual(kept(recording));
    expect(verifyRecording(BODY, exported)).toEqual([]);
    const fold = new WorldFold(birth);
    rest.forEach((event) => fold.apply(event));
    const tick = fold.endTick + 1;
    [fold, world].forEach((each) => each.advanceTo(tick));
    expect(fold.frame()).toEqual(world.frame);
});
