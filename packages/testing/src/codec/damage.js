import { PetError } from '@tidepet/core';
/** Bytes that begin long or nested values in common encodings. */
const RISKY_BYTES = [0x00, 0x0a, 0x22, 0x5b, 0x7f, 0x80, 0x91, 0xc1, 0xc7, 0xdb, 0xdd, 0xdf, 0xff];
/** A copy of the bytes that is cut, spliced or overwritten in one place. */
export function damaged(bytes, samples) {
    const at = samples.below(bytes.length);
    const copy = new Uint8Array(bytes);
    switch (samples.below(5)) {
        case 0:
            return copy.subarray(0, at);
        case 1:
            return copy.copyWithin(at, samples.below(bytes.length));
        case 2:
            return copy.fill(samples.pick(RISKY_BYTES), at, at + 1 + samples.below(8));
        case 3:
            return copy.fill(samples.below(256), at, at + 1);
        default:
            return copy.fill((bytes[at] ?? 0) ^ (1 << samples.below(8)), at, at + 1);
    }
}
/** Whether `action` throws a PetError. Any other error is passed on. */
export function isRefused(action) {
    try {
        action();
        return false;
    }
    catch (error) {
        if (error instanceof PetError)
            return true;
        throw error;
    }
}
