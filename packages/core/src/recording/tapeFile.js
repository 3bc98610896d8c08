import { coreError } from '../errors/catalogue.js';
import { readBucket } from '../model/readBucket.js';
import { checkInputLimit, checkSequence, readTape } from './history.js';
/** A tape as JSON Lines, one bucket a line. */
export function encodePetJSONL(tape) {
    if (!Array.isArray(tape))
        throw coreError('invalid-recording', 'The tape must be a list.');
    checkInputLimit(tape.length, 0);
    return readTape(tape, true)
        .map((bucket) => `${JSON.stringify(bucket)}\n`)
        .join('');
}
function parseLine(text, line) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw coreError('invalid-tape-line', 'Each line must be one JSON object.', { line });
    }
}
/** Reads a tape file. A byte order mark, CRLF and blank lines make no difference. */
export function decodePetJSONL(text) {
    if (typeof text !== 'string')
        throw coreError('invalid-tape-line', 'A tape file must be text.');
    const tape = [];
    for (const [index, lineText] of text.split(/\r\n?|\n/).entries()) {
        const json = lineText.trim();
        if (json === '')
            continue;
        checkInputLimit(tape.length + 1, 0);
        const line = index + 1;
        const bucket = readBucket(parseLine(json, line), { line });
        checkSequence(tape.length, bucket.sequence, true, tape.length - 1, { line });
        tape.push(bucket);
    }
    return tape;
}
