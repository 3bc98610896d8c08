import type { RecordingCodec, SyncCodec } from '@tidepet/log';
import type { Plugin } from '@tidepet/runtime';
import { decodeEvents, encodeEvents } from './batch.js';
import { decodeRecording, encodeRecording, isProtobufRecording } from './recording.js';

/** The smallest codec. Its schema is proto/tidepet.proto. */
export const protobufCodec: SyncCodec & { readonly recordings: RecordingCodec } = {
  name: 'protobuf',
  encode: encodeEvents,
  decode: decodeEvents,
  recordings: {
    extension: 'pb',
    recognises: isProtobufRecording,
    encode: encodeRecording,
    decode: decodeRecording,
  },
};

export const plugin: Plugin = { name: 'codec-protobuf', apiVersion: 1, codecs: [protobufCodec] };
