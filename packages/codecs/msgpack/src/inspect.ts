import { invalidMsgpack } from './errors.js';
import { ESCAPE, MAX_DEPTH } from './escapes.js';
import { Tokens } from './tokens.js';

/** One byte can stand for a whole object, so their number is held in step with the input's size. */
const FREE_OBJECTS = 2 ** 18;
const BYTES_PER_OBJECT = 8;

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Throws if there are too many so far. */
export type PartsCheck = (containers: number, values: number) => void;

export interface Findings {
  hasEscapes: boolean;
  readonly extensionTypeOffsets: number[];
}

function isAscii(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if ((bytes[at] as number) > 0x7f) return false;
  return true;
}

function isEscapedText(bytes: Uint8Array, { start, end }: Tokens): boolean {
  if (isAscii(bytes, start, end)) return false;
  try {
    return strictUtf8.decode(bytes.subarray(start, end)).startsWith(ESCAPE);
  } catch {
    throw invalidMsgpack('A string must be UTF-8.', { byte: start });
  }
}

class Inspection implements Findings {
  hasEscapes = false;
  readonly extensionTypeOffsets: number[] = [];
  readonly #bytes: Uint8Array;
  readonly #tokens: Tokens;
  readonly #checkParts: PartsCheck | undefined;
  #objectCount = 0;
  #valueCount = 0;

  constructor(bytes: Uint8Array, checkParts: PartsCheck | undefined) {
    this.#bytes = bytes;
    this.#tokens = new Tokens(bytes);
    this.#checkParts = checkParts;
    this.#checkValue(0, false);
    if (this.#tokens.end < bytes.length) this.#refuse('Nothing may follow its one value.');
  }

  #refuse(check: string): never {
    throw invalidMsgpack(check, { byte: Math.min(this.#tokens.end, this.#bytes.length) });
  }

  #checkValue(depth: number, isKey: boolean): void {
    const tokens = this.#tokens;
    if (!tokens.next()) this.#refuse('It ends in the middle of a value.');
    const { kind, children } = tokens;
    if (!isKey) this.#checkParts?.(this.#objectCount, ++this.#valueCount);
    if (kind === 'scalar') return;
    if (kind === 'text') {
      if (isEscapedText(this.#bytes, tokens)) this.hasEscapes = true;
      return;
    }
    if (kind === 'unused') this.#refuse('No value begins with the byte 0xc1.');
    if (isKey) this.#refuse('A key must be a string or a number.');
    if (++this.#objectCount > FREE_OBJECTS + this.#bytes.length / BYTES_PER_OBJECT) {
      this.#refuse('It holds too many lists and maps for its size.');
    }
    if (depth >= MAX_DEPTH) this.#refuse(`It is nested more than ${MAX_DEPTH} deep.`);
    if (kind === 'extension') this.extensionTypeOffsets.push(tokens.start);
    for (let index = 0; index < children; index++) {
      this.#checkValue(depth + 1, kind === 'map' && index % 2 === 0);
    }
  }
}

/**
 * Refuses bytes that are unsafe to unpack. The library trusts length prefixes, recurses without
 * a limit, and mends bad UTF-8 in silence.
 */
export function inspect(bytes: Uint8Array, checkParts?: PartsCheck): Findings {
  return new Inspection(bytes, checkParts);
}
