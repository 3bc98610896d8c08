import { Fields } from '../errors/fields.js';
import { readScoreMemory } from '../world/score.js';
import { checkCursors, checkTelemetry } from './checkpointMatch.js';
import { readCheckpointShape, readLiveFromTick } from './checkpointShape.js';
import { History } from './history.js';
import { readParticles } from './particles.js';
import { writeCheckpoint } from './writeCheckpoint.js';
/** A tape and touches that are checked once, however many checkpoints refer to them. */
export class WrittenHistory {
    lengths;
    #tape;
    #touches;
    #checked = new Map();
    constructor(tape, touches) {
        this.#tape = tape;
        this.#touches = touches;
        this.lengths = {
            buckets: Array.isArray(tape) ? tape.length : 0,
            touches: Array.isArray(touches) ? touches.length : 0,
        };
    }
    check(isContiguous) {
        const history = this.#checked.get(isContiguous) ?? new History(this.#tape, this.#touches, isContiguous);
        this.#checked.set(isContiguous, history);
        return history;
    }
}
/** Runs every check of a checkpoint in the format's order, and returns a clean copy. */
export function readCheckpoint(value, points, written, place) {
    const shape = readCheckpointShape(value, written.lengths, place);
    const fields = new Fields(value, 'invalid-world-checkpoint', place);
    const history = written.check(shape.segment === undefined);
    checkCursors(shape, fields.raw('history'), history, place);
    const telemetry = checkTelemetry(shape, fields.object('frame').raw('telemetry'), history, place);
    return writeCheckpoint({
        ...shape,
        history: history.checksum,
        frame: { ...shape.frame, telemetry },
        sim: readParticles(fields.raw('sim'), points, place),
        score: readScoreMemory(fields.raw('score'), 'invalid-score', place),
        liveFromTick: readLiveFromTick(fields),
    });
}
