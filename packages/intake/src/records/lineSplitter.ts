import { textEncodingOf } from '@tidepet/core';
import { joinBytes } from '../bytes/bytes.js';

/** A longer string would be put outside V8's young heap, where it is slow to collect. */
const DECODED_BYTES = 32 * 1024;

export interface LineHandlers {
  /** In UTF-16 code units, of which a line of UTF-8 never has more than it has bytes. */
  readonly maxLineUnits: number;
  /** Shown each part of a line as it comes. False treats the line as past the limit. */
  admits?(part: string): boolean;
  onLine(text: string): void;
  /** Called once for a line that passes the limit. The rest of that line is dropped. */
  onOverlong(): void;
}

/**
 * Turns chunks of bytes into lines of text. `TextDecoder` must be told the encoding, and
 * `node:readline` has no limit on a line and no browser has it, so those two parts are by hand.
 */
export class LineSplitter {
  readonly #handlers: LineHandlers;
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** The encoding shows in the first two bytes, and a pipe may give one alone. */
  #head: Uint8Array = new Uint8Array();
  #line = '';
  #isOverlong = false;

  constructor(handlers: LineHandlers) {
    this.#handlers = handlers;
  }

  write(chunk: Uint8Array): void {
    if (this.#decoder === undefined) return this.#begin(chunk);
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
  end(): void {
    this.#append(this.#decoder?.decode() ?? String.fromCharCode(...this.#head));
    if (this.#line !== '') this.#endLine();
  }

  #begin(chunk: Uint8Array): void {
    this.#head = joinBytes([this.#head, chunk]);
    if (this.#head.length < 2) return;
    this.#decoder = new TextDecoder(textEncodingOf(this.#head));
    this.write(this.#head);
  }

  #append(text: string): void {
    if (this.#isOverlong) return;
    this.#line += text;
    const isAdmitted = this.#handlers.admits?.(text) ?? true;
    if (isAdmitted && this.#line.length <= this.#handlers.maxLineUnits) return;
    this.#line = '';
    this.#isOverlong = true;
    this.#handlers.onOverlong();
  }

  #endLine(): void {
    const line = this.#line;
    this.#line = '';
    this.#isOverlong = false;
    this.#handlers.onLine(line);
  }
}
