import { BEHAVIOURS, CHANNELS, NEEDS } from '@tidepet/core';
import { bucketFromWire, bucketToWire } from './bucket.js';
import { enumFromWire, enumToWire, textFromWire, textToWire } from './scalars.js';
import { memberFromWire, memberToWire } from './world.js';
const VOICE_KINDS = ['tone', 'noise'];
export function voiceToWire(voice) {
    return { ...voice, id: textToWire(voice.id), kind: enumToWire(VOICE_KINDS, voice.kind) };
}
export function voiceFromWire(wire) {
    const { start, duration, frequency, gain, pan } = wire;
    const kind = enumFromWire(VOICE_KINDS, wire.kind);
    return { id: textFromWire(wire.id), start, duration, frequency, gain, pan, kind };
}
function stateFromWire(wire) {
    const { activity, coherence, attention, observed, roamX, roamY, flip, lit } = wire;
    const channel = enumFromWire(CHANNELS, wire.channel);
    return { activity, coherence, attention, channel, observed, roamX, roamY, flip, lit };
}
export function frameToWire(frame, agents) {
    return {
        ...frame,
        behaviour: enumToWire(BEHAVIOURS, frame.behaviour),
        state: { ...frame.state, channel: enumToWire(CHANNELS, frame.state.channel) },
        telemetry: frame.telemetry && bucketToWire(frame.telemetry, agents),
        needs: enumToWire(NEEDS, frame.needs),
        pod: frame.pod.map(memberToWire),
        food: frame.food ?? undefined,
    };
}
export function frameFromWire(wire, agents) {
    const { state, telemetry, food } = wire;
    return {
        timeMs: wire.timeMs,
        behaviour: enumFromWire(BEHAVIOURS, wire.behaviour),
        state: state && stateFromWire(state),
        ...(telemetry && { telemetry: bucketFromWire(telemetry, agents) }),
        needs: enumFromWire(NEEDS, wire.needs),
        pod: wire.pod?.map(memberFromWire),
        surface: wire.surface,
        caustic: wire.caustic,
        food: food && { x: food.x, y: food.y, life: food.life },
    };
}
