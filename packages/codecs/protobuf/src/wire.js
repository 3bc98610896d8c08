import { PetError } from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { invalidProtobuf, newerSchema } from './errors.js';
export const FORMAT_VERSION = 1;
/** Two bytes can stand for a whole object, so their number is held in step with the lists'. */
const FREE_PARTS = 2 ** 20;
const PARTS_PER_ITEM = 8;
const VARINT = 0;
/** Reads integers as numbers, refuses those that would wrap, and counts what it allocates for. */
class StrictReader extends protobuf.Reader {
    partsLeft = Infinity;
    discardUnknown = true;
    size() {
        if (--this.partsLeft < 0)
            throw invalidProtobuf('It holds too many nested parts.');
        return super.size();
    }
    #varint(max) {
        const byte = this.pos;
        let value = 0;
        for (let scale = 1; this.pos < this.len && this.pos < byte + 10; scale *= 128) {
            const digit = this.buf[this.pos++];
            value += (digit & 127) * scale;
            if (digit >= 128)
                continue;
            if (value <= max)
                return value;
            break;
        }
        throw invalidProtobuf('An integer is cut short, or too large for its field.', { byte });
    }
    uint32() {
        return this.#varint(2 ** 32 - 1);
    }
    // The generated code takes a number wherever the library would give a Long.
    uint64() {
        return this.#varint(Number.MAX_SAFE_INTEGER);
    }
    sint64() {
        const zigzag = this.#varint(Number.MAX_SAFE_INTEGER);
        return (zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2);
    }
}
/** Checks the version and the lists' lengths, and returns how many items the lists hold. */
function checkOutline(reader, outline) {
    const lengths = {};
    let version = 0;
    let items = 0;
    while (reader.pos < reader.len) {
        const tag = reader.tag();
        const [field, wireType] = [tag >>> 3, tag & 7];
        if (field === outline.versionField && wireType === VARINT) {
            version = reader.uint32();
            if (version > FORMAT_VERSION)
                throw newerSchema(version, FORMAT_VERSION);
            continue;
        }
        reader.skipType(wireType, 0, field);
        const list = outline.lists[field];
        if (list === undefined)
            continue;
        const length = (lengths[field] = (lengths[field] ?? 0) + 1);
        if (length > list[1])
            throw outline.tooLong(`It may hold at most ${list[1]} ${list[0]}.`);
        items++;
    }
    if (version !== FORMAT_VERSION)
        throw invalidProtobuf('It must give its format_version.');
    return items;
}
export function readMessage(bytes, outline, decode) {
    // A plain array, since a Buffer's own subarray is several times slower.
    const reader = new StrictReader(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
    try {
        reader.partsLeft = FREE_PARTS + PARTS_PER_ITEM * checkOutline(reader, outline);
        reader.pos = 0;
        return decode(reader);
    }
    catch (error) {
        if (error instanceof PetError)
            throw error;
        throw invalidProtobuf('Each field must be whole and well formed.', { byte: reader.pos });
    }
}
/** The written bytes, in an array of their own. It throws rather than pass a reader's limit. */
export function finishMessage(writer, outline) {
    const bytes = new Uint8Array(writer.finish());
    checkOutline(new StrictReader(bytes), outline);
    return bytes;
}
