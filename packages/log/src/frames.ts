import { isRecord, PetError, readLogEvent, type LogEvent, type Place } from '@tidepet/core';
import { andThen, catching, held, joined, type Awaitable } from './awaitable.js';
import { logError } from './errors.js';
import type { Codec } from './ports/codec.js';
import type { LogFrame, StoredFrame } from './ports/store.js';
import { readNewerEvent } from './read/newerEvents.js';

export const MAX_FRAME_EVENTS = 256;
/** Only a frame of one event can be larger, since an event is never split. */
const MAX_FRAME_BYTES = 256 * 1024;
const MAX_EVENT_BYTES = 32 * 1024 * 1024;
const MAX_CAUSE_UNITS = 300;

/** A codec is given only allowed fields, so its message cannot quote an agent's work. */
function wordsOf(cause: unknown): string {
  if (cause instanceof PetError) return [cause.message, cause.check ?? []].flat().join(' ');
  const message = isRecord(cause) ? cause.message : cause;
  return String(message).replace(/\s+/g, ' ').slice(0, MAX_CAUSE_UNITS);
}

function failCodec(codec: Codec, action: string, cause: unknown, place?: Place): never {
  const check = `The codec "${codec.name}" could not ${action} a frame: ${wordsOf(cause)}`;
  throw logError('codec-failed', check, place, cause);
}

function copyOfEncoded(bytes: Uint8Array): Uint8Array {
  if (!ArrayBuffer.isView(bytes)) throw new TypeError('encode() must return a Uint8Array.');
  // A codec may reuse its buffer while this frame waits for its commit.
  return new Uint8Array(bytes);
}

/** The events as one payload, or as several if one would be too large. */
export function encodeEvents(codec: Codec, events: readonly LogEvent[]): Awaitable<Uint8Array[]> {
  const encoding = catching(
    () => andThen(codec.encode(events), copyOfEncoded),
    (cause) => failCodec(codec, 'encode', cause),
  );
  return andThen(encoding, (bytes) => {
    if (bytes.length > MAX_FRAME_BYTES && events.length > 1) {
      const half = events.length >> 1;
      const parts = [events.slice(0, half), events.slice(half)];
      return joined(parts.map((part) => held(encodeEvents(codec, part))));
    }
    if (bytes.length <= MAX_EVENT_BYTES) return [bytes];
    const check = `An event may take ${MAX_EVENT_BYTES} bytes.`;
    throw logError('event-too-large', check, { found: bytes.length });
  });
}

function checkDecoded(values: readonly unknown[]): readonly unknown[] {
  if (!Array.isArray(values)) throw new TypeError('decode() must return an array.');
  return values;
}

function decode(codec: Codec, bytes: Uint8Array, place: Place): Awaitable<readonly unknown[]> {
  return catching(
    () => andThen(codec.decode(bytes), checkDecoded),
    (cause) => failCodec(codec, 'decode', cause, place),
  );
}

/**
 * Encodes events that are already checked. It refuses a codec that cannot read those very bytes,
 * before a log depends on them.
 */
export function encodeAndReadBack(
  codec: Codec,
  events: readonly LogEvent[],
): Awaitable<Uint8Array[]> {
  const given = JSON.stringify(events);
  return andThen(encodeEvents(codec, events), (payloads) => {
    // A codec may decode in place, and these bytes are yet to be stored.
    const decoding = joined(payloads.map((bytes) => held(decode(codec, bytes.slice(), {}))));
    return andThen(decoding, (decoded) => {
      try {
        const found = JSON.stringify(decoded.map((value) => readLogEvent(value)));
        if (found !== given) throw new Error('The events differ.');
      } catch (error) {
        failCodec(codec, 'give back', error);
      }
      return payloads;
    });
  });
}

export interface DecodedFrame {
  readonly events: LogEvent[];
  /** How many events of a newer writer were skipped, or read only in part. */
  readonly newerCount: number;
}

function readEvents(values: readonly unknown[], place: Place): DecodedFrame {
  const events: LogEvent[] = [];
  let newerCount = 0;
  for (const value of values) {
    let event: LogEvent | undefined;
    try {
      event = readLogEvent(value, place);
      if (event === undefined) newerCount++;
    } catch (error) {
      event = readNewerEvent(value, place);
      if (event === undefined) throw error;
      newerCount++;
    }
    if (event !== undefined) events.push(event);
  }
  return { events, newerCount };
}

function checkKind(decoded: DecodedFrame, frame: StoredFrame, place: Place): DecodedFrame {
  if (frame.kind === 'events') return decoded;
  const [first, ...others] = decoded.events;
  if (others.length === 0 && first?.type === 'checkpoint' && first.world.tick === frame.tick) {
    return decoded;
  }
  throw logError('bad-checkpoint', 'The frame must hold one checkpoint, of its own tick.', place);
}

export function readFrame(codec: Codec, frame: StoredFrame, log: string): Awaitable<DecodedFrame> {
  const place = { log, position: frame.position, tick: frame.tick };
  return andThen(decode(codec, frame.bytes, place), (values) =>
    checkKind(readEvents(values, place), frame, place),
  );
}

/** The checked events of a frame, without those of types that this release does not know. */
export async function decodeFrame(
  codec: Codec,
  frame: StoredFrame,
  log: string,
): Promise<LogEvent[]> {
  return (await readFrame(codec, frame, log)).events;
}

export function isSameFrame(left: LogFrame, right: LogFrame): boolean {
  if (left.kind !== right.kind || left.tick !== right.tick) return false;
  if (left.bytes.length !== right.bytes.length) return false;
  return left.bytes.every((byte, index) => byte === right.bytes[index]);
}

export interface LogEnd {
  readonly nextPosition: number;
  readonly lastTick: number;
}

/** Refuses an append that breaks the store port's rules, and otherwise gives the log's new end. */
export function endAfterAppend(
  end: LogEnd,
  frames: readonly LogFrame[],
  expectedPosition: number,
  log: string,
): LogEnd {
  if (expectedPosition !== end.nextPosition) {
    const place = { log, expected: expectedPosition, found: end.nextPosition };
    throw logError('position-conflict', 'An append must start at the end of the log.', place);
  }
  let { lastTick } = end;
  for (const { tick } of frames) {
    if (!Number.isSafeInteger(tick) || tick < lastTick) {
      const check = `Its tick must be a whole number, at least ${lastTick}.`;
      throw logError('invalid-frame', check, { log, found: tick });
    }
    lastTick = tick;
  }
  return { nextPosition: end.nextPosition + frames.length, lastTick };
}
