import { coreError } from '../errors/catalogue.js';
import { describeValue, Fields, isNumberIn } from '../errors/fields.js';
import { isRecord } from '../errors/petError.js';
import { CHANNEL_TRAITS, CHANNELS } from '../model/channels.js';
import { createRandom, ROOT_SEED } from '../model/random.js';
import { MAX_SECONDS } from '../model/time.js';
export const EXPRESSION_VERSIONS = [1, 2];
const PARTICLE_REACH = 8;
const PARTICLE_VALUES = 8;
const JITTER_INDEXES = [4, 5];
function isPoint(value) {
    return Array.isArray(value) && Number.isFinite(value[0]) && Number.isFinite(value[1]);
}
export function readPoints(points) {
    if (!Array.isArray(points)) {
        throw coreError('invalid-body', 'The body must be a list.', { found: describeValue(points) });
    }
    return Array.from(points, (point, index) => {
        if (isPoint(point))
            return [point[0] + 0, point[1] + 0];
        throw coreError('invalid-body', 'Each point must be two finite numbers.', { index });
    });
}
/** The body that a recording's own checkpoints were made with, if they say. */
export function bodyOfRecording(value) {
    if (!isRecord(value))
        return undefined;
    for (const saved of [value.start, value.checkpoint]) {
        const body = isRecord(saved) && isRecord(saved.sim) ? saved.sim.body : undefined;
        if (Array.isArray(body) && body.every(isPoint))
            return readPoints(body);
    }
    return undefined;
}
function withinReach(coordinate) {
    return Math.max(-PARTICLE_REACH, Math.min(PARTICLE_REACH, coordinate));
}
/** Each dot still, at its body point. */
export function restingParticles(points, expressionVersion) {
    const random = createRandom(ROOT_SEED);
    const body = [];
    const particles = [];
    for (const [bodyX, bodyY] of points) {
        const [x, y] = [withinReach(bodyX), withinReach(bodyY)];
        body.push([bodyX, bodyY, random()]);
        particles.push([x, y, 0, 0, random() * 6.283, random() * 6.283, x, y]);
    }
    const [r, g, b] = [122, 214, 240];
    return {
        version: 1,
        expressionVersion,
        body,
        particles,
        phase: 0,
        clock: 0,
        tear: 0,
        previous: 0,
        current: 0,
        color: [r, g, b],
        frame: { r, g, b, alpha: 0.3, hollow: false, channel: 'reasoning', arch: 'gyre', work: 0 },
    };
}
function isParticle(value) {
    if (!Array.isArray(value) || value.length !== PARTICLE_VALUES)
        return false;
    return Array.from(value).every((item, index) => JITTER_INDEXES.includes(index)
        ? isNumberIn(item, 0, 2 * MAX_SECONDS)
        : isNumberIn(item, -PARTICLE_REACH, PARTICLE_REACH));
}
function readRows(fields, key, count, isValid) {
    const rows = fields.raw(key);
    if (!Array.isArray(rows) || rows.length !== count) {
        throw fields.fault(key, `a list of ${count}, one for each point of the body`);
    }
    return Array.from(rows, (row, index) => {
        if (isValid(row, index))
            return row.map((item) => item + 0);
        throw fields.fault(`${key}[${index}]`, 'in range, and of the given body', row);
    });
}
function readLook(fields, channel) {
    return {
        r: fields.number('r', 0, 255),
        g: fields.number('g', 0, 255),
        b: fields.number('b', 0, 255),
        alpha: fields.number('alpha', 0, 1),
        hollow: fields.boolean('hollow'),
        channel: fields.exactly('channel', channel),
        arch: fields.exactly('arch', CHANNEL_TRAITS[channel].family),
        work: fields.number('work', 0, 1),
    };
}
export function readParticles(value, points, place) {
    const fields = new Fields(value, 'invalid-particles', place, 'sim.');
    const { body } = restingParticles(points, 1);
    const isBodyRow = (row, index) => Array.isArray(row) && row.length === 3 && !body[index]?.some((item, at) => item !== row[at]);
    const current = fields.integer('current', 0, CHANNELS.length - 1);
    return {
        version: fields.exactly('version', 1),
        ...(fields.has('expressionVersion') && {
            expressionVersion: fields.oneOf('expressionVersion', EXPRESSION_VERSIONS),
        }),
        body: readRows(fields, 'body', points.length, isBodyRow),
        particles: readRows(fields, 'particles', points.length, isParticle),
        phase: fields.number('phase', 0, MAX_SECONDS),
        clock: fields.number('clock', 0, MAX_SECONDS),
        tear: fields.number('tear', 0, 1),
        previous: fields.integer('previous', 0, CHANNELS.length - 1),
        current,
        color: fields.numbers('color', 3, 0, 255),
        frame: readLook(fields.object('frame'), CHANNELS[current]),
    };
}
