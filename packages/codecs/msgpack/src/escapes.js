import { invalidMsgpack, unencodable } from './errors.js';
/**
 * Begins a string whose rest is a JSON string literal. It carries what MessagePack cannot (an
 * unpaired surrogate) or what decoders alter (a leading byte order mark, the key `__proto__`).
 * Unicode sets this character aside for such use, and any encoder passes it on.
 */
export const ESCAPE = '\uFDD0';
export const MAX_DEPTH = 64;
const NEEDS_ESCAPE = /^[\uFDD0\uFEFF]|\p{Surrogate}/u;
/** The library looks these up on an object, so one that has them as keys goes as a Map. */
const SHADOWING_KEYS = new Set(['constructor', 'hasOwnProperty', 'toJSON']);
function escapeText(text) {
    return NEEDS_ESCAPE.test(text) ? ESCAPE + JSON.stringify(text) : text;
}
function escapeKey(key) {
    return key === '__proto__' ? ESCAPE + JSON.stringify(key) : escapeText(key);
}
function escapeList(list, depth) {
    let copy;
    for (let index = 0; index < list.length; index++) {
        const item = escapeValue(list[index], depth);
        if (item !== list[index])
            (copy ??= [...list])[index] = item;
    }
    return copy ?? list;
}
function escapeRecord(record, depth) {
    const keys = Object.keys(record);
    const values = keys.map((key) => escapeValue(record[key], depth));
    const isPlain = (key, index) => values[index] === record[key] && escapeKey(key) === key && !SHADOWING_KEYS.has(key);
    if (keys.every(isPlain))
        return record;
    const entries = keys.map((key, index) => [escapeKey(key), values[index]]);
    return new Map(entries.filter((_, index) => record[keys[index]] !== undefined));
}
/** A value as it is packed. Only the parts that change are copied. Undefined is as in JSON. */
export function escapeValue(value, depth = 0) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return value;
    if (typeof value === 'string')
        return escapeText(value);
    if (value === null || value === undefined)
        return null;
    if (typeof value !== 'object')
        throw unencodable(`It holds a ${typeof value}.`);
    if (depth >= MAX_DEPTH)
        throw unencodable(`It is nested more than ${MAX_DEPTH} deep.`);
    if (Array.isArray(value))
        return escapeList(value, depth + 1);
    return escapeRecord(value, depth + 1);
}
function unescapeText(text) {
    if (!text.startsWith(ESCAPE))
        return text;
    const literal = JSON.parse(text.slice(1));
    if (typeof literal === 'string')
        return literal;
    throw invalidMsgpack('A string that begins with U+FDD0 must go on as a JSON string.');
}
export function unescapeValue(value) {
    if (typeof value === 'string')
        return unescapeText(value);
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value))
        return value;
    if (Array.isArray(value))
        return value.map(unescapeValue);
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([key, item]) => [unescapeText(key), unescapeValue(item)]));
}
