import { CHANNELS } from '@tidepet/core';
import { formOf } from './art/forms.js';
import { whale } from './art/whale.js';
export const CHANNEL_MEANINGS = {
    reasoning: 'Thinking',
    tool: 'Using a tool',
    memory: 'Working with memory',
    code: 'Running a command',
    filesystem: 'Working with files',
    network: 'Fetching from the web',
    browser: 'Using a browser',
    communication: 'Writing a message',
    agent: 'Working with subagents',
    orchestration: 'Planning',
    error: 'Something failed',
    human: 'With you, or waiting for you',
    other: 'Other work',
};
/** What the pet shows apart from the forms, and what each means. */
export const STATE_MEANINGS = {
    rest: 'At rest between tasks',
    pod: 'One young for each subagent',
    hollow: 'No signal',
    orient: 'Needs you',
    approach: 'Has needed you for 8 s',
    call: 'Has needed you for 25 s',
    doze: 'No work for 75 s',
    wake: 'Work has begun again',
    dive: 'Diving',
    breathe: 'Coming up for air',
    food: 'You fed it',
};
/** One entry for each channel, in order. */
export function legendOf(skin = whale) {
    return CHANNELS.map((channel) => ({
        channel,
        form: formOf(skin, channel).name,
        meaning: CHANNEL_MEANINGS[channel],
    }));
}
