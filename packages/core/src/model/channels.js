/** The thirteen kinds of work. Their order is part of the recording format. */
export const CHANNELS = [
    'reasoning',
    'tool',
    'memory',
    'code',
    'filesystem',
    'network',
    'browser',
    'communication',
    'agent',
    'orchestration',
    'error',
    'human',
    'other',
];
export const CHANNEL_TRAITS = {
    reasoning: { index: 0, pitchHz: 130.81, isSustained: true, family: 'gyre' },
    tool: { index: 1, pitchHz: 261.63, isSustained: false, family: 'strike' },
    memory: { index: 2, pitchHz: 195.99, isSustained: true, family: 'gyre' },
    code: { index: 3, pitchHz: 164.81, isSustained: false, family: 'strike' },
    filesystem: { index: 4, pitchHz: 440, isSustained: false, family: 'strike' },
    network: { index: 5, pitchHz: 523.25, isSustained: false, family: 'cross' },
    browser: { index: 6, pitchHz: 349.23, isSustained: false, family: 'cross' },
    communication: { index: 7, pitchHz: 293.66, isSustained: false, family: 'cross' },
    agent: { index: 8, pitchHz: 220, isSustained: true, family: 'pod' },
    orchestration: { index: 9, pitchHz: 98, isSustained: true, family: 'pod' },
    error: { index: 10, pitchHz: 185, isSustained: false, family: 'tear' },
    human: { index: 11, pitchHz: 391.99, isSustained: false, family: 'address' },
    other: { index: 12, pitchHz: 146.83, isSustained: false, family: 'drift' },
};
export function isChannel(value) {
    return CHANNELS.includes(value);
}
export function zeroPerChannel() {
    return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}
