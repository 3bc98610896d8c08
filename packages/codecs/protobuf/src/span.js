import { CHANNELS, OUTCOMES } from '@tidepet/core';
import { enumFromWire, enumToWire, hashFromWire, hashToWire, textFromWire, textToWire, } from './scalars.js';
export function spanToWire(span) {
    return {
        id: hashToWire(span.id),
        startMs: span.startMs,
        nameHash: hashToWire(span.nameHash),
        channel: enumToWire(CHANNELS, span.channel),
        isToolCall: span.isToolCall,
        label: span.label === '' ? undefined : textToWire(span.label),
        isWaiting: span.isWaiting,
        isContinuation: span.isContinuation,
        isContainer: span.isContainer,
        agentId: hashToWire(span.agentId),
        outcome: span.outcome && enumToWire(OUTCOMES, span.outcome),
        endMs: span.endMs,
        failedAtMs: span.failedAtMs,
    };
}
export function spanFromWire(wire) {
    return {
        id: hashFromWire(wire.id),
        nameHash: hashFromWire(wire.nameHash),
        agentId: hashFromWire(wire.agentId),
        channel: enumFromWire(CHANNELS, wire.channel),
        startMs: wire.startMs,
        isToolCall: wire.isToolCall,
        label: textFromWire(wire.label),
        isWaiting: wire.isWaiting,
        isContinuation: wire.isContinuation,
        isContainer: wire.isContainer,
    };
}
export function endedSpanFromWire(wire) {
    const { endMs, failedAtMs } = wire;
    const outcome = enumFromWire(OUTCOMES, wire.outcome);
    const span = Object.assign(spanFromWire(wire), { endMs, outcome });
    return typeof failedAtMs === 'number' ? Object.assign(span, { failedAtMs }) : span;
}
