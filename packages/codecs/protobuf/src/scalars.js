import { invalidProtobuf } from './errors.js';
const MAX_HASH_BYTES = 16;
const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const UNITS_PER_CALL = 4096;
export function textToWire(text) {
    if (!/\p{Surrogate}/u.test(text))
        return { utf8: text };
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let at = 0; at < text.length; at++)
        view.setUint16(at * 2, text.charCodeAt(at), true);
    return { utf16le: new Uint8Array(view.buffer) };
}
function decodeUtf16(bytes) {
    if (bytes.length % 2 !== 0)
        throw invalidProtobuf('UTF-16 text must have an even length.');
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const units = new Uint16Array(bytes.length / 2).map((_, at) => view.getUint16(at * 2, true));
    let text = '';
    for (let at = 0; at < units.length; at += UNITS_PER_CALL) {
        text += String.fromCharCode(...units.subarray(at, at + UNITS_PER_CALL));
    }
    return text;
}
export function textFromWire(text) {
    return text?.utf16le ? decodeUtf16(text.utf16le) : (text?.utf8 ?? '');
}
function hexDigit(hash, at) {
    const code = hash.charCodeAt(at);
    return code < 0x61 ? code - 0x30 : code - 0x57;
}
export function hashToWire(hash) {
    const bytes = new Uint8Array(hash.length / 2);
    for (let at = 0; at < bytes.length; at++) {
        bytes[at] = hexDigit(hash, at * 2) * 16 + hexDigit(hash, at * 2 + 1);
    }
    return bytes;
}
export function hashFromWire(bytes) {
    if (bytes === undefined)
        return '';
    if (bytes.length > MAX_HASH_BYTES)
        throw invalidProtobuf('A hash is at most 16 bytes long.');
    let hash = '';
    for (const byte of bytes)
        hash += HEX_PAIRS[byte];
    return hash;
}
/** The schema numbers each enum from 1, in the order of the core's list of names. */
export function enumToWire(names, name) {
    return names.indexOf(name) + 1;
}
/** A number past the list is from a newer writer, and gives a word that no list holds. */
export function enumFromWire(names, number = 0) {
    return number > names.length ? `enum-${number}` : names[number - 1];
}
/** Cuts a flat list into rows. A short last row stays short. */
export function rowsFromWire(values, width) {
    const rows = [];
    for (let at = 0; values !== undefined && at < values.length; at += width) {
        rows.push(values.slice(at, at + width));
    }
    return rows;
}
/** The key with its value, or nothing, to spread into an object. */
export function optional(key, value) {
    return value === null || value === undefined ? {} : { [key]: value };
}
