import { copyBucket } from '../model/bucket.js';
import { copyPod, copyWorld } from '../world/worldState.js';
import { restingParticles } from './particles.js';
export function copyFrame(frame) {
    return {
        timeMs: frame.timeMs,
        behaviour: frame.behaviour,
        state: { ...frame.state },
        ...(frame.telemetry && { telemetry: copyBucket(frame.telemetry) }),
        needs: frame.needs,
        pod: copyPod(frame.pod),
        surface: frame.surface,
        caustic: frame.caustic,
        food: frame.food && { ...frame.food },
    };
}
function copyParticles(sim) {
    return {
        ...sim,
        body: sim.body.map((row) => [...row]),
        particles: sim.particles.map((row) => [...row]),
        color: [...sim.color],
        frame: { ...sim.frame },
    };
}
/** The `tidepet` key, when the segment that starts at `startTick` has wild ticks in it. */
export function extensionFor(liveFromTick, startTick = 0) {
    return typeof liveFromTick === 'number' && liveFromTick > startTick
        ? { tidepet: { liveFromTick } }
        : {};
}
/** A checkpoint in the format's key order, which shares nothing with its parts. */
export function writeCheckpoint(parts) {
    const { tick, ...world } = copyWorld(parts.world);
    return {
        petCheckpointVersion: parts.segment === undefined ? 1 : 2,
        ...parts.segment,
        history: parts.history,
        sim: copyParticles(parts.sim),
        score: [...parts.score],
        accumulator: parts.accumulator,
        tick,
        bucketIndex: parts.bucketIndex,
        interactionIndex: parts.interactionIndex,
        branchTick: parts.branchTick,
        ...world,
        lastStill: parts.lastStill,
        frame: copyFrame(parts.frame),
        voices: parts.voices.map((voice) => ({ ...voice })),
        ...extensionFor(parts.liveFromTick, parts.segment?.historyStart),
    };
}
export function momentOfCheckpoint(checkpoint) {
    return { ...checkpoint, world: copyWorld(checkpoint) };
}
export function momentOfSimulation(simulation, points) {
    return {
        world: copyWorld(simulation.world),
        sim: restingParticles(points, simulation.expressionVersion),
        score: simulation.score.memory,
        accumulator: 0,
        bucketIndex: simulation.bucketIndex,
        interactionIndex: simulation.touchIndex,
        branchTick: -1,
        lastStill: '',
        frame: simulation.frame(),
        voices: [],
    };
}
