import { effectiveTick, isRecord, WorldFold, } from '@tidepet/core';
import { expectedFailure, logError } from '../errors.js';
const MAX_PROBLEMS = 100;
function firstDifference(left, right, path) {
    if (!isRecord(left) || !isRecord(right)) {
        return JSON.stringify(left) === JSON.stringify(right) ? undefined : path;
    }
    return Object.keys({ ...left, ...right })
        .map((key) => firstDifference(left[key], right[key], `${path}.${key}`))
        .find((difference) => difference !== undefined);
}
class Replay {
    problems = [];
    eventCount = 0;
    factCount = 0;
    newerEventCount = 0;
    checkpointCount = 0;
    fold;
    #hasDiffered = false;
    /** Kept when idle checkpoints take the fold past its input, which alone fixes the ending. */
    #ending;
    constructor(origin) {
        this.fold = new WorldFold(origin);
    }
    add({ events, position, problem, newerCount = 0 }) {
        this.newerEventCount += newerCount;
        if (problem && this.problems.length < MAX_PROBLEMS)
            this.problems.push(problem);
        try {
            for (const event of events)
                this.#addEvent(event, position);
        }
        catch (error) {
            throw expectedFailure(error).at({ position });
        }
    }
    ending() {
        if (this.#ending === undefined) {
            this.fold.advanceTo(this.fold.endTick);
            this.#ending = { endTick: this.fold.tick, stateHash: this.fold.stateHash() };
        }
        return this.#ending;
    }
    #addEvent(event, position) {
        if (event.type === 'fact') {
            this.factCount++;
            return;
        }
        const isOrigin = this.eventCount + this.checkpointCount === 0;
        if (event.type === 'checkpoint') {
            this.checkpointCount++;
            if (!isOrigin && !this.#hasDiffered)
                this.#compare(event, position);
            return;
        }
        if (!isOrigin)
            this.fold.apply(event);
        if (effectiveTick(event) !== undefined)
            this.#ending = undefined;
        this.eventCount++;
    }
    /** Only the first difference is reported, since every later one may follow from it. */
    #compare(stored, position) {
        const { tick } = stored.world;
        if (tick > this.fold.endTick)
            this.ending();
        if (tick > this.fold.tick)
            this.fold.advanceTo(tick);
        const field = this.fold.hasPendingInput
            ? 'checkpoint.world.tick'
            : firstDifference(stored, this.fold.checkpoint(), 'checkpoint');
        if (field === undefined)
            return;
        this.#hasDiffered = true;
        const check = `The first that differs is at tick ${tick}, in ${field}.`;
        this.problems.push(logError('checkpoint-differs', check, { position, tick, field }));
    }
}
/** Replays a log from its origin, and compares every checkpoint with the replay. */
export async function verifyLog(reader, { onProgress } = {}) {
    const replay = new Replay(reader.origin);
    try {
        for await (const batch of reader.read({ strict: true })) {
            replay.add(batch);
            onProgress?.({ eventCount: replay.eventCount, tick: Math.max(0, replay.fold.tick) });
        }
    }
    catch (error) {
        replay.problems.push(expectedFailure(error));
    }
    const { problems, eventCount, factCount, newerEventCount, checkpointCount } = replay;
    return { problems, eventCount, factCount, newerEventCount, checkpointCount, ...replay.ending() };
}
