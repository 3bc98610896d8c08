import { textEncodingOf } from '@tidepet/core';
import { joinBytes } from './bytes.js';

const LINE_FEED = 0x0a;
const SNIFFED_BYTES = 2;

export interface LineHandlers {
  readonly maxLineBytes: number;
  onLine(text: string): void;
  /** Called once for a line that passes the limit. The rest of that line is dropped. */
  onOverlong(): void;
}

/** Turns chunks of bytes into lines of text. */
export class LineSplitter {
  readonly #handlers: LineHandlers;
  readonly #utf8 = new TextDecoder();
  #toUtf8: ((chunk: Uint8Array) => Uint8Array) | undefined;
  #pending: Uint8Array[] = [];
  #pendingBytes = 0;

  constructor(handlers: LineHandlers) {
    this.#handlers = handlers;
  }

  write(given: Uint8Array): void {
    const chunk = this.#toUtf8?.(given) ?? this.#sniff(given);
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      this.#keep(chunk.subarray(start, end));
      this.#endLine();
      start = end + 1;
    }
    // A copy, since the caller may use its buffer again.
    if (start < chunk.length) this.#keep(new Uint8Array(chunk.subarray(start)));
  }

  /** Passes on a last line that has no line feed. */
  end(): void {
    if (this.#pending.length > 0) this.#endLine();
  }

  #sniff(chunk: Uint8Array): Uint8Array {
    const head = joinBytes([...this.#pending.splice(0), chunk]);
    this.#pendingBytes = 0;
    if (head.length < SNIFFED_BYTES) {
      this.#keep(new Uint8Array(head));
      return new Uint8Array();
    }
    const decoder = new TextDecoder(textEncodingOf(head));
    const encoder = new TextEncoder();
    this.#toUtf8 =
      decoder.encoding === 'utf-8'
        ? (bytes) => bytes
        : (bytes) => encoder.encode(decoder.decode(bytes, { stream: true }));
    return this.#toUtf8(head);
  }

  #keep(part: Uint8Array): void {
    const { maxLineBytes } = this.#handlers;
    if (this.#pendingBytes > maxLineBytes) return;
    this.#pendingBytes += part.length;
    this.#pending.push(part);
    if (this.#pendingBytes <= maxLineBytes) return;
    this.#pending = [];
    this.#handlers.onOverlong();
  }

  #endLine(): void {
    const bytes = joinBytes(this.#pending);
    this.#pending = [];
    this.#pendingBytes = 0;
    this.#handlers.onLine(this.#utf8.decode(bytes));
  }
}
