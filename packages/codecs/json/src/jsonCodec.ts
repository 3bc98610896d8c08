import {
  isRecord,
  MAX_RECORDING_BUCKETS,
  MAX_RECORDING_TOUCHES,
  PetError,
  type LogEvent,
  type PetRecording,
} from '@tidepet/core';
import type { RecordingCodec, SyncCodec } from '@tidepet/log';
import type { Plugin } from '@tidepet/runtime';
import { invalidJson, parseBatch, parseRecording, writeJson } from './jsonBytes.js';
import { isJsonRecording } from './recognise.js';

const BATCH_VERSION = 1;

function decodeEvents(bytes: Uint8Array): LogEvent[] {
  const batch = parseBatch(bytes);
  const { version, events } = isRecord(batch) ? batch : {};
  if (version === BATCH_VERSION && Array.isArray(events)) return events as LogEvent[];
  if (typeof version !== 'number' || version <= BATCH_VERSION) {
    throw invalidJson('A batch must be an object with version 1 and a list of events.');
  }
  throw new PetError({
    code: 'newer-codec-version',
    message: `JSON events of version ${version} are newer than this release reads.`,
    place: { expected: BATCH_VERSION, found: version },
    remedy: 'Upgrade Tidepet.',
  });
}

/** Keys stay as they are given, since a checkpoint's `history` may depend on them. */
function encodeRecording(recording: PetRecording): Uint8Array {
  const [buckets, touches] = [recording?.tape?.length, recording?.interactions?.length];
  if (!(buckets > MAX_RECORDING_BUCKETS || touches > MAX_RECORDING_TOUCHES)) {
    return writeJson(recording);
  }
  throw new PetError({
    code: 'input-limit',
    message: 'Pet recording exceeds its input limit.',
    check: 'A JSON file this long could not be loaded.',
    place: { buckets, touches },
    remedy: 'Export the history as several segments.',
  });
}

/** Log events as `{"version":1,"events":[…]}`, and recordings in the interchange format. */
export const jsonCodec: SyncCodec & { readonly recordings: RecordingCodec } = {
  name: 'json',
  encode: (events) => writeJson({ version: BATCH_VERSION, events }),
  decode: decodeEvents,
  recordings: {
    extension: 'json',
    recognises: isJsonRecording,
    encode: encodeRecording,
    decode: parseRecording,
  },
};

export const plugin: Plugin = { name: 'codec-json', apiVersion: 1, codecs: [jsonCodec] };
