import { expect, test } from '@jest/globals';
import { SpanCollector, summarise, summaryMarkdown, summaryText, } from '@tidepet/runtime';
function summaryOf(report, labels = {}) {
    const createReader = () => ({ read: () => true });
    const source = { name: 'test', builtInTools: ['Bash', 'Read'], hasRelativeTimes: true };
    const collector = new SpanCollector({ ...source, recognises: () => true, createReader });
    report(collector.sink);
    return summarise([[...collector.events({ labels })]]);
}
test('it tells calls, failures, declines, waits, silences and subagents, each with a time', async () => {
    const summary = await summaryOf((sink) => {
        const bash = { channel: 'code', toolName: 'Bash' };
        sink.whole(bash, { outcome: 'failed', startMs: 0, endMs: 9000 });
        sink.whole(bash, { outcome: 'declined', startMs: 9000, endMs: 10000 });
        sink.whole({ channel: 'human', isWaiting: true }, { outcome: 'ok', startMs: 10000, endMs: 40000 });
        const read = { channel: 'filesystem', toolName: 'Read', agentId: 'helper' };
        sink.whole(read, { outcome: 'ok', startMs: 100000, endMs: 102000 });
    });
    expect(summary).toMatchObject({
        durationMs: 102000,
        toolCalls: 3,
        failedToolCalls: 1,
        declinedToolCalls: 1,
        errors: 1,
        agents: 2,
        waitingMs: 30000,
        activeMs: { code: 10000, filesystem: 2000, network: 0 },
        tools: [
            { label: 'Bash', calls: 2, failed: 1, declined: 1 },
            { label: 'Read', atMs: 100000 },
        ],
        failures: [{ label: 'Bash', atMs: 9000 }],
        waits: [{ atMs: 10000, durationMs: 30000 }],
        silences: [{ atMs: 40000, durationMs: 60000 }],
        subagents: [{ atMs: 100000, toolCalls: 1 }],
    });
    expect(summary.longestCalls[0]).toMatchObject({ label: 'Bash', durationMs: 9000 });
});
test.each([
    ['the same call again and again is a loop', () => 'make', 1],
    ['different calls of one tool are none', (index) => `make ${index}`, 0],
])('%s', async (_, detailsOf, loopCount) => {
    const summary = await summaryOf((sink) => {
        for (let index = 0; index < 8; index++) {
            const times = { startMs: index * 1000, endMs: index * 1000 + 500 };
            sink.whole({ channel: 'code', toolName: 'Bash', details: detailsOf(index) }, { outcome: 'ok', ...times });
        }
    });
    expect(summary.loopCount).toBe(loopCount);
});
test('a label stays text, in a terminal and in Markdown', async () => {
    const summary = await summaryOf(() => undefined, { job: '\u001b[2J<img src=x> | [a](b)\n# c' });
    expect(summaryText(summary)).not.toContain('\u001b');
    expect(summaryMarkdown(summary)).not.toMatch(/<img|\[a\]|^# c|[^\\]\| \\\[/m);
    expect(summary.isEmpty).toBe(true);
});
