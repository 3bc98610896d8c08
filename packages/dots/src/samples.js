import { createBucket, gapBucket, isChannel, tickToMs, } from '@tidepet/core';
import { HISTORY_TICKS } from './pose/history.js';
const RESTING = {
    activity: 0.5,
    coherence: 0.92,
    attention: 0,
    channel: 'other',
    observed: 1,
    roamX: 0,
    roamY: 0,
    flip: 1,
    lit: 1,
};
const POD = [0, 1, 2, 3].map((slot) => ({ id: `young-${slot}`, slot, phase: slot, present: true }));
const STATE_SAMPLES = {
    rest: {},
    pod: { channel: 'agent', pod: POD },
    hollow: { state: { observed: 0 } },
    orient: { channel: 'human', needs: 'orient' },
    approach: { channel: 'human', needs: 'approach' },
    call: { channel: 'human', needs: 'call' },
    doze: { behaviour: 'doze', state: { lit: 0.18, roamY: 0.4 } },
    wake: { behaviour: 'wake', state: { roamY: 0.3 } },
    dive: { behaviour: 'dive' },
    breathe: { behaviour: 'breathe', state: { roamY: 0.2 } },
    food: { food: { x: 0.86, y: -0.25, life: 0.7 } },
};
/** Three seconds that hold one form or state, for a legend. Move `endTick` on to animate it. */
export function sampleFrames(name, endTick = 210) {
    const { channel, state: changes, ...rest } = isChannel(name) ? { channel: name } : STATE_SAMPLES[name];
    const state = { ...RESTING, channel: channel ?? 'other', ...changes };
    const telemetry = channel === undefined ? undefined : createBucket(0, state, gapBucket(0));
    return Array.from({ length: HISTORY_TICKS }, (_, index) => ({
        timeMs: tickToMs(Math.max(0, endTick - HISTORY_TICKS + 1 + index)),
        behaviour: 'swim',
        state,
        telemetry,
        needs: 'none',
        pod: [],
        surface: -0.86,
        caustic: 0.5,
        food: null,
        ...rest,
    }));
}
