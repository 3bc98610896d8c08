import { coreError } from '../errors/catalogue.js';
import { describeValue, Fields } from '../errors/fields.js';
import { isRecord, PetError } from '../errors/petError.js';
import { readLiveFromTick } from './checkpointShape.js';
import { readCheckpoint, WrittenHistory } from './readCheckpoint.js';
const SAVED_KEYS = ['start', 'checkpoint'];
export function refuse(problem) {
    throw problem;
}
export function readExpressionVersion(value) {
    if (value === 1 || value === 2)
        return value;
    const place = { field: 'expressionVersion', expected: '1 or 2', found: describeValue(value) };
    throw coreError('unsupported-expression', 'expressionVersion must be 1 or 2.', place);
}
function readVersion(fields) {
    const found = fields.raw('petReplayVersion');
    if (typeof found !== 'number' || found <= 2)
        return fields.oneOf('petReplayVersion', [1, 2]);
    const { code, message, place } = fields.fault('petReplayVersion', '1 or 2');
    const check = `Recording version ${found} is newer than this release reads.`;
    throw new PetError({ code, message, place, check, remedy: 'Upgrade Tidepet.' });
}
function readList(fields, key) {
    const list = fields.raw(key);
    if (Array.isArray(list))
        return list;
    throw fields.fault(key, 'a list');
}
function fieldOf(value, key) {
    return isRecord(value) ? value[key] : undefined;
}
function checkPresent(saved, key) {
    if (saved)
        return;
    const place = { in: key, found: describeValue(saved) };
    throw coreError('invalid-checkpoint', `${key} must be a checkpoint, or be left out.`, place);
}
function checkExpression(saved, key, expected) {
    const found = fieldOf(fieldOf(saved, 'sim'), 'expressionVersion') ?? 1;
    if (found === expected)
        return;
    const check = "sim.expressionVersion must be the recording's.";
    throw coreError('mismatch-expression', check, { in: key, expected, found: describeValue(found) });
}
function checkLegacy(saved, key) {
    if (key === 'checkpoint' && fieldOf(saved, 'petCheckpointVersion') === 1)
        return;
    const check = 'A version 1 recording has no start, and only a version 1 checkpoint.';
    throw coreError('invalid-legacy-recording', check, { in: key });
}
function checkStart(start) {
    const [tick, historyStart] = [fieldOf(start, 'tick'), fieldOf(start, 'historyStart')];
    if (fieldOf(start, 'petCheckpointVersion') === 2 && historyStart === tick)
        return;
    const check = 'start must be a version 2 checkpoint whose historyStart is its tick.';
    const place = { in: 'start', expected: describeValue(tick), found: describeValue(historyStart) };
    throw coreError('missing-start', check, place);
}
function checkAgreement(checkpoint, startTick) {
    const { petCheckpointVersion, tick, historyStart } = checkpoint;
    const followsStart = startTick === undefined || (tick >= startTick && historyStart === startTick);
    if (petCheckpointVersion === 2 && followsStart)
        return;
    const check = "The checkpoint must be version 2, and go on from the segment's start.";
    const place = { in: 'checkpoint', tick, expected: startTick, found: historyStart ?? 'nothing' };
    throw coreError('mismatch-segment', check, place);
}
/** The checkpoints of one recording that have passed each check so far. */
class Candidates {
    #values = new Map();
    #onBadCheckpoint;
    constructor(fields, onBadCheckpoint) {
        for (const key of SAVED_KEYS) {
            if (fields.has(key))
                this.#values.set(key, fields.raw(key));
        }
        this.#onBadCheckpoint = onBadCheckpoint;
    }
    checkEach(check) {
        for (const key of SAVED_KEYS)
            this.check(key, (saved) => check(saved, key));
    }
    check(key, check) {
        if (!this.#values.has(key))
            return undefined;
        return this.require(key, check);
    }
    require(key, check) {
        try {
            return check(this.#values.get(key));
        }
        catch (error) {
            if (!(error instanceof PetError))
                throw error;
            this.#onBadCheckpoint(error);
            this.#values.delete(key);
            return undefined;
        }
    }
}
export function readRecording(points, value, onBadCheckpoint) {
    const fields = new Fields(value, 'invalid-recording');
    const isSegmented = readVersion(fields) === 2;
    const written = new WrittenHistory(readList(fields, 'tape'), readList(fields, 'interactions'));
    const expressionVersion = fields.has('expressionVersion')
        ? readExpressionVersion(fields.raw('expressionVersion'))
        : 1;
    const candidates = new Candidates(fields, onBadCheckpoint);
    candidates.checkEach(checkPresent);
    candidates.checkEach((saved, key) => checkExpression(saved, key, expressionVersion));
    if (!isSegmented)
        candidates.checkEach(checkLegacy);
    else if (fields.has('start'))
        candidates.check('start', checkStart);
    else
        candidates.require('start', checkStart);
    const start = candidates.check('start', (saved) => {
        return readCheckpoint(saved, points, written, { in: 'start' });
    });
    const checkpoint = candidates.check('checkpoint', (saved) => {
        const restored = readCheckpoint(saved, points, written, { in: 'checkpoint' });
        if (isSegmented)
            checkAgreement(restored, start?.tick);
        return restored;
    });
    const history = written.check(!isSegmented);
    const liveFromTick = readLiveFromTick(fields) ?? (checkpoint ?? start)?.tidepet?.liveFromTick;
    return { isSegmented, expressionVersion, history, liveFromTick, start, checkpoint };
}
