import type { StereoPcm } from '@tidepet/core';

export const BYTES_PER_STEREO_SAMPLE = 4;
const FULL_SCALE = 32_767;

/** Interleaved, signed, 16-bit and little-endian. */
export function toPcm16({ left, right }: StereoPcm): Uint8Array {
  const view = new DataView(new ArrayBuffer(left.length * BYTES_PER_STEREO_SAMPLE));
  for (let index = 0; index < left.length; index++) {
    const offset = index * BYTES_PER_STEREO_SAMPLE;
    view.setInt16(offset, Math.round((left[index] as number) * FULL_SCALE), true);
    view.setInt16(offset + 2, Math.round((right[index] as number) * FULL_SCALE), true);
  }
  return new Uint8Array(view.buffer);
}
