'use strict';

const MAX_STRING_BYTES = 16 * 1024;
/** Agents tell how a command ended in the last lines of its output. */
const TAIL_BYTES = 512;
const MAX_FIELD_BYTES = 256 * 1024;
const MAX_EVENT_BYTES = 4 * 1024 * 1024;
/** As in `\u0041`. */
const LONGEST_ESCAPE_BYTES = 6;
const FNV_PRIME = 0x01000193;
const FNV_START = 0x811c9dc5 | 0;
const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\,:{}[]');

/** From its first line break on, which is a place where no character or escape is cut in two. */
function wholeLinesOf(tail) {
  return /[^\\](\\n[^]*)/.exec(tail.toString())?.[1] ?? '';
}

/**
 * Copies one JSON object as it streams in, in bounded memory. A long string keeps its start and its
 * last lines, and a huge field its first members. Both get a digest of what was cut, so that
 * different calls still differ. The object's own end is the signal, so an input that is left open
 * does not matter.
 */
class EventShrinker {
  isDone = false;
  #onEvent;
  // The system gives memory only to the pages that are written.
  #output = Buffer.allocUnsafeSlow(MAX_EVENT_BYTES);
  #length = 0;
  #depth = 0;
  /** The closing brackets that the output still owes, outermost first. */
  #closers = [];
  #isInString = false;
  #isEscaped = false;
  #lastEscapeAt = -LONGEST_ESCAPE_BYTES;
  #stringStart = 0;
  #fieldStart = 0;
  /** What is being left out: 'string', 'field' or nothing. */
  #cut;
  #digest = FNV_START;
  #tail = Buffer.alloc(0);

  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  write(chunk) {
    for (let index = 0; index < chunk.length && !this.isDone; index++) {
      if (this.#isInString && this.#cut) index = this.#skipText(chunk, index);
      if (index === chunk.length) return;
      if (this.#isInString) this.#addText(chunk[index]);
      else this.#addSyntax(chunk[index]);
    }
  }

  /** The loop that a huge output runs through. Gives the index of the closing quote, if any. */
  #skipText(chunk, start) {
    let digest = this.#digest;
    let isEscaped = this.#isEscaped;
    let index = start;
    for (; index < chunk.length; index++) {
      const byte = chunk[index];
      if (byte === QUOTE && !isEscaped) break;
      isEscaped = byte === BACKSLASH && !isEscaped;
      digest = Math.imul(digest ^ byte, FNV_PRIME);
    }
    this.#digest = digest;
    this.#isEscaped = isEscaped;
    if (this.#cut === 'string') {
      const latest = chunk.subarray(Math.max(start, index - TAIL_BYTES), index);
      this.#tail = Buffer.concat([this.#tail, latest]).subarray(-TAIL_BYTES);
    }
    return index;
  }

  #addText(byte) {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (byte === QUOTE) this.#endString();
    else if (byte === BACKSLASH) {
      this.#isEscaped = true;
      this.#lastEscapeAt = this.#length;
    }
    this.#keep(byte);
    const isLong = this.#isInString && this.#length - this.#stringStart > MAX_STRING_BYTES;
    if (isLong && !this.#isInEscape()) this.#cut ??= 'string';
  }

  #isInEscape() {
    const isUnicode = this.#output[this.#lastEscapeAt + 1] === 'u'.charCodeAt(0);
    const isRecent = this.#length - this.#lastEscapeAt < LONGEST_ESCAPE_BYTES;
    return this.#isEscaped || (isUnicode && isRecent);
  }

  #endString() {
    this.#isInString = false;
    if (this.#cut !== 'string') return;
    this.#endCut(`…${this.#digest}${wholeLinesOf(this.#tail)}`);
    this.#tail = Buffer.alloc(0);
  }

  #addSyntax(byte) {
    // Anything before the object, such as a byte order mark, is passed over.
    if (this.#depth === 0 && byte !== OPEN_OBJECT) return;
    const endsField = this.#depth === 1 && (byte === COMMA || byte === CLOSE_OBJECT);
    if (endsField && this.#cut) this.#endField();
    this.#keep(byte);
    if (byte === QUOTE) {
      this.#isInString = true;
      this.#stringStart = this.#length;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      this.#depth++;
      if (!this.#cut) this.#closers.push(byte === OPEN_OBJECT ? '}' : ']');
    } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
      this.#depth--;
      if (!this.#cut) this.#closers.pop();
    } else if (byte === COLON && this.#depth === 1) {
      this.#fieldStart = this.#length;
    } else if (byte === COMMA && this.#depth > 1) {
      if (this.#length - this.#fieldStart > MAX_FIELD_BYTES) this.#cut = 'field';
    }
    this.isDone = this.#depth === 0;
    if (this.isDone) this.#onEvent(this.#output.subarray(0, this.#length));
  }

  /** The field was cut after a comma, so the digest stands as one last member. */
  #endField() {
    const closers = this.#closers.splice(1).reverse();
    const key = closers[0] === '}' ? '"…":' : '';
    this.#endCut(`${key}"…${this.#digest}"${closers.join('')}`);
  }

  #keep(byte) {
    if (this.#cut) this.#digest = Math.imul(this.#digest ^ byte, FNV_PRIME);
    else this.#output[this.#length++] = byte;
  }

  #endCut(text) {
    this.#length += this.#output.write(text, this.#length);
    this.#cut = undefined;
    this.#digest = FNV_START;
  }
}

module.exports = { EventShrinker };
