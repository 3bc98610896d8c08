import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding, readShared, readSharedJson, sharedPath } from '@tidepet/test-support';
import { compilePetTelemetry, decodePetJSONL, encodePetJSONL, PetWorld, recordingEvents, recoverWorld, renderPetPCM, verifyRecording, } from './index.js';
const read = (path) => readShared(`reference/${path}`);
const readJson = (path) => readSharedJson(`reference/${path}`);
const readLines = (path) => read(path).trim().split('\n');
function stepOneSecond(world) {
    const voices = [];
    for (let step = 0; step < 30; step++) {
        world.step(1 / 30);
        voices.push(...world.voices);
    }
    return voices;
}
describeNeeding(['../shared'], "the CodeWhale pet's reference data", () => {
    const recordings = Object.entries(readJson('recordings/index.json'));
    const body12 = readJson('body12.json');
    test.each(['tour', 'overlap', 'dense', 'unordered'])('%s compiles byte for byte', (name) => {
        const events = readLines(`events/${name}.events.jsonl`).map((line) => JSON.parse(line));
        const tapeText = read(`events/${name}.tape.jsonl`);
        expect(encodePetJSONL(compilePetTelemetry(events))).toBe(tapeText);
        expect(encodePetJSONL(decodePetJSONL(tapeText))).toBe(tapeText);
    });
    test.each(recordings)('%s follows its trace', (name, { body, loadedTick }) => {
        const world = PetWorld.fromRecording(readJson(body), readJson(`recordings/${name}.json`));
        expect(world.tick).toBe(loadedTick);
        for (const [index, line] of readLines(`recordings/${name}.trace.jsonl`).entries()) {
            const voices = stepOneSecond(world);
            const { telemetry, ...frame } = world.frame;
            const { random, ...expected } = JSON.parse(line);
            expect({ tick: world.tick, ...frame, voices }).toEqual(expected);
            // A checkpoint hashes the whole tape, and a stream that strays never comes back.
            if (index % 20 === 19)
                expect(world.checkpoint().random).toBe(random);
            expect(telemetry?.sequence ?? Math.floor(world.tick / 12)).toBe(Math.floor(world.tick / 12));
        }
    });
    test.each(recordings)('%s verifies, and exports as it was', (name, { body }) => {
        const text = read(`recordings/${name}.json`);
        const recording = JSON.parse(text);
        expect(verifyRecording(readJson(body), recording)).toEqual([]);
        expect(recordingEvents(recording).problems).toEqual([]);
        const world = PetWorld.fromRecording(readJson(body), recording);
        const exported = world.recording(recording.checkpoint !== undefined);
        if (recording.expressionVersion)
            expect(JSON.stringify(exported)).toBe(text);
        else
            expect(exported).toEqual({ ...recording, expressionVersion: 1 });
    });
    test.each(['v1-checkpoint', 'v2-rotated'])('%s gives its chunks', (name) => {
        const world = PetWorld.fromRecording(body12, readJson(`recordings/${name}.json`));
        const chunks = readJson(`recordings/${name}.chunks.json`);
        expect([...world.recordingChunks()]).toEqual(chunks);
        expect(chunks.map((chunk, index) => world.recordingChunk(index))).toEqual(chunks);
        expect(world.recordingChunk(chunks.length)).toBeNull();
    });
    test('a resting sim is the one that a new CodeWhale world has', () => {
        const { start, tape, interactions } = readJson('invalid-bases/v2.json');
        const world = new PetWorld(body12, tape, interactions, 2, true);
        expect(JSON.stringify(world.recording(false).start)).toBe(JSON.stringify(start));
    });
    const invalid = Object.entries(readJson('invalid/expected.json'));
    const refused = invalid.filter(([file]) => file !== 'match-history-key-order.json');
    test.each(refused)('%s is refused', (file, message) => {
        const load = () => PetWorld.fromRecording(body12, readJson(`invalid/${file}`));
        expect(load).toThrow(expect.objectContaining({ name: 'PetError', message }));
    });
    test.each(refused.filter(([, message]) => /checkpoint/.test(message)))('%s is recovered', (file, message) => {
        const { world, problems } = recoverWorld(body12, readJson(`invalid/${file}`));
        expect(problems[0].message).toBe(message);
        expect(verifyRecording(body12, world.recording())).toEqual([]);
    });
    test('a file with sorted keys loads', () => {
        const recording = readJson('invalid/match-history-key-order.json');
        expect(verifyRecording(body12, recording)).toEqual([]);
    });
    test.each(readdirSync(sharedPath('reference/pcm')))('pcm/%s matches', (file) => {
        const { voices, startSample, length, sampleRate, ...expected } = readJson(`pcm/${file}`);
        const pcm = renderPetPCM(voices, startSample, length, sampleRate);
        for (const side of ['left', 'right']) {
            const errors = expected[side].map((sample, index) => Math.abs(sample - pcm[side][index]));
            expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(1e-6);
        }
    });
});
