import { PetError } from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { invalidProtobuf, newerSchema } from './errors.js';

export const FORMAT_VERSION = 1;

/** Two bytes can stand for a whole object, so their number is held in step with the lists'. */
const FREE_PARTS = 2 ** 20;
const PARTS_PER_ITEM = 8;
const PARTS_PER_FLAT_ITEM = 2;
/** The longest recording has some ten million fields and packed numbers. */
const MAX_VALUES = 20_000_000;
const DOUBLE_BYTES = 8;
const VARINT = 0;

/** What is checked of a top-level message before any of it is built. */
export interface Outline {
  readonly versionField: number;
  /** The name and the greatest length of each list, by field number. */
  readonly lists: Readonly<Record<number, readonly [name: string, maxLength: number]>>;
  /** The lists whose items hold only a text. */
  readonly flatLists?: readonly number[];
  readonly tooLong: (check: string) => PetError;
}

/** Reads integers as numbers, refuses those that would wrap, and counts what it allocates for. */
class StrictReader extends protobuf.Reader {
  partsLeft = Infinity;
  valuesLeft = MAX_VALUES;
  override discardUnknown = true;

  override tag(): number {
    this.#countValues(1);
    return super.tag();
  }

  override uint32s(array?: number[]): number[] {
    this.#countValues(this.#peekSize());
    return super.uint32s(array);
  }

  override doubles(array?: number[]): number[] {
    this.#countValues(this.#peekSize() / DOUBLE_BYTES);
    return super.doubles(array);
  }

  #peekSize(): number {
    const { pos } = this;
    const size = super.size();
    this.pos = pos;
    return size;
  }

  #countValues(count: number): void {
    this.valuesLeft -= count;
    if (this.valuesLeft < 0) throw invalidProtobuf('It holds too many values.');
  }

  override size(): number {
    if (--this.partsLeft < 0) throw invalidProtobuf('It holds too many nested parts.');
    return super.size();
  }

  #varint(max: number): number {
    const byte = this.pos;
    let value = 0;
    for (let scale = 1; this.pos < this.len && this.pos < byte + 10; scale *= 128) {
      const digit = this.buf[this.pos++] as number;
      value += (digit & 127) * scale;
      if (digit >= 128) continue;
      if (value <= max) return value;
      break;
    }
    throw invalidProtobuf('An integer is cut short, or too large for its field.', { byte });
  }

  override uint32(): number {
    return this.#varint(2 ** 32 - 1);
  }

  // The generated code takes a number wherever the library would give a Long.
  override uint64(): protobuf.Long {
    return this.#varint(Number.MAX_SAFE_INTEGER) as never;
  }

  override sint64(): protobuf.Long {
    const zigzag = this.#varint(Number.MAX_SAFE_INTEGER);
    return (zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2) as never;
  }
}

/** Checks the version and the lists' lengths, and returns how many parts their items may have. */
function checkOutline(reader: StrictReader, outline: Outline): number {
  const lengths: Record<number, number> = {};
  let version = 0;
  let parts = 0;
  while (reader.pos < reader.len) {
    const tag = reader.tag();
    const [field, wireType] = [tag >>> 3, tag & 7];
    if (field === outline.versionField && wireType === VARINT) {
      version = reader.uint32();
      if (version > FORMAT_VERSION) throw newerSchema(version, FORMAT_VERSION);
      continue;
    }
    reader.skipType(wireType, 0, field);
    const list = outline.lists[field];
    if (list === undefined) continue;
    const length = (lengths[field] = (lengths[field] ?? 0) + 1);
    if (length > list[1]) throw outline.tooLong(`It may hold at most ${list[1]} ${list[0]}.`);
    parts += outline.flatLists?.includes(field) ? PARTS_PER_FLAT_ITEM : PARTS_PER_ITEM;
  }
  if (version !== FORMAT_VERSION) throw invalidProtobuf('It must give its format_version.');
  return parts;
}

export function readMessage<Message>(
  bytes: Uint8Array,
  outline: Outline,
  decode: (reader: protobuf.Reader) => Message,
): Message {
  // A plain array, since a Buffer's own subarray is several times slower.
  const reader = new StrictReader(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  try {
    reader.partsLeft = FREE_PARTS + checkOutline(reader, outline);
    reader.pos = 0;
    reader.valuesLeft = MAX_VALUES;
    return decode(reader);
  } catch (error) {
    if (error instanceof PetError) throw error;
    throw invalidProtobuf('Each field must be whole and well formed.', { byte: reader.pos });
  }
}

/** The parts' bytes, joined. It throws rather than pass a reader's limit. */
export function finishMessage(
  parts: readonly protobuf.Writer[],
  outline: Outline,
  allocate = (length: number): Uint8Array => new Uint8Array(length),
): Uint8Array {
  const bytes = allocate(parts.reduce((length, part) => length + part.pos, 0));
  let offset = 0;
  for (const part of parts) {
    part.finishInto(bytes, offset);
    offset += part.pos;
  }
  checkOutline(new StrictReader(bytes), outline);
  return bytes;
}
