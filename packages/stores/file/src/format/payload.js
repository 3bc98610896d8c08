const VARINT_BASE = 128;
function varintBytes(value) {
    let count = 1;
    for (let rest = value; rest >= VARINT_BASE; rest = Math.floor(rest / VARINT_BASE))
        count++;
    return count;
}
/** Ticks pass 32 bits, so this divides where it might have shifted. */
function writeVarint(target, offset, value) {
    let [rest, next] = [value, offset];
    for (; rest >= VARINT_BASE; rest = Math.floor(rest / VARINT_BASE)) {
        target[next++] = (rest % VARINT_BASE) + VARINT_BASE;
    }
    target[next] = rest;
    return next + 1;
}
function sizeAndKind({ bytes, kind }) {
    return bytes.length * 2 + Number(kind === 'checkpoint');
}
/** Packs frames, leaving `leadBytes` free at the start for the caller to fill. */
export function packFrames(frames, leadBytes) {
    let [tableBytes, bodyBytes, tick] = [0, 0, 0];
    for (const frame of frames) {
        tableBytes += varintBytes(sizeAndKind(frame)) + varintBytes(frame.tick - tick);
        bodyBytes += frame.bytes.length;
        tick = frame.tick;
    }
    const packed = Buffer.allocUnsafe(leadBytes + tableBytes + bodyBytes);
    let [tableOffset, bodyOffset] = [leadBytes, leadBytes + tableBytes];
    tick = 0;
    for (const frame of frames) {
        tableOffset = writeVarint(packed, tableOffset, sizeAndKind(frame));
        tableOffset = writeVarint(packed, tableOffset, frame.tick - tick);
        packed.set(frame.bytes, bodyOffset);
        bodyOffset += frame.bytes.length;
        tick = frame.tick;
    }
    return packed;
}
/** Undefined if the payload ends within the table. */
function readTable(payload, count) {
    if (count * 2 > payload.length)
        return undefined;
    const table = new Float64Array(count * 2);
    let offset = 0;
    for (let index = 0; index < table.length; index++) {
        let value = 0;
        for (let scale = 1, byte = VARINT_BASE; byte >= VARINT_BASE; scale *= VARINT_BASE) {
            if (offset === payload.length)
                return undefined;
            byte = payload[offset++];
            value += (byte % VARINT_BASE) * scale;
        }
        table[index] = value;
    }
    return [table, offset];
}
/** The frames, as views of the payload. Undefined unless they fill it exactly. */
export function unpackFrames(payload, firstPosition, count) {
    const [table, bodyOffset] = readTable(payload, count) ?? [];
    if (table === undefined || bodyOffset === undefined)
        return undefined;
    const { buffer, byteOffset } = payload;
    const frames = [];
    let [offset, tick] = [bodyOffset, 0];
    for (let index = 0; index < count; index++) {
        const entry = table[index * 2];
        const length = Math.floor(entry / 2);
        if (!(offset + length <= payload.length))
            return undefined;
        tick += table[index * 2 + 1];
        const kind = entry > length * 2 ? 'checkpoint' : 'events';
        const bytes = new Uint8Array(buffer, byteOffset + offset, length);
        frames.push({ kind, tick, bytes, position: firstPosition + index });
        offset += length;
    }
    return offset === payload.length ? frames : undefined;
}
