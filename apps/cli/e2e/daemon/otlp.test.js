import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, leakedCanaries, summaryCounts } from '@tidepet/test-support/captures';
import { Machine } from '@tidepet/test-support/daemon';
const PROTOBUF = { 'Content-Type': 'application/x-protobuf' };
const CALL = { key: 'gen_ai.operation.name', value: { stringValue: 'execute_tool' } };
function span(trace, id, attributes = [CALL]) {
    return { traceId: trace.repeat(32), spanId: id.repeat(16), name: 'work', attributes };
}
const request = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
async function summaries(machine, daemon) {
    await daemon.end();
    return (await machine.json('info', machine.directory)).pets;
}
test('metrics, logs and traces with no agent work are taken, and make no pet', async () => {
    const machine = new Machine();
    const daemon = await machine.startDaemon();
    const logRecords = [{ body: { stringValue: 'listening' } }];
    const answers = [
        await daemon.post('/v1/metrics', { resourceMetrics: [] }),
        await daemon.post('/v1/logs', { resourceLogs: [{ scopeLogs: [{ logRecords }] }] }),
        await daemon.post('/v1/traces', request(span('a', '1', []))),
    ];
    for (const { status, text } of answers)
        expect([status, text]).toEqual([200, '{}']);
    expect(await daemon.pets()).toEqual([]);
    await daemon.post('/v1/traces', request(span('b', '2')));
    await daemon.post('/v1/traces', request(span('b', '3', []), span('a', '4', [])));
    const [{ name }, ...others] = await daemon.pets();
    await daemon.end();
    expect([others, await machine.spans(name)]).toMatchObject([[], { length: 2 }]);
});
test('one bad span is a partial success, and the others are recorded', async () => {
    const machine = new Machine();
    const daemon = await machine.startDaemon();
    const spans = [span('a', '1'), span('a', ''), { ...span('a', '3'), endTimeUnixNano: 'soon' }];
    const { status, json } = await daemon.post('/v1/traces', request(...spans, span('a', '4')));
    expect([status, json]).toEqual([
        200,
        { partialSuccess: { rejectedSpans: 2, errorMessage: expect.stringContaining('spanId') } },
    ]);
    expect(await summaries(machine, daemon)).toMatchObject([{ toolCalls: 2 }]);
});
describeNeeding(['../shared'], 'what real agents posted', () => {
    test.each(['claude', 'codex', 'gemini'])('makes one pet for each run of %s', async (agent) => {
        const machine = new Machine();
        const daemon = await machine.startDaemon();
        const captures = capturesOf(agent).filter((capture) => capture.paths(/^otlp\//).length > 0);
        const expected = [];
        for (const capture of captures) {
            const known = new Set((await daemon.pets()).map((pet) => pet.name));
            for (const path of capture.paths(/^otlp\//)) {
                const [, signal, extension] = /-(\w+)\.(\w+)$/.exec(path);
                const headers = extension === 'pb' ? PROTOBUF : {};
                const { status, text } = await daemon.post(`/v1/${signal}`, readFileSync(path), headers);
                expect([status, text]).toEqual([200, extension === 'pb' ? '' : '{}']);
            }
            const added = (await daemon.pets()).filter((pet) => !known.has(pet.name));
            expect(added).toHaveLength(1);
            const { all, subagents } = capture.truth;
            expected.push({ name: added[0].name, ...summaryCounts(all), agents: 1 + subagents });
        }
        const pets = await summaries(machine, daemon);
        expect(expected.map(({ name }) => pets.find((pet) => pet.name === name))).toMatchObject(expected);
        expect(leakedCanaries(captures[0], machine.storedText())).toEqual([]);
    });
});
