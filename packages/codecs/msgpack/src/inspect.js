import { invalidMsgpack } from './errors.js';
import { ESCAPE, MAX_DEPTH } from './escapes.js';
import { Tokens } from './tokens.js';
/** One byte can stand for a whole object, so their number is held in step with the input's size. */
const FREE_OBJECTS = 2 ** 18;
const BYTES_PER_OBJECT = 8;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
function isAscii(bytes, start, end) {
    for (let at = start; at < end; at++)
        if (bytes[at] > 0x7f)
            return false;
    return true;
}
function isEscapedText(bytes, { start, end }) {
    if (isAscii(bytes, start, end))
        return false;
    try {
        return strictUtf8.decode(bytes.subarray(start, end)).startsWith(ESCAPE);
    }
    catch {
        throw invalidMsgpack('A string must be UTF-8.', { byte: start });
    }
}
class Inspection {
    hasEscapes = false;
    extensionTypeOffsets = [];
    #bytes;
    #tokens;
    #objectsLeft;
    constructor(bytes) {
        this.#bytes = bytes;
        this.#tokens = new Tokens(bytes);
        this.#objectsLeft = FREE_OBJECTS + bytes.length / BYTES_PER_OBJECT;
        this.#checkValue(0, false);
        if (this.#tokens.end < bytes.length)
            this.#refuse('Nothing may follow its one value.');
    }
    #refuse(check) {
        throw invalidMsgpack(check, { byte: Math.min(this.#tokens.end, this.#bytes.length) });
    }
    #checkValue(depth, isKey) {
        const tokens = this.#tokens;
        if (!tokens.next())
            this.#refuse('It ends in the middle of a value.');
        const { kind, children } = tokens;
        if (kind === 'scalar')
            return;
        if (kind === 'text') {
            if (isEscapedText(this.#bytes, tokens))
                this.hasEscapes = true;
            return;
        }
        if (kind === 'unused')
            this.#refuse('No value begins with the byte 0xc1.');
        if (isKey)
            this.#refuse('A key must be a string or a number.');
        if (--this.#objectsLeft < 0)
            this.#refuse('It holds too many lists and maps for its size.');
        if (depth >= MAX_DEPTH)
            this.#refuse(`It is nested more than ${MAX_DEPTH} deep.`);
        if (kind === 'extension')
            this.extensionTypeOffsets.push(tokens.start);
        for (let index = 0; index < children; index++) {
            this.#checkValue(depth + 1, kind === 'map' && index % 2 === 0);
        }
    }
}
/**
 * Refuses bytes that are unsafe to unpack. The library trusts length prefixes, recurses without
 * a limit, and mends bad UTF-8 in silence.
 */
export function inspect(bytes) {
    return new Inspection(bytes);
}
