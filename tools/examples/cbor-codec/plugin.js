import { Decoder, Encoder } from 'cbor-x';

// Plain CBOR maps, so that any CBOR library can read the frames.
const encoder = new Encoder({ useRecords: false, variableMapSize: true });
const decoder = new Decoder({ useRecords: false, mapsAsObjects: true });

/** @type {import('tidepet/log').Codec} */
export const cborCodec = {
  name: 'cbor',
  // The encoder reuses its buffer, so the bytes are copied.
  encode: (events) => Uint8Array.from(encoder.encode(events)),
  decode: (bytes) => decoder.decode(bytes),
};

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'cbor-codec', apiVersion: 1, codecs: [cborCodec] };
