import { PetWorld, type PetRecording } from '@tidepet/core';
import type { RecordingCodec } from '@tidepet/log';
import { check, checkEqual, contractCase, type ContractCase } from '../contract.js';
import { damaged, isRefused } from './damage.js';
import { BODY, type Samples } from './samples.js';

const HEAD_BYTES = 4096;
const ROUNDS = 20;
const MUTATIONS = 400;

const OTHER_TEXTS = ['', 'hello\n', '{}', '[]', '{"version":1,"sequence":0}\n{"version":1}\n'];
const GZIP_HEAD = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3];
/** An OTLP request with one span that has only a name. */
const OTLP_REQUEST = [0x0a, 7, 0x12, 5, 0x12, 3, 0x2a, 1, 0x61];

function reloaded(codec: RecordingCodec, recording: PetRecording): PetRecording {
  const world = PetWorld.fromRecording(BODY, codec.decode(codec.encode(recording)));
  return world.recording(recording.checkpoint !== undefined);
}

function checkRoundTrips(codec: RecordingCodec, samples: Samples): void {
  for (let round = 0; round < ROUNDS; round++) {
    const recording = samples.recording(round % 2 === 0 ? 1 : 2, round % 5 !== 0);
    checkEqual(codec.decode(codec.encode(recording)), recording, 'recording');
    checkEqual(reloaded(codec, recording), recording, 'the reloaded recording');
  }
}

function checkRecognition(codec: RecordingCodec, recording: PetRecording): void {
  check(/^[a-z0-9]+$/.test(codec.extension), 'the extension must be letters and digits, no dot');
  check(codec.recognises(codec.encode(recording).subarray(0, HEAD_BYTES)), 'its own file');
  const others = [
    ...OTHER_TEXTS.map((text) => new TextEncoder().encode(text)),
    ...[GZIP_HEAD, OTLP_REQUEST].map((bytes) => Uint8Array.from(bytes)),
  ];
  others.forEach((head, index) => check(!codec.recognises(head), `it claims other file ${index}`));
}

/** The format's `history` checksum, over the keys as they stand. */
function historyOf({ tape, interactions }: PetRecording): number {
  const text = JSON.stringify([tape, interactions]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

function checkForeignHistory(codec: RecordingCodec, recording: PetRecording): void {
  const tape = recording.tape.map((bucket) => {
    return { note: 'unknown', ...Object.fromEntries(Object.entries(bucket).reverse()) };
  });
  const edited = { ...recording, tape } as unknown as PetRecording;
  const checkpoint = { ...recording.checkpoint, history: historyOf(edited) };
  checkEqual(reloaded(codec, { ...edited, checkpoint } as PetRecording), recording, 'recording');
}

function checkNoLaundering(codec: RecordingCodec, recording: PetRecording): void {
  const faults = [
    { tape: recording.tape.map((bucket) => ({ ...bucket, errors: bucket.errors + 1 })) },
    { checkpoint: { ...recording.checkpoint, random: 2 ** 32 } },
    { checkpoint: null },
    { expressionVersion: null },
    { petReplayVersion: 3 },
  ];
  for (const fault of faults) {
    const wasRefused = isRefused(() => reloaded(codec, { ...recording, ...fault } as PetRecording));
    check(wasRefused, `a recording with a bad ${Object.keys(fault).join()} came back valid`);
  }
}

function checkDamage(codec: RecordingCodec, samples: Samples): void {
  const bytes = codec.encode(samples.recording(2));
  for (let round = 0; round < MUTATIONS; round++) {
    const bad = damaged(bytes, samples);
    codec.recognises(bad.subarray(0, HEAD_BYTES));
    isRefused(() => PetWorld.fromRecording(BODY, codec.decode(bad)));
  }
}

export function recordingCases(codec: RecordingCodec, samples: () => Samples): ContractCase[] {
  return [
    contractCase('gives back recordings of both versions', () => checkRoundTrips(codec, samples())),
    contractCase('keeps an absent expression version absent', () => {
      const { tape, interactions } = samples().recording(1);
      const recording = { petReplayVersion: 1, tape, interactions } as const;
      checkEqual(codec.decode(codec.encode(recording)), recording, 'recording');
    }),
    contractCase('recognises its own recordings, and no other file', () => {
      checkRecognition(codec, samples().recording(2));
    }),
    contractCase('keeps a recording loadable whose history covers other keys', () => {
      checkForeignHistory(codec, samples().recording(1));
    }),
    contractCase('never turns a bad recording into a good one', () => {
      checkNoLaundering(codec, samples().recording(1));
    }),
    contractCase('refuses a damaged recording with a PetError, or loads it', () => {
      checkDamage(codec, samples());
    }),
  ];
}
