import { describe, expect, test } from '@jest/globals';
import { jsonLines, SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { live } from './live.js';
import { inChunks } from './read.js';
test.each(Object.keys(SAMPLE_RUNS))('%s is read live, a byte at a time', async (format) => {
    const { input, recorder, close } = await live();
    const bytes = Buffer.from(`starting\n${jsonLines(SAMPLE_RUNS[format])}`);
    for (const chunk of inChunks(bytes, 1))
        input.write(chunk);
    expect(recorder.openSpanCount).toBe(0);
    expect(await close()).toMatchObject({ toolCalls: 3, failedToolCalls: 1 });
});
test('one stream may hold two agents in turn', async () => {
    const { input, close } = await live();
    const records = [...SAMPLE_RUNS['claude-stream-json'], ...SAMPLE_RUNS['codex-exec-json']];
    input.write(Buffer.from(jsonLines(records)));
    expect((await close()).toolCalls).toBe(6);
});
describe("Claude Code's stream", () => {
    const [init, , toolUse] = SAMPLE_RUNS['claude-stream-json'];
    test('is timed by arrival, even when a saved one is fed in', async () => {
        const { send, close } = await live();
        for (const record of SAMPLE_RUNS['claude-stream-json']) {
            await send({
                ...record,
                ...(record['type'] === 'user' && { timestamp: '2025-01-01T00:00Z' }),
            });
        }
        expect((await close()).durationMs).toBe(9000);
    });
    test('shows a silent tool as work, and nothing once it is interrupted', async () => {
        const { send, recorder, close } = await live();
        await send(init, 3);
        await send(toolUse, 100);
        expect(recorder.openSpanCount).toBe(1);
        await send({ type: 'user', message: { content: '[Request interrupted by user]' } }, 60);
        expect(recorder.openSpanCount).toBe(0);
        expect((await close()).activeMs).toMatchObject({ reasoning: 3000, filesystem: 100000 });
    });
    test('does not take the wait for a task in the background for thinking', async () => {
        const { send, close } = await live();
        await send(init, 2);
        await send({ ...init, subtype: 'background_tasks_changed', tasks: [{}] }, 0);
        await send({ type: 'assistant', message: { content: 'Started.' } }, 60);
        await send(init, 3);
        await send({ type: 'result', session_id: 's' });
        expect((await close()).activeMs.reasoning).toBe(5000);
    });
    test('lets a subagent in the background work on after the result', async () => {
        const { send, recorder, close } = await live();
        const line = (type, block, fields) => ({ type, message: { content: [block] }, ...fields });
        const own = { parent_tool_use_id: 'a', agent_id: 'x' };
        const launched = { tool_use_result: { status: 'async_launched', agentId: 'x' } };
        await send(line('assistant', { type: 'tool_use', id: 'a', name: 'Agent' }, {}));
        await send(line('user', { type: 'tool_result', tool_use_id: 'a' }, launched));
        await send(line('assistant', { type: 'tool_use', id: 'b', name: 'Bash' }, own));
        await send({ type: 'result', session_id: 's' }, 9);
        expect(recorder.openSpanCount).toBe(1);
        await send(line('user', { type: 'tool_result', tool_use_id: 'b', is_error: true }, own));
        expect(await close()).toMatchObject({
            agents: 2,
            failedToolCalls: 1,
            activeMs: { code: 10000 },
        });
    });
});
