import { describe, expect, test } from '@jest/globals';
import { encode as packMsgpack, ExtData } from '@msgpack/msgpack';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { decodePetJSONL, encodePetJSONL, PetWorld, readLogEvent } from '@tidepet/core';
import { damaged, isRefused } from './damage.js';
import { BODY, ORDINARY_TEXTS, Samples } from './samples.js';
const samples = new Samples(2, ORDINARY_TEXTS);
const [events, recording] = [samples.events(), samples.recording(2)];
const packJson = (value) => Buffer.from(JSON.stringify(value));
const joined = (...parts) => Buffer.concat(parts.map((part) => Uint8Array.from(part)));
const repeated = (bytes, count) => Buffer.alloc(bytes.length * count, Uint8Array.from(bytes));
const failure = (fields) => expect.objectContaining({ name: 'PetError', ...fields });
const loaded = (value) => PetWorld.fromRecording(BODY, value).recording();
const newerVersion = failure({
    code: 'newer-codec-version',
    message: expect.stringContaining('version 2'),
});
describe.each([
    ['JSON', jsonCodec, packJson, { nested: [1] }],
    ['MessagePack', msgpackCodec, packMsgpack, [new ExtData(114, Uint8Array.of(1)), new Date(0)]],
])('%s from a newer writer', (_, codec, pack, added) => {
    test('may have unknown fields and events', () => {
        const newer = [...events.map((event) => ({ ...event, added })), { type: 'added' }];
        const decoded = codec.decode(pack({ version: 1, added, events: newer }));
        expect(decoded.map((event) => readLogEvent(event))).toEqual([...events, undefined]);
        expect(loaded(codec.recordings.decode(pack({ ...recording, added })))).toEqual(recording);
    });
    test('is refused by name when its version is newer', () => {
        expect(() => codec.decode(pack({ version: 2 }))).toThrow(newerVersion);
        expect(() => loaded(codec.recordings.decode(pack({ petReplayVersion: 3 })))).toThrow(failure({ check: expect.stringContaining('version 3 is newer') }));
    });
});
describe('protobuf from a newer writer', () => {
    const FIELD_100 = [0xa2, 0x06, 2, 0xff, 0xff];
    const { recordings } = protobufCodec;
    test('may have unknown fields and events', () => {
        const unknownEvent = [0x1a, FIELD_100.length, ...FIELD_100];
        const decoded = protobufCodec.decode(joined(protobufCodec.encode(events), FIELD_100, unknownEvent));
        expect(decoded.map((event) => readLogEvent(event))).toEqual([...events, undefined]);
        expect(recordings.decode(joined(recordings.encode(recording), FIELD_100))).toEqual(recording);
    });
    test('is refused by name when its version is newer', () => {
        expect(() => protobufCodec.decode(Uint8Array.of(0x08, 2))).toThrow(newerVersion);
        expect(() => recordings.decode(Uint8Array.of(0x10, 2))).toThrow(newerVersion);
    });
});
describe('a few bytes cannot claim much memory or stack', () => {
    const HUGE = [0xff, 0xff, 0xff, 0xff];
    test.each([
        ['a MessagePack list of four billion', msgpackCodec, [0xdd, ...HUGE]],
        ['a MessagePack string of 4 GB', msgpackCodec, [0xdb, ...HUGE]],
        ['deep MessagePack lists', msgpackCodec, repeated([0x91], 100000)],
        [
            'a million MessagePack maps',
            msgpackCodec,
            joined([0xdd, 0, 16, 0, 0], repeated([0x80], 2 ** 20)),
        ],
        ['a protobuf field of 4 GB', protobufCodec, [0x10, 1, 0x32, ...HUGE, 0x0f]],
        ['deep protobuf groups', protobufCodec, repeated([0x7b], 100000)],
        ['too many protobuf buckets', protobufCodec, joined([0x10, 1], repeated([0x32, 0], 216001))],
        ['deep JSON lists', jsonCodec, repeated([0x5b], 100000)],
    ])('%s', (_, codec, bytes) => {
        expect(() => codec.recordings.decode(Uint8Array.from(bytes))).toThrow(failure());
    });
});
test('a damaged tape file is refused with a PetError, or is a valid tape', () => {
    const bytes = Buffer.from(encodePetJSONL([0, 1, 2].map((sequence) => samples.bucket(sequence))));
    const refusals = Array.from({ length: 500 }, () => {
        const text = Buffer.from(damaged(bytes, samples)).toString();
        if (isRefused(() => decodePetJSONL(text)))
            return true;
        return isRefused(() => new PetWorld(BODY, decodePetJSONL(text))) && 'read, but not valid';
    });
    expect(new Set(refusals)).toEqual(new Set([true, false]));
});
