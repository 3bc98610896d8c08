import { copyFrames } from './copyFrames.js';
import { withSource } from './withSource.js';
/**
 * Copies the frames that the target lacks, byte for byte, so it needs no codec and is safe to
 * repeat. A target that holds another log is refused. Both stores stay open.
 */
export async function shipLog({ from, to, onNotice }) {
    const result = { shippedFrames: 0, shippedBytes: 0 };
    await withSource({ ...from, onNotice }, (source) => copyFrames(source, to, {
        onShipped(_endPosition, frames) {
            result.shippedFrames += frames.length;
            for (const { bytes } of frames)
                result.shippedBytes += bytes.length;
        },
    }));
    return result;
}
