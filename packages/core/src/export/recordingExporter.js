import { coreError } from '../errors/catalogue.js';
import { originTick } from '../log/events.js';
import { simulationFromOrigin } from '../log/worldFold.js';
import { gapBucket } from '../model/bucket.js';
import { TICKS_PER_BUCKET } from '../model/time.js';
import { checkInputLimit } from '../recording/history.js';
import { canReplayStart } from '../recording/verifyRecording.js';
import { momentOfCheckpoint, momentOfSimulation } from '../recording/writeCheckpoint.js';
import { Simulation } from '../world/simulation.js';
import { SegmentWriter } from './segmentWriter.js';
function naturalVersion(origin) {
    const wasRecording = origin.type === 'birth' && origin.pet.format === 'recording';
    return wasRecording && origin.imported?.start === undefined ? 1 : 2;
}
/** Version 1 has no start, so it replays from before tick 0. */
function simulationForVersion1(origin) {
    const start = origin.type === 'birth' ? origin.imported?.start : undefined;
    if (origin.type === 'birth' && (start === undefined || canReplayStart(start))) {
        const { expressionVersion, liveFromTick } = simulationFromOrigin(origin);
        return new Simulation({ expressionVersion, liveFromTick });
    }
    const check = 'Version 1 holds a whole history, and this is a later segment or a trimmed log.';
    throw coreError('not-from-tick-zero', check, { tick: originTick(origin) });
}
/** Turns a log's events into recordings, piece by piece, so that no tape is held in memory. */
export class RecordingExporter {
    #simulation;
    #writer;
    #isContiguous;
    /** An imported tape is given back as it came; any other is padded to keep its duration. */
    #padsToEnd;
    #hasBegun = false;
    #nextSequence = 0;
    /** Where the run of explicit gaps ends. They are written only as time passes them. */
    #gapsUntilSequence = 0;
    #end;
    constructor(origin, { points, version = naturalVersion(origin) }) {
        const imported = origin.type === 'birth' ? origin.imported : undefined;
        const body = imported?.body ?? points;
        const simulation = version === 1 ? simulationForVersion1(origin) : simulationFromOrigin(origin);
        const importedStart = version === 2 && imported?.start && momentOfCheckpoint(imported.start);
        const start = origin.type === 'birth' ? importedStart : momentOfSimulation(simulation, body);
        this.#simulation = simulation;
        this.#isContiguous = version === 1;
        this.#padsToEnd = imported === undefined;
        this.#nextSequence = Math.floor(simulation.world.tick / TICKS_PER_BUCKET) + 1;
        this.#writer = new SegmentWriter({
            simulation,
            points: body,
            version,
            start: start || undefined,
            playheadTick: imported?.playheadTick,
        });
    }
    /** Give it the log's events in order. The origin and checkpoints are passed over. */
    *add(event) {
        yield* this.#begin();
        if (event.type === 'bucket') {
            yield* this.#moveTo(event.bucket.sequence);
            yield* this.#writer.addBucket(event.bucket);
            this.#nextSequence++;
        }
        else if (event.type === 'gap') {
            yield* this.#moveTo(event.sequence);
            this.#gapsUntilSequence = event.sequence + event.count;
        }
        else if (event.type === 'touch') {
            const sequence = Math.floor(event.tick / TICKS_PER_BUCKET);
            yield* this.#writeGaps(Math.min(sequence + 1, this.#gapsUntilSequence));
            yield* this.#writer.addTouch(event.touch);
        }
        else if (event.type === 'end') {
            this.#end = event;
        }
    }
    *finish() {
        yield* this.#begin();
        yield* this.#writeGaps(this.#gapsUntilSequence);
        const endTick = this.#padsToEnd ? this.#end?.tick : undefined;
        if (endTick !== undefined && this.#simulation.liveFromTick === null) {
            // A gap bucket would tame a wild pet, so a checkpoint keeps its age.
            yield this.#writer.finish(Math.max(endTick, this.#simulation.world.tick));
            return;
        }
        const length = Math.ceil((endTick ?? 0) / TICKS_PER_BUCKET);
        if (length > this.#nextSequence) {
            yield* this.#moveTo(length - 1);
            yield* this.#writeGaps(length);
        }
        yield this.#writer.finish();
    }
    *#begin() {
        if (this.#hasBegun)
            return;
        this.#hasBegun = true;
        yield* this.#writer.begin();
    }
    *#writeGaps(untilSequence) {
        if (this.#isContiguous)
            checkInputLimit(untilSequence, 0);
        while (this.#nextSequence < untilSequence) {
            yield* this.#writer.addBucket(gapBucket(this.#nextSequence++));
        }
    }
    *#moveTo(sequence) {
        this.#simulation.liveFromTick ??= sequence * TICKS_PER_BUCKET;
        yield* this.#writeGaps(this.#isContiguous ? sequence : this.#gapsUntilSequence);
        this.#nextSequence = sequence;
    }
}
