import { effectiveTick, originTick, readLogEvent, } from '@tidepet/core';
import { logError } from '../errors.js';
import { checkRoundTrip, encodeEvents, MAX_FRAME_EVENTS } from '../frames.js';
/** A copy with only the allowed fields, so that nothing else can reach a codec. */
function allowed(value) {
    const event = readLogEvent(value);
    if (event !== undefined)
        return event;
    throw logError('unknown-event', 'Only events that this release can read are written.');
}
export function allowedOrigin(value) {
    const event = value === undefined ? undefined : allowed(value);
    if (event?.type === 'birth' || event?.type === 'checkpoint')
        return event;
    throw logError('missing-origin', `The first event is ${event?.type ?? 'missing'}.`);
}
/** An origin or a checkpoint has a frame to itself. */
export function originFrames(codec, origin) {
    const kind = origin.type === 'birth' ? 'events' : 'checkpoint';
    if (origin.type === 'birth')
        checkRoundTrip(codec, [origin]);
    return encodeEvents(codec, [origin]).map((bytes) => ({ kind, tick: originTick(origin), bytes }));
}
/** Checks events and packs them into frames, with checkpoints between them. */
export class Framer {
    #codec;
    #checkpointer;
    #frames = [];
    #unframed = [];
    #unframedTick = 0;
    #hasCheckedCodec = false;
    constructor(codec, checkpointer) {
        this.#codec = codec;
        this.#checkpointer = checkpointer;
    }
    /** Checkpoints that are given are dropped: only those of the log's own fold can be trusted. */
    add(value) {
        if (value?.type === 'checkpoint')
            return;
        const event = allowed(value);
        const tick = effectiveTick(event);
        if (tick !== undefined)
            this.advanceTo(tick - 1);
        this.#checkpointer.apply(event);
        this.#unframed.push(event);
        this.#unframedTick = Math.max(0, this.#checkpointer.tick);
        if (this.#unframed.length >= MAX_FRAME_EVENTS)
            this.endFrame();
    }
    advanceTo(tick) {
        for (const checkpoint of this.#checkpointer.advanceTo(tick)) {
            this.endFrame();
            this.#frames.push(...originFrames(this.#codec, checkpoint));
        }
    }
    endFrame() {
        if (this.#unframed.length === 0)
            return;
        if (!this.#hasCheckedCodec)
            checkRoundTrip(this.#codec, this.#unframed);
        this.#hasCheckedCodec = true;
        for (const bytes of encodeEvents(this.#codec, this.#unframed)) {
            this.#frames.push({ kind: 'events', tick: this.#unframedTick, bytes });
        }
        this.#unframed = [];
    }
    get frameCount() {
        return this.#frames.length;
    }
    /** Hands over the frames that are complete. */
    take() {
        return this.#frames.splice(0);
    }
}
