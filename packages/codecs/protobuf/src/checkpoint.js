import { CHANNELS } from '@tidepet/core';
import { frameFromWire, frameToWire, voiceFromWire, voiceToWire } from './frame.js';
import { enumFromWire, enumToWire, optional, rowsFromWire, textFromWire, textToWire, } from './scalars.js';
import { scoreFromWire, scoreToWire, worldFromWire, worldToWire } from './world.js';
const BODY_ROW_VALUES = 3;
const PARTICLE_ROW_VALUES = 8;
function particlesToWire(sim) {
    return {
        ...sim,
        body: sim.body.flat(),
        particles: sim.particles.flat(),
        color: [...sim.color],
        frame: { ...sim.frame, channel: enumToWire(CHANNELS, sim.frame.channel) },
    };
}
function lookFromWire(wire) {
    const { r, g, b, alpha, hollow, arch, work } = wire;
    return { r, g, b, alpha, hollow, channel: enumFromWire(CHANNELS, wire.channel), arch, work };
}
function particlesFromWire(wire) {
    return {
        version: wire.version,
        ...optional('expressionVersion', wire.expressionVersion),
        body: rowsFromWire(wire.body, BODY_ROW_VALUES),
        particles: rowsFromWire(wire.particles, PARTICLE_ROW_VALUES),
        phase: wire.phase,
        clock: wire.clock,
        tear: wire.tear,
        previous: wire.previous,
        current: wire.current,
        color: wire.color,
        frame: wire.frame && lookFromWire(wire.frame),
    };
}
/** The `tidepet` key of a recording or a checkpoint, if it has one. */
export function extensionFromWire(liveFromTick) {
    return typeof liveFromTick === 'number' ? { tidepet: { liveFromTick } } : {};
}
export function checkpointToWire(saved, agents) {
    return {
        ...saved,
        sim: particlesToWire(saved.sim),
        score: scoreToWire(saved.score),
        world: worldToWire(saved),
        lastStill: textToWire(saved.lastStill),
        frame: frameToWire(saved.frame, agents),
        voices: saved.voices.map(voiceToWire),
        liveFromTick: saved.tidepet?.liveFromTick,
    };
}
/** In the JSON format's key order. */
export function checkpointFromWire(wire, agents) {
    const { tick, ...world } = worldFromWire(wire.world ?? {});
    return {
        petCheckpointVersion: wire.petCheckpointVersion,
        ...optional('historyStart', wire.historyStart),
        ...optional('hasTelemetry', wire.hasTelemetry),
        history: wire.history,
        sim: wire.sim && particlesFromWire(wire.sim),
        score: wire.score && scoreFromWire(wire.score),
        accumulator: wire.accumulator,
        tick,
        bucketIndex: wire.bucketIndex,
        interactionIndex: wire.interactionIndex,
        branchTick: wire.branchTick,
        ...world,
        lastStill: textFromWire(wire.lastStill),
        frame: wire.frame && frameFromWire(wire.frame, agents),
        voices: wire.voices?.map(voiceFromWire),
        ...extensionFromWire(wire.liveFromTick),
    };
}
