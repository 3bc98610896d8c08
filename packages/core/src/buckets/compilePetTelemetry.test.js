import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CHANNELS, compilePetTelemetry, gapBucket } from '../index.js';
const FLAGS = ['container', 'waiting', 'continuation'].map((name) => `whalesong.${name}`);
const total = (values) => values.reduce((sum, value) => sum + value, 0);
function event(fields) {
    return {
        schemaVersion: 1,
        id: 'a',
        traceId: 'trace',
        name: 'Read',
        startTime: 0,
        endTime: 100,
        agentId: '',
        category: 'tool',
        status: 'success',
        attributes: {},
        ...fields,
    };
}
function prepared(events) {
    const latest = [...new Map(events.map((item) => [item.id, item])).values()];
    const isParent = ({ id }) => latest.some(({ parentId }) => parentId === id);
    return latest
        .filter(({ attributes }) => !attributes[FLAGS[0]] && !attributes['codewhale.container'])
        .filter((item) => item.category !== 'orchestration' || !isParent(item))
        .map((item) => (item.openEnded ? { ...item, endTime: item.startTime } : item))
        .sort((left, right) => left.startTime - right.startTime || (left.id < right.id ? -1 : 1));
}
function repeatsBefore(events, to) {
    const recent = events.filter(({ startTime, attributes }) => {
        return startTime >= to - 12000 && startTime < to && !attributes[FLAGS[2]];
    });
    const looping = recent.filter(({ name }) => recent.filter((it) => it.name === name).length >= 4);
    return looping.length / (recent.length || 1);
}
/** The format's table, written for clarity: each bucket looks at every event. */
function slowBucket(events, failures, sequence) {
    const [from, to] = [sequence * 400, sequence * 400 + 400];
    const isInside = (time) => time >= from && time < to;
    const overlap = (item) => Math.min(item.endTime, to) - Math.max(item.startTime, from);
    const taking = events.filter((item) => isInside(item.startTime) || overlap(item) > 0);
    const errors = failures.filter(isInside).length;
    if (taking.length + errors === 0)
        return gapBucket(sequence);
    const lanes = CHANNELS.map((channel) => taking.filter(({ category }) => category === channel));
    const onsets = lanes.map((lane) => lane.filter((item) => isInside(item.startTime)).length);
    const activeMs = lanes.map((lane) => total(lane.map(overlap)));
    const agentIds = [...new Set(taking.map(({ agentId }) => agentId))]
        .filter((id) => !['', 'unknown', 'unattributed'].includes(id))
        .sort();
    const humans = lanes[CHANNELS.indexOf('human')];
    const waiting = humans.some(({ status, attributes }) => {
        return status === 'pending' || status === 'running' || attributes[FLAGS[1]];
    });
    const [busiest] = [12, ...Array(12).keys()].sort((left, right) => {
        return activeMs[right] - activeMs[left] || onsets[right] - onsets[left];
    });
    const coherence = 0.92 - repeatsBefore(events, to) * 0.58 - Math.min(0.55, errors * 0.18);
    const special = (errors && 'error') || (humans.length && 'human') || (agentIds[2] && 'agent');
    return {
        ...gapBucket(sequence),
        ...{ onsets, activeMs, errors, agentIds, waiting, observed: 1 },
        activity: Math.min(1, 0.28 + (0.38 * total(activeMs)) / 400 + 0.08 * total(onsets)),
        coherence: Math.max(0.08, coherence),
        attention: (waiting && 0.8) || (humans.length && 0.65) || (errors && 0.45),
        channel: special || CHANNELS[busiest],
    };
}
function slowTape(given, durationMs) {
    const events = prepared(given);
    const failures = events
        .filter(({ category, status }) => category === 'error' || status === 'error')
        .map(({ attributes, startTime }) => attributes['whalesong.error_onset_ms'] ?? startTime);
    const lastEnd = Math.max(durationMs, ...events.map(({ endTime }) => endTime));
    const lastMark = Math.max(0, ...failures, ...events.map(({ startTime }) => startTime));
    const length = Math.max(Math.ceil(lastEnd / 400), Math.floor(lastMark / 400) + 1);
    return Array.from({ length }, (_, sequence) => slowBucket(events, failures, sequence));
}
const timeUpTo = (maxMs) => fc.oneof(fc.nat(maxMs / 200).map((half) => half * 200), fc.nat(maxMs * 7).map((seventh) => seventh / 7));
const rarely = fc.constantFrom(false, false, false, false, false, true);
const id = fc.nat(90).map(String);
const anyEvent = fc
    .record({
    id,
    parentId: fc.option(id, { nil: undefined }),
    name: fc.constantFrom('Read', 'Edit', 'Bash', ''),
    startTime: fc.oneof(timeUpTo(800), timeUpTo(16000)),
    lengthMs: timeUpTo(1600),
    agentId: fc.constantFrom('', 'unknown', 'unattributed', 'a', 'B', 'é', '10', '9'),
    category: fc.constantFrom(...CHANNELS),
    status: fc.constantFrom('pending', 'running', 'success', 'success', 'error', 'unknown'),
    openEnded: rarely,
    attributes: fc.record({
        ...Object.fromEntries([...FLAGS, 'codewhale.container'].map((flag) => [flag, rarely])),
        'whalesong.error_onset_ms': fc.option(timeUpTo(18000), { nil: undefined, freq: 2 }),
    }),
})
    .map(({ lengthMs, ...fields }) => event({ ...fields, endTime: fields.startTime + lengthMs }));
test('any events give the tape that the rules give when followed one by one', () => {
    const events = fc.array(anyEvent, { maxLength: 120, size: 'max' });
    const property = fc.property(events, timeUpTo(20000), (given, durationMs) => {
        const expected = JSON.stringify(slowTape(given, durationMs));
        expect(JSON.stringify(compilePetTelemetry(given, durationMs))).toBe(expected);
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.RUNS ?? 80) });
});
test('a crowd of agents in one bucket is sorted by code unit', () => {
    const ids = Array.from({ length: 50 }, (_, index) => `${'zÄa'[index % 3]}${index}`);
    const events = [...ids, ''].map((agentId) => event({ id: agentId, agentId }));
    expect(compilePetTelemetry(events)).toEqual(slowTape(events, 0));
});
test.each([
    ['invalid-event', [null]],
    ['invalid-event', [event({ endTime: -1 })]],
    ['invalid-event', [event({ category: 'new' })]],
    ['several-traces', [event(), event({ traceId: 'another' })]],
    ['input-limit', [event({ endTime: 1e15 })]],
])('bad events are refused with %s', (code, events) => {
    expect(() => compilePetTelemetry(events)).toThrow(expect.objectContaining({ code }));
});
