import { bodyOfRecording } from './particles.js';
import { readRecording, refuse } from './readRecording.js';
import { extensionFor } from './writeCheckpoint.js';
/**
 * Runs the checks of loading, with the recording's own body. The copy that it returns has only
 * the format's keys, in the format's order, and its `history` is taken over those.
 */
export function checkRecording(value) {
    const checked = readRecording(bodyOfRecording(value) ?? [], value, refuse);
    const { history, start, checkpoint } = checked;
    return {
        petReplayVersion: checked.isSegmented ? 2 : 1,
        expressionVersion: checked.expressionVersion,
        tape: history.tape,
        interactions: history.touches,
        ...(start && { start }),
        ...(checkpoint && { checkpoint }),
        ...extensionFor(checked.liveFromTick, start?.tick),
    };
}
