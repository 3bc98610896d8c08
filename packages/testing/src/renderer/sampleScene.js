import { CHANNELS } from '@tidepet/core';
import { sampleFrames } from '@tidepet/dots';
const BIN_TICKS = 120;
const END_TICK = (CHANNELS.length + 1) * BIN_TICKS;
function binOf(channel, index) {
    return {
        channel,
        activeMs: CHANNELS.map((other) => (other === channel ? 3000 : 0)),
        firstErrorTick: channel === 'error' ? index * BIN_TICKS : undefined,
        isWaiting: channel === 'human',
        isTouched: false,
    };
}
/** A scene that holds one form or state, in a run that visits every channel. */
export function sampleScene(name, tick = 210) {
    const recentFrames = sampleFrames(name, tick);
    const ticks = { startTick: 0, endTick: END_TICK };
    const mode = { speed: 1, isPaused: false, skipsIdle: false, isLive: false, isBranch: false };
    return {
        pet: { expressionVersion: 2, wild: false, format: 'demo', timing: 'recorded', labels: {} },
        frame: recentFrames.at(-1),
        recentFrames,
        caption: 'Working',
        playback: { tick, ...ticks, ...mode },
        timeline: { ...ticks, binTicks: BIN_TICKS, bins: CHANNELS.map(binOf), revision: 1 },
    };
}
