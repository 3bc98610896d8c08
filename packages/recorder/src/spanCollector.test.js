import { describe, expect, test } from '@jest/globals';
import { SpanCollector, summarise, WORK_TIMEOUT_MS, } from '@tidepet/runtime';
const T0 = 1700000000000;
const source = {
    name: 'test',
    builtInTools: ['Bash'],
    recognises: () => true,
    createReader: () => ({ read: () => true }),
};
const bash = (id, details) => ({ id, channel: 'code', toolName: 'Bash', details });
function collect(report, from = source) {
    const collector = new SpanCollector(from);
    report(collector.sink);
    const events = [...collector.events()];
    const spans = events.flatMap((event) => (event.type === 'span-ended' ? [event.span] : []));
    return { events, spans, summary: () => summarise([events]) };
}
describe('pairing', () => {
    test('a result may come before its call, and repeats count once', () => {
        const { spans } = collect((sink) => {
            sink.end('a', 'failed', T0 + 900);
            sink.start(bash('a'), T0);
            sink.start(bash('a'), T0 + 50);
            sink.end('a', 'ok', T0 + 2000);
        });
        expect(spans).toMatchObject([{ startMs: 0, endMs: 900, outcome: 'failed', label: 'Bash' }]);
    });
    test('a result that comes after its turn ended gives the outcome, and no more time', () => {
        const { spans } = collect((sink) => {
            sink.start(bash('a'), T0);
            sink.endOpen(T0 + 100);
            sink.end('a', 'failed', T0 + 5000);
        });
        expect(spans).toMatchObject([{ endMs: 100, outcome: 'failed' }]);
    });
    test("a turn's end does not search through other agents' open work", () => {
        const collector = new SpanCollector(source);
        for (let index = 0; index < 50000; index++) {
            collector.sink.start({ channel: 'agent', agentId: `agent ${index}` }, T0);
            collector.sink.endOpen(T0, '');
        }
        expect(collector.spanCount).toBe(50000);
    });
    test("a subagent's end leaves the main agent's work open", () => {
        const { spans } = collect((sink) => {
            sink.start(bash('main'), T0);
            sink.start({ ...bash('sub'), agentId: 'helper' }, T0);
            sink.endOpen(T0 + 100, 'helper');
            sink.end('main', 'ok', T0 + 700);
        });
        expect(spans.map((span) => [span.agentId === '', span.endMs])).toEqual([
            [false, 100],
            [true, 700],
        ]);
    });
    test('work that never ends stops at its timeout', () => {
        const { spans } = collect((sink) => {
            sink.start(bash('a'), T0);
            sink.sawTime(T0 + 5 * WORK_TIMEOUT_MS);
        });
        expect(spans).toMatchObject([{ endMs: WORK_TIMEOUT_MS, outcome: 'unknown' }]);
    });
});
describe('times', () => {
    test('a file with none plays in order, with no gaps, and claims no durations', async () => {
        const { spans, summary } = collect((sink) => {
            sink.end(sink.start(bash('a')), 'ok');
            sink.whole(bash('b'), { outcome: 'failed' });
            sink.start(bash('c'));
        });
        expect(spans.map((span) => [span.startMs, span.endMs])).toEqual([
            [0, 1600],
            [1600, 3200],
            [3200, 4800],
        ]);
        expect(await summary()).toMatchObject({ timing: 'order', durationMs: null, toolCalls: 3 });
    });
    test('untimed lines among timed ones add no time', async () => {
        const { summary } = collect((sink) => {
            sink.end(sink.start(bash('a')), 'ok', T0);
            sink.end(sink.start(bash('b')), 'ok', T0 + 3000);
        });
        expect(await summary()).toMatchObject({ timing: 'partial', durationMs: 3000 });
    });
    test('relative times keep their own origin', () => {
        const relative = { ...source, hasRelativeTimes: true };
        const { spans } = collect((sink) => sink.whole(bash('a'), { outcome: 'ok', startMs: 500, endMs: 600 }), relative);
        expect(spans).toMatchObject([{ startMs: 500, endMs: 600 }]);
    });
    test.each([
        ['a stray time years away', { startMs: 1, endMs: 2 }, /366 days/],
        ['months of unbroken work', { startMs: T0, endMs: T0 + 90 * 86400000 }, /31 days/],
    ])('%s is refused', (_, times, cause) => {
        const report = (sink) => {
            sink.sawTime(T0);
            sink.whole(bash('a'), { outcome: 'ok', ...times });
        };
        expect(() => collect(report)).toThrow(expect.objectContaining({ code: 'run-too-large', check: expect.stringMatching(cause) }));
    });
});
describe('scrubbing', () => {
    const report = (secret) => (sink) => {
        const work = {
            id: secret,
            agentId: secret,
            details: { secret },
            channel: 'tool',
            extra: secret,
        };
        sink.whole({ ...work, toolName: `mcp__${secret}`, isMcp: true }, { outcome: 'ok', startMs: T0 });
        sink.whole({ ...work, id: 'same', toolName: secret }, { outcome: 'ok', startMs: T0 });
    };
    test('no string of the input gets through', () => {
        const { events, spans } = collect(report('hunter2'));
        expect(JSON.stringify(events)).not.toContain('hunter2');
        expect(spans.map((span) => span.label)).toEqual(['mcp', 'tool']);
    });
    test('the salt is repeatable, and differs between inputs', () => {
        expect(collect(report('one')).events).toEqual(collect(report('one')).events);
        expect(collect(report('one')).spans[1]?.id).not.toBe(collect(report('two')).spans[1]?.id);
    });
    test('equal calls share a name, whatever the order of their keys', () => {
        const { spans } = collect((sink) => {
            const calls = [
                { a: 1, b: ['x'] },
                { b: ['x'], a: 1 },
                { a: 1, b: ['y'] },
            ];
            calls.forEach((details, index) => sink.whole(bash(`c${index}`, details), { outcome: 'ok' }));
        });
        const [first, second, third] = spans.map((span) => span.nameHash);
        expect(second).toBe(first);
        expect(third).not.toBe(first);
    });
    test('a bad channel or outcome names its source', () => {
        const fault = expect.objectContaining({
            code: 'invalid-work',
            message: expect.stringContaining('test'),
        });
        expect(() => collect((sink) => sink.start({ channel: 'cooking' }))).toThrow(fault);
        expect(() => collect((sink) => sink.end('a', 'fine'))).toThrow(fault);
    });
});
