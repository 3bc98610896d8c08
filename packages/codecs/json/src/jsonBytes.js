import { PetError, textEncodingOf } from '@tidepet/core';
export function invalidJson(check, place) {
    return new PetError({
        code: 'invalid-json',
        message: 'Invalid JSON data.',
        check,
        place,
        remedy: 'The data is damaged, cut short or in another format. Restore it from a copy.',
    });
}
function decodeText(bytes) {
    const encoding = textEncodingOf(bytes);
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw invalidJson(`It must be ${encoding.toUpperCase()} text that fits in one string.`);
    }
}
export function parseJson(bytes) {
    const text = decodeText(bytes);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The engine's message quotes the input, which may be private, so only its position is kept.
        const position = / JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error));
        const place = position === null ? {} : { character: Number(position[1]) };
        throw invalidJson('It must be one whole JSON value.', place);
    }
}
export function writeJson(value) {
    try {
        return new TextEncoder().encode(JSON.stringify(value));
    }
    catch {
        throw new PetError({
            code: 'unencodable-value',
            message: 'This cannot be written as JSON.',
            check: 'It must be plain data, with no cycle, that fits in one string.',
            remedy: 'Encode events and recordings as Tidepet gives them, and fewer at a time.',
        });
    }
}
