import { PetError } from '@tidepet/core';
import type * as Msgpackr from 'msgpackr';
// @ts-expect-error The build that suits a strict content security policy comes with no types.
import untypedMsgpackr from 'msgpackr/index-no-eval';
import { invalidMsgpack } from './errors.js';
import { escapeValue, unescapeValue } from './escapes.js';
import { inspect, type PartsCheck } from './inspect.js';

const msgpackr = untypedMsgpackr as typeof Msgpackr;

/** Every extension value is read as this type, since the library gives its own ones behaviour. */
const OPAQUE_TYPE = 100;

// A symbol is no valid value of any field, so an extension is either ignored or refused.
msgpackr.addExtension({ type: OPAQUE_TYPE, unpack: () => Symbol('extension') });

const packr = new msgpackr.Packr({ useRecords: false, variableMapSize: true });
const unpackr = new msgpackr.Unpackr({
  useRecords: false,
  mapsAsObjects: true,
  int64AsType: 'number',
});

export function pack(value: unknown): Uint8Array {
  // The library's result is a view of a buffer that it shares between calls.
  return new Uint8Array(packr.pack(escapeValue(value)));
}

function withOpaqueExtensions(bytes: Uint8Array, typeOffsets: readonly number[]): Uint8Array {
  // The library adds a property to its input, so it never gets the caller's own array.
  if (typeOffsets.length === 0) return bytes.subarray();
  const copy = new Uint8Array(bytes);
  for (const offset of typeOffsets) copy[offset] = OPAQUE_TYPE;
  return copy;
}

export function unpack(bytes: Uint8Array, checkParts?: PartsCheck): unknown {
  const { hasEscapes, extensionTypeOffsets } = inspect(bytes, checkParts);
  try {
    const value: unknown = unpackr.unpack(withOpaqueExtensions(bytes, extensionTypeOffsets));
    return hasEscapes ? unescapeValue(value) : value;
  } catch (error) {
    if (error instanceof PetError) throw error;
    // The library's message may quote the input.
    throw invalidMsgpack('It must be one whole MessagePack value.');
  }
}
