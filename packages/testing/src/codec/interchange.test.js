import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { bodyOfRecording, gapBucket, MAX_RECORDING_BUCKETS, PetWorld } from '@tidepet/core';
import { describeNeeding, sharedPath } from '@tidepet/test-support';
import { ORDINARY_TEXTS, Samples } from './samples.js';
const CODECS = [jsonCodec, protobufCodec, msgpackCodec];
const reference = (path) => readFileSync(sharedPath('reference', path), 'utf8');
describe.each(CODECS)('$name recordings', (codec) => {
    const { encode, decode } = codec.recordings;
    test('are recognised by their own codec alone', () => {
        const head = encode(new Samples(1, ORDINARY_TEXTS).recording(2)).subarray(0, 4096);
        expect(CODECS.filter(({ recordings }) => recordings.recognises(head))).toEqual([codec]);
    });
    test('are not confused with a batch of events', () => {
        const batch = codec.encode(new Samples(1, ORDINARY_TEXTS).events());
        expect(codec.recordings.recognises(batch.subarray(0, 4096))).toBe(false);
    });
    test('are not written when they are too long to load', () => {
        const tape = Array(MAX_RECORDING_BUCKETS + 1).fill(gapBucket(0));
        expect(() => encode({ petReplayVersion: 1, tape, interactions: [] })).toThrow('Pet recording exceeds its input limit.');
    });
    describeNeeding(['../shared'], 'of the reference', () => {
        test('come back byte for byte', () => {
            const names = readdirSync(sharedPath('reference', 'recordings'));
            const texts = names
                .filter((name) => /^v[^.]+\.json$/.test(name))
                .map((name) => reference(`recordings/${name}`));
            expect(texts.length).toBeGreaterThan(10);
            for (const text of texts) {
                const recording = JSON.parse(text);
                const decoded = decode(encode(recording));
                expect(JSON.stringify(decoded)).toBe(JSON.stringify(recording));
                if (!recording.checkpoint || !recording.expressionVersion)
                    continue;
                const world = PetWorld.fromRecording(bodyOfRecording(decoded), decoded);
                expect(JSON.stringify(world.recording())).toBe(text);
            }
        });
        test('are still refused when invalid, with the same message', () => {
            const body = JSON.parse(reference('body12.json'));
            const messageOf = (load) => {
                try {
                    return PetWorld.fromRecording(body, load()) && 'loaded';
                }
                catch (error) {
                    return `${error.name}: ${error.message}`;
                }
            };
            for (const name of Object.keys(JSON.parse(reference('invalid/expected.json')))) {
                const value = JSON.parse(reference(`invalid/${name}`));
                const message = messageOf(() => decode(encode(value)));
                expect({ name, message }).toEqual({ name, message: messageOf(() => value) });
            }
        });
    });
});
