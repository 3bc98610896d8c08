import {
  checkRecordingParts,
  isTooDense,
  JsonCounter,
  PetError,
  textEncodingOf,
  TOO_DENSE,
  type Place,
} from '@tidepet/core';

const SLICE_BYTES = 32 * 1024;

export function invalidJson(check: string, place?: Place): PetError {
  return new PetError({
    code: 'invalid-json',
    message: 'Invalid JSON data.',
    check,
    place,
    remedy: 'The data is damaged, cut short or in another format. Restore it from a copy.',
  });
}

function decodeText(bytes: Uint8Array): string {
  const encoding = textEncodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw invalidJson(`It must be ${encoding.toUpperCase()} text that fits in one string.`);
  }
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's message quotes the input, which may be private, so only its position is kept.
    const position = / JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error));
    const place = position === null ? {} : { character: Number(position[1]) };
    throw invalidJson('It must be one whole JSON value.', place);
  }
}

export function parseBatch(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  if (isTooDense(text)) throw invalidJson(TOO_DENSE);
  return parseText(text);
}

/** Its parts are counted a slice at a time, since even the whole text may not fit the heap. */
export function parseRecording(bytes: Uint8Array): unknown {
  const decoder = new TextDecoder(textEncodingOf(bytes));
  const counter = new JsonCounter();
  for (let offset = 0; offset < bytes.length; offset += SLICE_BYTES) {
    counter.add(decoder.decode(bytes.subarray(offset, offset + SLICE_BYTES), { stream: true }));
    checkRecordingParts(counter.containers, counter.values, counter.isTooDense);
  }
  return parseText(decodeText(bytes));
}

export function writeJson(value: unknown): Uint8Array {
  try {
    return new TextEncoder().encode(JSON.stringify(value));
  } catch {
    throw new PetError({
      code: 'unencodable-value',
      message: 'This cannot be written as JSON.',
      check: 'It must be plain data, with no cycle, that fits in one string.',
      remedy: 'Encode events and recordings as Tidepet gives them, and fewer at a time.',
    });
  }
}
