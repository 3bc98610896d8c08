import { coreError } from '../errors/catalogue.js';
import { describeValue } from '../errors/fields.js';
import { isEmptyBucket } from '../model/bucket.js';
import { stateOf } from '../world/frameOf.js';
import { firstDifference } from '../world/worldState.js';
import { readPoints } from './particles.js';
import { readRecording } from './readRecording.js';
import { simulationOf } from './simulationOf.js';
/** Reduced motion changes the rest of a frame's state. */
const SIGNAL_KEYS = ['activity', 'coherence', 'attention', 'channel', 'observed'];
/** A live version 1 world never heard the gaps that were filled in behind its playhead. */
function isSameScore(replay, { score }) {
    const [window, sequence, address] = replay.score.memory;
    if (score[0] !== window || score[2] !== address || score[1] > sequence)
        return false;
    return replay.tape
        .filter((bucket) => bucket.sequence > score[1] && bucket.sequence <= sequence)
        .every(isEmptyBucket);
}
/** With no real bucket, a file from elsewhere does not say whether its pet was still wild. */
function possibleStates(replay) {
    const { world, currentBucket, expressionVersion } = replay;
    const shown = replay.frame().state;
    if (currentBucket !== undefined && !isEmptyBucket(currentBucket))
        return [shown];
    return [shown, stateOf(world, undefined, expressionVersion, true)];
}
function findDifference(replay, saved) {
    const field = firstDifference(replay.world, saved);
    if (field !== undefined)
        return { field, expected: replay.world[field], found: saved[field] };
    if (!isSameScore(replay, saved)) {
        return { field: 'score', expected: replay.score.memory, found: saved.score };
    }
    const { needs, state } = replay.frame();
    if (needs !== saved.frame.needs) {
        return { field: 'frame.needs', expected: needs, found: saved.frame.needs };
    }
    const differingKey = (candidate) => SIGNAL_KEYS.find((key) => candidate[key] !== saved.frame.state[key]);
    const key = differingKey(state);
    if (key === undefined || !possibleStates(replay).every(differingKey))
        return undefined;
    return { field: `frame.state.${key}`, expected: state[key], found: saved.frame.state[key] };
}
function compare(replay, saved, key) {
    replay.advanceTo(saved.tick);
    const difference = findDifference(replay, saved);
    if (difference === undefined)
        return [];
    const { field, expected, found } = difference;
    const check = `At tick ${saved.tick}, ${field} is not what a replay gives.`;
    const values = { expected: describeValue(expected), found: describeValue(found) };
    return [coreError('mismatch-replay', check, { in: key, tick: saved.tick, field, ...values })];
}
/** A rotation at tick 0 drops the touches of that tick, and so cannot be replayed. */
export function canReplayStart(start) {
    return start.tick === 0 && (start.addressedAt === null || start.interactionIndex > 0);
}
/** Replays a checked recording, and compares each of its checkpoints with the replay. */
export function replayDifferences(recording) {
    const { start, checkpoint, isSegmented } = recording;
    const problems = [];
    if (start !== undefined && canReplayStart(start)) {
        problems.push(...compare(simulationOf(recording, undefined), start, 'start'));
    }
    if (checkpoint !== undefined && (start !== undefined || !isSegmented)) {
        problems.push(...compare(simulationOf(recording, start), checkpoint, 'checkpoint'));
    }
    return problems;
}
/** All that is wrong with a recording's checkpoints. A bad tape or touch throws. */
export function verifyRecording(points, value) {
    const problems = [];
    const recording = readRecording(readPoints(points), value, (problem) => problems.push(problem));
    return [...problems, ...replayDifferences(recording)];
}
