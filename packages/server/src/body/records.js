import { textEncodingOf } from '@tidepet/core';
import { serverError } from '../errors.js';
export const MAX_BODY_RECORDS = 50000;
const NOT_JSON = Symbol('not JSON');
function textOf(body) {
    const encoding = textEncodingOf(body);
    return encoding === 'utf-8' ? body.toString() : new TextDecoder(encoding).decode(body);
}
/** The parser's own message quotes the text, so it is dropped. */
function parse(text) {
    try {
        // Trimming also removes a byte order mark.
        return JSON.parse(text.trim());
    }
    catch {
        return NOT_JSON;
    }
}
export function checkRecordCount(count) {
    if (count <= MAX_BODY_RECORDS)
        return;
    throw serverError('body-too-large', `A body may hold ${MAX_BODY_RECORDS} records.`);
}
function parseLines(text, allowsText) {
    const records = [];
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
        if (line.trim() === '')
            continue;
        const value = parse(line);
        if (value === NOT_JSON && !allowsText) {
            const check = `It is neither JSON nor JSON Lines: line ${index + 1} is not a JSON value.`;
            throw serverError('malformed-body', check);
        }
        checkRecordCount(records.push(value === NOT_JSON ? line : value));
    }
    return records;
}
/** One JSON value, a list of them, or JSON Lines. With `allowsText`, any other line is a record. */
export function recordsOf(body, allowsText = false) {
    const text = textOf(body);
    if (text.trim() === '')
        throw serverError('malformed-body', 'It is empty.');
    const value = parse(text);
    if (value === NOT_JSON)
        return parseLines(text, allowsText);
    const records = Array.isArray(value) ? value : [value];
    checkRecordCount(records.length);
    return records;
}
