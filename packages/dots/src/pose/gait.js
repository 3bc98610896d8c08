import { CHANNELS } from '@tidepet/core';
const gait = (beatsPerSecond, swing, waves) => ({
    beatsPerSecond,
    swing,
    waves,
});
const RESTING = gait(0.36, 0.36, 0.7);
const CRUISING = gait(0.5, 0.4, 0.7);
const BY_CHANNEL = {
    reasoning: gait(0.28, 0.46, 0.6),
    tool: gait(1, 0.46, 0.8),
    memory: gait(0.22, 0.4, 1),
    code: gait(1.25, 0.3, 1),
    filesystem: gait(0.8, 0.34, 1.2),
    network: gait(0.9, 0.54, 0.55),
    browser: gait(0.65, 0.44, 0.9),
    communication: gait(0.55, 0.38, 1.4),
    agent: gait(0.7, 0.54, 0.7),
    orchestration: gait(0.42, 0.54, 0.5),
    error: gait(2.4, 0.26, 1.6),
    human: gait(0.6, 0.2, 0.5),
    other: gait(0.45, 0.3, 0.8),
};
/** Where forms tell the channels apart, the body keeps one calm gait for all work. */
export function gaitOf(channelIndex, usesForms) {
    const channel = CHANNELS[channelIndex];
    if (channel === undefined)
        return RESTING;
    return usesForms ? CRUISING : BY_CHANNEL[channel];
}
