import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { decode, encode } from '@msgpack/msgpack';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { gapBucket, PetWorld } from '@tidepet/core';
import { describeNeeding, findPython, ROOT, temporaryDirectory } from '@tidepet/test-support';
import { BODY, ORDINARY_TEXTS, Samples } from './samples.js';
const PACKAGE = join(ROOT, 'packages/codecs/protobuf');
const samples = new Samples(5, ORDINARY_TEXTS);
const [events, recording] = [samples.events(), samples.recording(2)];
function protoc(argument, input = '') {
    const schema = ['--proto_path', join(PACKAGE, 'proto'), 'tidepet.proto'];
    return execFileSync('protoc', [argument, ...schema], { input });
}
function python(module, lines, input, cwd = undefined) {
    const script = ['import json, sys', 'given = sys.stdin.buffer.read()', ...lines].join('\n');
    return execFileSync(findPython(module), ['-c', script], { input, cwd });
}
test('the generated protobuf code is that of the schema', () => {
    const folder = temporaryDirectory();
    execFileSync(process.execPath, [join(PACKAGE, 'scripts/generate.js'), folder]);
    const codeIn = (path) => readFileSync(join(path, 'schema.js'), 'utf8');
    expect(codeIn(folder)).toBe(codeIn(join(PACKAGE, 'src/generated')));
});
test('another MessagePack library reads and writes the same values', () => {
    expect(decode(msgpackCodec.encode(events))).toEqual({ version: 1, events });
    expect(decode(msgpackCodec.recordings.encode(recording))).toEqual(recording);
    const sorted = encode(recording, { sortKeys: true });
    expect(msgpackCodec.recordings.recognises(sorted.subarray(0, 4096))).toBe(true);
    const loaded = PetWorld.fromRecording(BODY, msgpackCodec.recordings.decode(sorted));
    expect(loaded.recording()).toEqual(recording);
});
describeNeeding(['protoc'], 'protoc', () => {
    test.each([
        ['EventBatch', protobufCodec, events],
        ['Recording', protobufCodec.recordings, recording],
    ])('turns %s into text and back, with no loss', (name, codec, value) => {
        const text = protoc(`--decode=tidepet.v1.${name}`, codec.encode(value));
        expect(codec.decode(protoc(`--encode=tidepet.v1.${name}`, text))).toEqual(value);
    });
    test('writes a recording that loads, with the defaults that the schema states', () => {
        const text = `format: "tidepet.recording" format_version: 1 pet_replay_version: 1
      agent_ids { utf8: "helper" }
      tape { channel: CHANNEL_TOOL onset_mask: 2 onsets: 3 agents: 0 }`;
        const written = protobufCodec.recordings.decode(protoc('--encode=tidepet.v1.Recording', text));
        const state = { activity: 1, coherence: 0.92, observed: 1, channel: 'tool' };
        const onsets = gapBucket(0).onsets.with(1, 3);
        expect(PetWorld.fromRecording(BODY, written).tape).toEqual([
            { ...gapBucket(0), ...state, onsets, agentIds: ['helper'] },
        ]);
    });
});
describeNeeding(['protoc', 'python:google.protobuf'], 'protobuf in Python', () => {
    test('reads typed fields', () => {
        const folder = temporaryDirectory();
        protoc(`--python_out=${folder}`);
        const script = [
            'import tidepet_pb2',
            'it = tidepet_pb2.Recording.FromString(given)',
            'agents = [[it.agent_ids[at].utf8 for at in bucket.agents] for bucket in it.tape]',
            'print(json.dumps([agents, it.checkpoint.world.x]))',
        ];
        const bytes = protobufCodec.recordings.encode(recording);
        expect(JSON.parse(python('google.protobuf', script, bytes, folder))).toEqual([
            recording.tape.map(({ agentIds }) => agentIds),
            recording.checkpoint.x,
        ]);
    });
});
describeNeeding(['python:msgpack'], 'MessagePack in Python', () => {
    test('reads what JSON holds', () => {
        const script = ['import msgpack', 'print(json.dumps(msgpack.unpackb(given)))'];
        const bytes = msgpackCodec.recordings.encode(recording);
        expect(JSON.parse(python('msgpack', script, bytes))).toEqual(recording);
    });
    test('writes what Tidepet reads', () => {
        const script = ['import msgpack', 'sys.stdout.buffer.write(msgpack.packb(json.loads(given)))'];
        const bytes = python('msgpack', script, JSON.stringify({ version: 1, events }));
        expect(msgpackCodec.decode(bytes)).toEqual(events);
    });
});
