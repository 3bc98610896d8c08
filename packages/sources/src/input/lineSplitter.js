import { textEncodingOf } from '@tidepet/core';
import { joinBytes } from './bytes.js';
/** A longer string would be put outside V8's young heap, where it is slow to collect. */
const DECODED_BYTES = 32 * 1024;
/**
 * Turns chunks of bytes into lines of text. `TextDecoder` must be told the encoding, and
 * `node:readline` has no limit on a line and no browser has it, so those two parts are by hand.
 */
export class LineSplitter {
    #handlers;
    #decoder;
    /** The encoding shows in the first two bytes, and a pipe may give one alone. */
    #head = new Uint8Array();
    #line = '';
    #isOverlong = false;
    constructor(handlers) {
        this.#handlers = handlers;
    }
    write(chunk) {
        if (this.#decoder === undefined)
            return this.#begin(chunk);
        for (let offset = 0; offset < chunk.length; offset += DECODED_BYTES) {
            const bytes = chunk.subarray(offset, offset + DECODED_BYTES);
            const [rest = '', ...starts] = this.#decoder.decode(bytes, { stream: true }).split('\n');
            this.#append(rest);
            for (const start of starts) {
                this.#endLine();
                this.#append(start);
            }
        }
    }
    /** Passes on a last line that has no line feed. */
    end() {
        this.#append(this.#decoder?.decode() ?? String.fromCharCode(...this.#head));
        if (this.#line !== '')
            this.#endLine();
    }
    #begin(chunk) {
        this.#head = joinBytes([this.#head, chunk]);
        if (this.#head.length < 2)
            return;
        this.#decoder = new TextDecoder(textEncodingOf(this.#head));
        this.write(this.#head);
    }
    #append(text) {
        if (this.#isOverlong)
            return;
        this.#line += text;
        if (this.#line.length <= this.#handlers.maxLineUnits)
            return;
        this.#line = '';
        this.#isOverlong = true;
        this.#handlers.onOverlong();
    }
    #endLine() {
        const line = this.#line;
        this.#line = '';
        this.#isOverlong = false;
        this.#handlers.onLine(line);
    }
}
