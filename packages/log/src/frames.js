import { PetError, readLogEvent } from '@tidepet/core';
import { logError } from './errors.js';
import { readNewerEvent } from './read/newerEvents.js';
export const MAX_FRAME_EVENTS = 256;
/** Only a frame of one event can be larger, since an event is never split. */
export const MAX_FRAME_BYTES = 256 * 1024;
const MAX_EVENT_BYTES = 32 * 1024 * 1024;
/** A plugin's own message may quote what it was given, so it is kept only as the cause. */
function codecFailure(codec, action, cause, place) {
    const detail = cause instanceof PetError ? ` ${cause.check ?? cause.message}` : '';
    const check = `The codec "${codec.name}" could not ${action} a frame.${detail}`;
    return logError('codec-failed', check, place, cause);
}
function encode(codec, events) {
    try {
        const bytes = codec.encode(events);
        if (!ArrayBuffer.isView(bytes))
            throw new TypeError('encode() must return a Uint8Array.');
        // A codec may reuse its buffer while this frame waits for its commit.
        return new Uint8Array(bytes);
    }
    catch (error) {
        throw codecFailure(codec, 'encode', error);
    }
}
/** The events as one payload, or as several if one would be too large. */
export function encodeEvents(codec, events) {
    const bytes = encode(codec, events);
    if (bytes.length > MAX_FRAME_BYTES && events.length > 1) {
        const half = events.length >> 1;
        return [events.slice(0, half), events.slice(half)].flatMap((part) => encodeEvents(codec, part));
    }
    if (bytes.length <= MAX_EVENT_BYTES)
        return [bytes];
    const check = `An event may take ${MAX_EVENT_BYTES} bytes.`;
    throw logError('event-too-large', check, { found: bytes.length });
}
function decode(codec, bytes, place) {
    try {
        const values = codec.decode(bytes);
        if (!Array.isArray(values))
            throw new TypeError('decode() must return an array.');
        return values;
    }
    catch (error) {
        throw codecFailure(codec, 'decode', error, place);
    }
}
/** Refuses a codec that cannot read its own output, before a log depends on it. */
export function checkRoundTrip(codec, events) {
    const textOf = (values) => {
        return JSON.stringify(values.map((value) => readLogEvent(value)));
    };
    const given = textOf(events);
    const decoded = decode(codec, encode(codec, events), {});
    try {
        if (textOf(decoded) !== given)
            throw new Error('The events differ.');
    }
    catch (error) {
        throw codecFailure(codec, 'give back', error);
    }
}
function readEvents(values, place) {
    const events = [];
    let newerCount = 0;
    for (const value of values) {
        let event;
        try {
            event = readLogEvent(value, place);
            if (event === undefined)
                newerCount++;
        }
        catch (error) {
            event = readNewerEvent(value, place);
            if (event === undefined)
                throw error;
            newerCount++;
        }
        if (event !== undefined)
            events.push(event);
    }
    return { events, newerCount };
}
export function readFrame(codec, frame, log) {
    const place = { log, position: frame.position, tick: frame.tick };
    const decoded = readEvents(decode(codec, frame.bytes, place), place);
    if (frame.kind === 'events')
        return decoded;
    const [first, ...others] = decoded.events;
    if (others.length === 0 && first?.type === 'checkpoint' && first.world.tick === frame.tick) {
        return decoded;
    }
    throw logError('bad-checkpoint', 'The frame must hold one checkpoint, of its own tick.', place);
}
/** The checked events of a frame, without those of types that this release does not know. */
export function decodeFrame(codec, frame, log) {
    return readFrame(codec, frame, log).events;
}
/** Refuses an append that breaks the store port's rules, and otherwise gives the log's new end. */
export function endAfterAppend(end, frames, expectedPosition, log) {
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
