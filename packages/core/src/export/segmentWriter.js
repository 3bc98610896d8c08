import { firstTickOf } from '../model/bucket.js';
import { dueTick } from '../model/time.js';
import { checkInputLimit, HistoryChecksum, MAX_RECORDING_BUCKETS, MAX_RECORDING_TOUCHES, } from '../recording/history.js';
import { momentOfSimulation } from '../recording/writeCheckpoint.js';
import { recordingTail } from '../recording/writeRecording.js';
/** Leaves room for the checkpoints under the CodeWhale pet's cap of 64 MiB. */
const MAX_SEGMENT_BYTES = 60 * 1024 * 1024;
const MAX_TOUCH_BYTES = 110;
const NOT_ASCII = /[^\x20-\x7e]/;
/** Writes input as recordings while replaying it, and starts a new segment when one is full. */
export class SegmentWriter {
    #simulation;
    #points;
    #version;
    #playheadTick;
    #start;
    #playhead;
    #checksum = new HistoryChecksum();
    #bucketCount = 0;
    #bucketBytes = 0;
    constructor({ simulation, points, version, start, playheadTick }) {
        this.#simulation = simulation;
        this.#points = points;
        this.#version = version;
        this.#start = start;
        this.#playheadTick = playheadTick;
    }
    /** The head, and the buckets that the simulation still holds. */
    *begin() {
        const { expressionVersion, tape } = this.#simulation;
        this.#checksum = new HistoryChecksum();
        this.#bucketCount = 0;
        this.#bucketBytes = 0;
        yield { type: 'head', head: { petReplayVersion: this.#version, expressionVersion } };
        for (const bucket of tape)
            yield this.#write(bucket);
    }
    *addBucket(bucket) {
        const simulation = this.#simulation;
        const tick = firstTickOf(bucket);
        this.#runTo(tick - 1);
        if (this.#isFull(1, 0))
            yield* this.#rotate();
        checkInputLimit(this.#bucketCount + 1, 0);
        simulation.drop(Math.max(0, simulation.bucketIndex), 0);
        simulation.tape.push(bucket);
        const isBeforeStart = this.#start !== undefined && tick <= this.#start.world.tick;
        if (isBeforeStart)
            simulation.bucketIndex++;
        yield this.#write(bucket);
    }
    *addTouch(touch) {
        const simulation = this.#simulation;
        const tick = dueTick(touch.timeMs);
        this.#runTo(tick - 1);
        if (this.#isFull(0, 1))
            yield* this.#rotate();
        checkInputLimit(0, simulation.touches.length + 1);
        simulation.touches.push(touch);
        if (tick <= simulation.world.tick)
            simulation.touchIndex++;
    }
    finish(playheadTick = this.#playheadTick) {
        this.#playheadTick = playheadTick;
        this.#runTo(playheadTick ?? 0);
        return this.#tail(this.#simulation.touches);
    }
    #write(bucket) {
        const json = JSON.stringify(bucket);
        this.#checksum.addBucketText(json);
        this.#bucketBytes += json.length + 1;
        for (const id of bucket.agentIds) {
            // A UTF-16 unit takes at most three bytes of UTF-8.
            if (NOT_ASCII.test(id))
                this.#bucketBytes += id.length * 2;
        }
        return { type: 'bucket', bucket, index: this.#bucketCount++, json };
    }
    #isFull(moreBuckets, moreTouches) {
        if (this.#start === undefined)
            return false;
        const touchCount = this.#simulation.touches.length;
        return (this.#bucketCount + moreBuckets > MAX_RECORDING_BUCKETS ||
            touchCount + moreTouches > MAX_RECORDING_TOUCHES ||
            this.#bucketBytes + touchCount * MAX_TOUCH_BYTES > MAX_SEGMENT_BYTES);
    }
    #moment() {
        const simulation = this.#simulation;
        const droppedBuckets = this.#bucketCount - simulation.tape.length;
        const bucketIndex = droppedBuckets + simulation.bucketIndex;
        return { ...momentOfSimulation(simulation, this.#points), bucketIndex };
    }
    #runTo(tick) {
        const simulation = this.#simulation;
        if (tick >= 0 && simulation.world.tick < 0) {
            const voices = [];
            simulation.step(voices);
            if (this.#version === 2)
                this.#start = { ...this.#moment(), voices };
        }
        const playheadTick = this.#playheadTick;
        if (playheadTick !== undefined && playheadTick <= tick) {
            simulation.advanceTo(playheadTick);
            this.#playhead = this.#start?.world.tick === playheadTick ? this.#start : this.#moment();
            this.#playheadTick = undefined;
        }
        if (tick > simulation.world.tick)
            simulation.advanceTo(tick);
    }
    #tail(interactions) {
        const { liveFromTick } = this.#simulation;
        const moments = { liveFromTick, start: this.#start, playhead: this.#playhead };
        const tail = recordingTail(moments, this.#checksum.finish(interactions));
        return { type: 'tail', interactions, tail };
    }
    *#rotate() {
        const simulation = this.#simulation;
        yield this.#tail(simulation.touches.slice(0, simulation.touchIndex));
        simulation.drop(Math.max(0, simulation.bucketIndex), simulation.touchIndex);
        this.#start = momentOfSimulation(simulation, this.#points);
        this.#playhead = undefined;
        yield* this.begin();
    }
}
