export const BYTES_PER_STEREO_SAMPLE = 4;
const FULL_SCALE = 32767;
/** Interleaved, signed, 16-bit and little-endian. */
export function toPcm16({ left, right }) {
    const view = new DataView(new ArrayBuffer(left.length * BYTES_PER_STEREO_SAMPLE));
    for (let index = 0; index < left.length; index++) {
        const offset = index * BYTES_PER_STEREO_SAMPLE;
        view.setInt16(offset, Math.round(left[index] * FULL_SCALE), true);
        view.setInt16(offset + 2, Math.round(right[index] * FULL_SCALE), true);
    }
    return new Uint8Array(view.buffer);
}
