import {
  checkRecordingParts,
  isRecord,
  MAX_RECORDING_BUCKETS,
  MAX_RECORDING_TOUCHES,
  type LogEvent,
  type PetRecording,
} from '@tidepet/core';
import type { RecordingCodec, SyncCodec } from '@tidepet/log';
import type { Plugin } from '@tidepet/runtime';
import { invalidMsgpack, newerVersion, tooLong } from './errors.js';
import { pack, unpack } from './packing.js';
import { isMsgpackRecording } from './recognise.js';

const BATCH_VERSION = 1;

function decodeEvents(bytes: Uint8Array): LogEvent[] {
  const batch = unpack(bytes);
  if (!isRecord(batch)) throw invalidMsgpack('A batch must be a map.');
  if (typeof batch.version === 'number' && batch.version > BATCH_VERSION) {
    throw newerVersion(batch.version, BATCH_VERSION);
  }
  if (batch.version === BATCH_VERSION && Array.isArray(batch.events))
    return batch.events as LogEvent[];
  throw invalidMsgpack('A batch must have version 1 and a list of events.');
}

function encodeRecording(recording: PetRecording): Uint8Array {
  const buckets = recording?.tape?.length;
  const touches = recording?.interactions?.length;
  if (buckets > MAX_RECORDING_BUCKETS || touches > MAX_RECORDING_TOUCHES) {
    throw tooLong(buckets, touches);
  }
  return pack(recording);
}

/** The same values as the JSON codec writes, in standard MessagePack with no extension types. */
export const msgpackCodec: SyncCodec & { readonly recordings: RecordingCodec } = {
  name: 'msgpack',
  encode: (events) => pack({ version: BATCH_VERSION, events }),
  decode: decodeEvents,
  recordings: {
    extension: 'msgpack',
    recognises: isMsgpackRecording,
    encode: encodeRecording,
    decode: (bytes) => unpack(bytes, checkRecordingParts),
  },
};

export const plugin: Plugin = { name: 'codec-msgpack', apiVersion: 1, codecs: [msgpackCodec] };
