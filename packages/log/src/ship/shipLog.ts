import type { LogLocation, OpenOptions } from '../ports/store.js';
import { copyFrames } from './copyFrames.js';
import { withSource } from './withSource.js';

export interface ShipOptions extends OpenOptions {
  readonly from: LogLocation;
  readonly to: LogLocation;
}

export interface ShipResult {
  /** The frames that this call copied. */
  readonly shippedFrames: number;
  readonly shippedBytes: number;
}

/**
 * Copies the frames that the target lacks, byte for byte, so it needs no codec and is safe to
 * repeat. A target that holds another log is refused. Both stores stay open.
 */
export async function shipLog({ from, to, onWarning }: ShipOptions): Promise<ShipResult> {
  const result = { shippedFrames: 0, shippedBytes: 0 };
  await withSource({ ...from, onWarning }, (source) =>
    copyFrames(source, to, {
      onShipped(_endPosition, frames) {
        result.shippedFrames += frames.length;
        for (const { bytes } of frames) result.shippedBytes += bytes.length;
      },
    }),
  );
  return result;
}
