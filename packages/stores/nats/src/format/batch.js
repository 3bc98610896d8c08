const TICK_AT = 1;
const TICK_BYTES = 6;
const LENGTH_AT = TICK_AT + TICK_BYTES;
const PREFIX_BYTES = LENGTH_AT + 4;
const KINDS = ['events', 'checkpoint'];
/**
 * Groups frames so that each group fits `maxBytes`, unless it is one larger frame. A checkpoint
 * always starts a group, so that a reader can be sent straight to it.
 */
export function splitIntoBatches(frames, maxBytes) {
    const batches = [];
    let batch;
    let batchBytes = 0;
    for (const frame of frames) {
        const frameBytes = PREFIX_BYTES + frame.bytes.length;
        if (!batch || frame.kind === 'checkpoint' || batchBytes + frameBytes > maxBytes) {
            batch = [];
            batchBytes = 0;
            batches.push(batch);
        }
        batch.push(frame);
        batchBytes += frameBytes;
    }
    return batches;
}
export function encodeBatch(frames) {
    return Buffer.concat(frames.flatMap(({ kind, tick, bytes }) => {
        const prefix = Buffer.alloc(PREFIX_BYTES);
        prefix.writeUInt8(KINDS.indexOf(kind));
        prefix.writeUIntLE(tick, TICK_AT, TICK_BYTES);
        prefix.writeUInt32LE(bytes.length, LENGTH_AT);
        return [prefix, bytes];
    }));
}
/** Undefined unless the parts together are a whole number of frames. */
export function decodeBatch(parts, position) {
    const batch = Buffer.concat(parts);
    const frames = [];
    for (let offset = 0; offset < batch.length;) {
        const start = offset + PREFIX_BYTES;
        if (start > batch.length)
            return undefined;
        const kind = KINDS[batch.readUInt8(offset)];
        const tick = batch.readUIntLE(offset + TICK_AT, TICK_BYTES);
        offset = start + batch.readUInt32LE(offset + LENGTH_AT);
        if (kind === undefined || offset > batch.length)
            return undefined;
        const bytes = new Uint8Array(batch.subarray(start, offset));
        frames.push({ kind, tick, bytes, position: position + frames.length });
    }
    return frames;
}
