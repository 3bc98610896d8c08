import { protobufCodec } from '@tidepet/codec-protobuf';
import { encodePetJSONL, PetWorld } from '@tidepet/core';
import { busyTape, HOUR_MS } from '../workload/busy.js';
const BASELINE_KB = 3300;
export function measure() {
    const tape = busyTape(HOUR_MS);
    const tapeKb = Buffer.byteLength(encodePetJSONL(tape)) / 1000;
    const bytes = protobufCodec.recordings.encode(new PetWorld([], tape).recording(false));
    return [
        {
            name: "One busy hour's tape as a protobuf recording",
            value: bytes.length / 1000,
            unit: 'KB',
            peer: { name: 'the tape file', value: tapeKb },
            baseline: '3.3 MB',
            target: { atMost: Math.min(BASELINE_KB, tapeKb) / 5 },
        },
    ];
}
