import type { LogEvent, PetRecording } from '@tidepet/core';

/** Turns log events into bytes and back. It does no I/O, and leaves checksums to the store. */
export interface Codec {
  /** Stored in a log's header: lower-case letters, digits and hyphens. */
  readonly name: string;
  encode(events: readonly LogEvent[]): Uint8Array;
  /** The log checks each event that this returns, and skips those of an unknown type. */
  decode(bytes: Uint8Array): readonly LogEvent[];
  /** Optional: whole recordings as single files. */
  readonly recordings?: RecordingCodec;
}

export interface RecordingCodec {
  /** Without the dot. */
  readonly extension: string;
  /** Decides from a file's first bytes: 4 KiB, or all of a shorter file. */
  recognises(head: Uint8Array): boolean;
  encode(recording: PetRecording): Uint8Array;
  /** The value is checked when it is loaded, as parsed JSON would be. */
  decode(bytes: Uint8Array): unknown;
}
