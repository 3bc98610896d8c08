import type { LogEvent, PetRecording } from '@tidepet/core';

/**
 * Turns log events into bytes and back, and leaves checksums to the store. Either method may return
 * a promise, and may be called again before that settles. The log keeps its frames in order.
 */
export interface Codec {
  /** Stored in a log's header: lower-case letters, digits and hyphens. */
  readonly name: string;
  encode(events: readonly LogEvent[]): Uint8Array | Promise<Uint8Array>;
  /** The log checks each event that this returns, and skips those of an unknown type. */
  decode(bytes: Uint8Array): readonly LogEvent[] | Promise<readonly LogEvent[]>;
  /** Optional: whole recordings as single files. */
  readonly recordings?: RecordingCodec;
}

/** A codec that never returns a promise, as the built-in ones. */
export interface SyncCodec extends Codec {
  encode(events: readonly LogEvent[]): Uint8Array;
  decode(bytes: Uint8Array): readonly LogEvent[];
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
