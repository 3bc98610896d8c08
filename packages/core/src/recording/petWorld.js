import { coreError } from '../errors/catalogue.js';
import { isNumberIn } from '../errors/fields.js';
import { isRecord } from '../errors/petError.js';
import { copyBucket, freezeBucket } from '../model/bucket.js';
import { MAX_TICK } from '../model/time.js';
import { checkChunkIndex, chunkAt, chunksOf } from './chunks.js';
import { checkInputLimit, History, historyOf } from './history.js';
import { acceptBucket, journalTouch, resumeTick } from './liveInput.js';
import { readPoints } from './particles.js';
import { Playhead } from './playhead.js';
import { readCheckpoint, WrittenHistory } from './readCheckpoint.js';
import { readExpressionVersion, readRecording, refuse, } from './readRecording.js';
import { simulationOf } from './simulationOf.js';
import { momentOfCheckpoint } from './writeCheckpoint.js';
import { checkpointAt, writeRecording } from './writeRecording.js';
const SEGMENT_BUCKETS = 1024;
const SEGMENT_TOUCHES = 4096;
function detached(recording) {
    return {
        ...recording,
        tape: recording.tape.map((bucket) => copyBucket(bucket)),
        interactions: recording.interactions.map((touch) => ({ ...touch })),
    };
}
/** A pet with its tape and touches in memory, under the CodeWhale pet's names. */
export class PetWorld {
    #points;
    #playhead;
    /** Where the present segment begins; undefined for an unsegmented world. */
    #start;
    /** The snapshots that `recordingChunk` reads, by its `completed` argument. */
    #pinned = new Map();
    constructor(points, tape = [], interactions = [], expressionVersion = 2, segmented = false) {
        this.#points = readPoints(points);
        this.#load({
            isSegmented: segmented,
            expressionVersion: readExpressionVersion(expressionVersion),
            history: new History(tape, interactions, !segmented),
            liveFromTick: undefined,
            start: undefined,
            checkpoint: undefined,
        });
    }
    /** Builds a new world at a checkpoint. A version 2 checkpoint starts a new segment. */
    static restore(points, tape, interactions, checkpoint) {
        const world = new PetWorld(points);
        const written = new WrittenHistory(tape, interactions);
        const checked = readCheckpoint(checkpoint, world.#points, written, { in: 'checkpoint' });
        const isSegmented = checked.petCheckpointVersion === 2;
        return world.#load({
            isSegmented,
            expressionVersion: checked.sim.expressionVersion ?? 1,
            history: written.check(!isSegmented),
            liveFromTick: checked.tidepet?.liveFromTick,
            start: undefined,
            checkpoint: checked,
        });
    }
    /** Throws on a bad checkpoint, unless `onBadCheckpoint` is there to be told of it. */
    static fromRecording(points, value, { onBadCheckpoint = refuse } = {}) {
        const world = new PetWorld(points);
        return world.#load(readRecording(world.#points, value, onBadCheckpoint));
    }
    get tick() {
        return this.#playhead.simulation.world.tick;
    }
    get expressionVersion() {
        return this.#playhead.simulation.expressionVersion;
    }
    get frame() {
        return this.#playhead.frame;
    }
    /** What the ticks of the last `step` sounded. */
    get voices() {
        return this.#playhead.voices;
    }
    get tape() {
        return this.#playhead.simulation.tape;
    }
    get interactions() {
        return this.#playhead.simulation.touches;
    }
    get needsSegment() {
        const { tape, touches, bucketIndex, touchIndex } = this.#playhead.simulation;
        if (bucketIndex >= SEGMENT_BUCKETS || touchIndex >= SEGMENT_TOUCHES)
            return true;
        const isCheapToConvert = tape.length < SEGMENT_BUCKETS && touches.length < SEGMENT_TOUCHES;
        return this.#start === undefined && isCheapToConvert;
    }
    step(dtSeconds) {
        this.#playhead.step(dtSeconds);
        return this.#playhead.frame;
    }
    /** A silent fast-forward to the state that stepping gives. */
    advanceTo(tick) {
        this.#playhead.advanceTo(tick);
    }
    interact(kind, x = 0, y = 0) {
        const playhead = this.#playhead;
        journalTouch(playhead.simulation, { kind, x, y }, playhead.branchTick !== this.tick);
        playhead.branchTick = this.tick;
    }
    acceptTelemetry(bucket) {
        acceptBucket(this.#playhead.simulation, bucket, this.#start !== undefined);
    }
    resumeObservation() {
        this.#playhead.advanceTo(resumeTick(this.#playhead.simulation));
        this.#playhead.voices = [];
    }
    checkpoint() {
        const { tape, touches, liveFromTick } = this.#playhead.simulation;
        checkInputLimit(tape.length, touches.length);
        const history = historyOf(tape, touches);
        const lineage = { startTick: this.#start?.world.tick, liveFromTick, history };
        return checkpointAt(this.#playhead.moment(this.#points), lineage);
    }
    recording(withCheckpoint = true, completed = false) {
        return detached(writeRecording(this.#parts(withCheckpoint, completed)));
    }
    /** Chunk 0 pins a snapshot, so the world may tick while the rest are read. */
    recordingChunk(index, completed = false) {
        checkChunkIndex(index);
        const pinned = index === 0 ? undefined : this.#pinned.get(completed);
        const snapshot = pinned ?? writeRecording(this.#parts(true, completed));
        this.#pinned.set(completed, snapshot);
        return chunkAt(snapshot, index);
    }
    /** The same chunks with no cursor, from a snapshot of their own that is taken now. */
    recordingChunks(completed = false) {
        return chunksOf(writeRecording(this.#parts(true, completed)));
    }
    prepareSegment() {
        const { simulation } = this.#playhead;
        const previousStart = this.#start;
        const droppedBuckets = Math.max(0, simulation.bucketIndex);
        const droppedTouches = simulation.touchIndex;
        const start = {
            ...this.#playhead.moment(this.#points),
            bucketIndex: simulation.bucketIndex - droppedBuckets,
            interactionIndex: 0,
        };
        const next = writeRecording({
            ...this.#parts(false, false),
            tape: simulation.tape.slice(droppedBuckets),
            interactions: simulation.touches.slice(droppedTouches),
            start,
            playhead: start,
        });
        const commit = () => {
            if (this.#start !== previousStart) {
                throw coreError('segment-changed', 'This rotation, or a later one, is committed already.');
            }
            simulation.drop(droppedBuckets, droppedTouches);
            this.#start = start;
        };
        return { archive: this.recording(true, true), recording: detached(next), commit };
    }
    #load(recording) {
        const { start, checkpoint, isSegmented } = recording;
        const from = checkpoint ?? start;
        // `tape` and `frame` hand these out uncopied.
        recording.history.tape.forEach(freezeBucket);
        this.#playhead = new Playhead(simulationOf(recording, from), from);
        if (start !== undefined)
            this.#start = momentOfCheckpoint(start);
        else if (isSegmented)
            this.#start = this.#playhead.moment(this.#points);
        return this;
    }
    #parts(withCheckpoint, completed) {
        const { simulation } = this.#playhead;
        const { tape, touches, bucketIndex, touchIndex } = simulation;
        return {
            expressionVersion: simulation.expressionVersion,
            liveFromTick: simulation.liveFromTick,
            tape: tape.slice(0, completed ? bucketIndex + 1 : undefined),
            interactions: touches.slice(0, completed ? touchIndex : undefined),
            start: this.#start,
            playhead: withCheckpoint ? this.#playhead.moment(this.#points) : undefined,
        };
    }
}
/** The tick at which a recording says it was saved, if that can be believed. */
export function claimedTick(value) {
    const saved = isRecord(value) ? (value.checkpoint ?? value.start) : undefined;
    const tick = isRecord(saved) ? saved.tick : undefined;
    return isNumberIn(tick, 0, MAX_TICK) && Number.isInteger(tick) ? tick : undefined;
}
/** Loads a recording in spite of bad checkpoints, replaying from the last good point. */
export function recoverWorld(points, value) {
    const problems = [];
    const onBadCheckpoint = (problem) => void problems.push(problem);
    const world = PetWorld.fromRecording(points, value, { onBadCheckpoint });
    world.advanceTo(Math.max(world.tick, claimedTick(value) ?? 0));
    return { world, problems };
}
