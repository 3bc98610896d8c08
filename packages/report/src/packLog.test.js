import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { packLog } from './packLog.js';
test("a report's replay carries facts, without their agent's id", async () => {
    const pet = { expressionVersion: 2, timing: 'arrival', wild: false, format: 'live', labels: {} };
    const fact = { type: 'fact', kind: 'acme.deployed', atMs: 5, data: { ok: true } };
    const events = [
        { type: 'birth', pet },
        { ...fact, agentId: '0123456789abcdef' },
    ];
    const { log } = await packLog([events], {});
    const bytes = new Uint8Array(gunzipSync(Buffer.from(log.gzip, 'base64')));
    const [[, , birthBytes], [, , factBytes]] = log.frames;
    expect(protobufCodec.decode(bytes.subarray(birthBytes, birthBytes + factBytes))).toEqual([
        { ...fact, agentId: '00000001' },
    ]);
});
