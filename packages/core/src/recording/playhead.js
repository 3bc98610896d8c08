import { coreError } from '../errors/catalogue.js';
import { describeValue, isNumberIn } from '../errors/fields.js';
import { TICKS_PER_SECOND } from '../model/time.js';
import { copyFrame, momentOfSimulation } from './writeCheckpoint.js';
const TICK_SECONDS = 1 / TICKS_PER_SECOND;
const MAX_STEP_SECONDS = 10;
/** Moves a simulation by seconds or ticks, and keeps what the last move showed and sounded. */
export class Playhead {
    simulation;
    voices;
    branchTick;
    #accumulatorSeconds;
    #frame;
    /** Its `sim`, `lastStill` and `frame` are exported unchanged until the world ticks. */
    #loaded;
    constructor(simulation, loaded) {
        this.simulation = simulation;
        this.#loaded = loaded;
        this.#frame = loaded && copyFrame(loaded.frame);
        this.#accumulatorSeconds = loaded?.accumulator ?? 0;
        this.branchTick = loaded?.branchTick ?? -1;
        this.voices = loaded?.voices.map((voice) => ({ ...voice })) ?? [];
        if (loaded === undefined)
            simulation.step(this.voices);
    }
    get frame() {
        return (this.#frame ??= this.simulation.frame());
    }
    step(dtSeconds) {
        if (!isNumberIn(dtSeconds, 0, MAX_STEP_SECONDS)) {
            const found = describeValue(dtSeconds);
            throw coreError('invalid-step', 'dt must be a number from 0 to 10.', { found });
        }
        this.voices = [];
        this.#accumulatorSeconds += dtSeconds;
        while (this.#accumulatorSeconds + 1e-10 >= TICK_SECONDS) {
            this.#accumulatorSeconds -= TICK_SECONDS;
            this.simulation.step(this.voices);
            this.#frame = undefined;
        }
    }
    advanceTo(tick) {
        if (tick === this.simulation.world.tick)
            return;
        this.simulation.advanceTo(tick);
        this.voices = [];
        this.#frame = undefined;
    }
    moment(points) {
        const loaded = this.#loaded?.tick === this.simulation.world.tick ? this.#loaded : undefined;
        return {
            ...momentOfSimulation(this.simulation, points),
            ...(loaded && { sim: loaded.sim, lastStill: loaded.lastStill, frame: loaded.frame }),
            accumulator: this.#accumulatorSeconds,
            branchTick: this.branchTick,
            voices: this.voices.map((voice) => ({ ...voice })),
        };
    }
}
