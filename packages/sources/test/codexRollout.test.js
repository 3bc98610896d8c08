import { describe, expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { read } from './read.js';
import { readFile, writeFiles } from './readFile.js';
const ORIGIN_MS = Date.UTC(2026, 2, 4);
const ms = (second) => ORIGIN_MS + second * 1000;
const at = (second) => new Date(ms(second)).toISOString();
const line = (second, type, payload) => ({ timestamp: at(second), type, payload });
const meta = (id, more = {}) => line(0, 'session_meta', { id, timestamp: at(0), ...more });
const event = (second, type, more = {}) => line(second, 'event_msg', { type, ...more });
const started = event(0, 'task_started');
const call = (second, call_id, name, args = {}) => line(second, 'response_item', {
    type: 'function_call',
    call_id,
    name,
    arguments: JSON.stringify(args),
});
const script = (second, call_id, input) => line(second, 'response_item', { type: 'custom_tool_call', name: 'exec', call_id, input });
const output = (second, call_id, ...texts) => line(second, 'response_item', {
    type: 'function_call_output',
    call_id,
    output: texts.map((text) => ({ text })),
});
const item = (from, to, fields) => event(to, 'item_completed', { item: fields, started_at_ms: ms(from), completed_at_ms: ms(to) });
const command = (from, to, id, exit_code, more = {}) => item(from, to, { type: 'CommandExecution', id, command: ['sh', '-c', id], exit_code, ...more });
/** Each call as its tool, outcome, and first and last second. */
async function callsIn(...lines) {
    const { spans, warnings } = await read([meta('main'), started, ...lines]);
    expect(warnings).toEqual([]);
    const calls = spans.filter((span) => span.isToolCall);
    return calls.map((it) => `${it.label} ${it.outcome} ${it.startMs / 1000}-${it.endMs / 1000}`);
}
describe('a script', () => {
    const RUN = 'text(await tools.exec_command({ cmd: "make" }));';
    const DONE = 'Script completed\nWall time 1 seconds\nOutput:\n';
    const FAILED = 'Script failed\nWall time 1 seconds\nOutput:\n';
    const DENIAL = 'Script error:\nexec_command failed: Rejected("`rm a` rejected: policy forbids")';
    test('counts as the calls inside it, with their own channels and times', async () => {
        const lines = [
            script(1, 's', `await tools.apply_patch(patch); ${RUN} ${RUN}`),
            item(2, 3, { type: 'FileChange', id: 'edit', status: 'completed' }),
            command(3, 7, 'make', 2),
            command(7, 9, 'cat', 0, { parsed_cmd: [{ type: 'read' }] }),
            output(10, 's', DONE),
        ];
        expect(await callsIn(...lines)).toEqual([
            'apply_patch ok 2-3',
            'exec_command failed 3-7',
            'exec_command ok 7-9',
        ]);
        expect((await read(lines)).summary.activeMs).toMatchObject({ filesystem: 3000, code: 4000 });
    });
    test.each([
        ['failed', [DONE, '{"exit_code":1}']],
        ['ok', [DONE, '{"exit_code":0}']],
        ['unknown', [DONE, 'only its output']],
        ['declined', [FAILED, DENIAL]],
        ['failed', [FAILED, 'Script error:\nSyntaxError']],
    ])('with no item is %s by its output %j', async (outcome, texts) => {
        const calls = await callsIn(script(1, 's', RUN), output(2, 's', ...texts));
        expect(calls).toEqual([`exec_command ${outcome} 1-2`]);
    });
    test('that is refused part way has a call for that too', async () => {
        const lines = [script(1, 's', RUN), command(1, 2, 'make', 0), output(3, 's', FAILED, DENIAL)];
        expect(await callsIn(...lines)).toEqual(['exec_command ok 1-2', 'exec_command declined 2-3']);
    });
    test('leaves a command running, whose failure counts once', async () => {
        const calls = await callsIn(script(1, 's', RUN), output(2, 's', DONE, '{"session_id":7}'), script(3, 'p', 'text(await tools.write_stdin({ session_id: 7 }));'), command(1, 5, 'make', 1), output(6, 'p', DONE, '{"exit_code":1}'));
        expect(calls).toEqual(['exec_command failed 1-5', 'write_stdin ok 3-6']);
    });
    test('that is waited for keeps its calls', async () => {
        const calls = await callsIn(script(1, 's', RUN), output(2, 's', 'Script running with cell ID 4\n'), call(3, 'w', 'wait', { cell_id: '4' }), command(1, 5, 'make', 1), output(6, 'w', DONE, '{"exit_code":1}'));
        expect(calls).toEqual(['exec_command failed 1-5', 'wait ok 3-6']);
    });
    test('that Esc stopped is one decline, though its command runs to the end', async () => {
        const calls = await callsIn(script(1, 's', RUN), output(3, 's', 'aborted by user after 2s'), event(3, 'turn_aborted'), command(2, 20, 'make', 0));
        expect(calls).toEqual(['exec_command declined 1-3']);
    });
});
describe('a command that outlives its first output', () => {
    const begun = [
        call(1, 'c', 'exec_command'),
        output(2, 'c', 'Wall time: 1\nProcess running with session ID 7\nOutput:\n'),
    ];
    const exited = (second, exit_code) => event(second, 'exec_command_end', { call_id: 'c', exit_code });
    const poll = call(3, 'p', 'write_stdin', { session_id: 7 });
    const answer = output(6, 'p', 'Wall time: 1\nProcess exited with code 1\nOutput:\n');
    const over = event(4, 'task_complete');
    test.each([
        ['fails unpolled', [exited(9, 1)], ['exec_command failed 1-9']],
        ['fails after its turn', [over, exited(9, 1)], ['exec_command failed 1-2']],
        ['is killed after its turn', [over, exited(9, 137)], ['exec_command unknown 1-2']],
        ['fails by a poll', [poll, answer], ['exec_command failed 1-6', 'write_stdin ok 3-6']],
        [
            'fails by both',
            [poll, exited(5, 1), answer],
            ['exec_command failed 1-5', 'write_stdin ok 3-6'],
        ],
    ])('%s', async (_, lines, expected) => {
        expect(await callsIn(...begun, ...lines)).toEqual(expected);
    });
});
test("a rule's denial is a decline", async () => {
    const denial = 'exec_command failed: Rejected("`rm a` rejected: policy forbids `rm`")';
    const calls = await callsIn(call(1, 'c', 'exec_command'), output(2, 'c', denial));
    expect(calls).toEqual(['exec_command declined 1-2']);
});
test.each([
    ['cli', 8000],
    ['exec', 0],
])('under %s, the 8 s before a command runs are a wait of %i ms', async (source, waitingMs) => {
    const { summary } = await read([
        meta('main', { source }),
        call(1, 'c', 'exec_command'),
        command(1, 11, 'c', 0, { duration: { secs: 2, nanos: 0 } }),
        output(11, 'c', ''),
    ]);
    expect(summary).toMatchObject({ waitingMs, activeMs: { code: 2000 } });
});
test('a call that a signal cut short is neither failed nor declined', async () => {
    const { summary } = await read([
        meta('main', { source: 'exec' }),
        call(1, 'c', 'exec_command'),
        output(2, 'c', 'Wall time: 1 seconds\naborted by user'),
        event(2, 'turn_aborted'),
        command(1, 3, 'c', 137, { status: 'failed' }),
    ]);
    expect(summary).toMatchObject({ toolCalls: 1, errors: 0, declinedToolCalls: 0 });
});
test('a turn that completes with an error is one error', async () => {
    const failed = event(2, 'task_complete', { error: { message: 'refused' } });
    expect((await read([started, failed])).summary.errors).toBe(1);
    expect((await read([started, event(1, 'error'), failed])).summary.errors).toBe(1);
});
test('waiting for a subagent is no loop, and it counts without its file', async () => {
    const waits = [3, 4, 5, 6].flatMap((n) => [call(n, `w${n}`, 'wait_agent'), output(n, `w${n}`)]);
    const spawn = [call(1, 's', 'spawn_agent'), output(2, 's', '{"agent_id":"child"}')];
    const { summary } = await read([...spawn, ...waits]);
    expect(summary).toMatchObject({ agents: 2, loopCount: 0 });
    expect(summary.notes.join()).toContain('were not found');
});
describe("a fork's copied history is not its work", () => {
    const idAt = (second) => ms(second).toString(16).padStart(12, '0').replace(/.{8}/, '$&-');
    const copy = [call(0, 'old', 'exec_command'), event(0, 'task_complete', { error: {} })];
    const own = (second) => call(second, 'new', 'update_plan');
    test.each([
        ['its turn ids', (second) => ({ turn_id: `${idAt(second)}-7000-8000-0` }), 0.1],
        ['when its turns started', (second) => ({ started_at: Math.floor(ms(second) / 1000) }), 0.1],
        ['the pause after it', () => ({}), 5],
    ])('by %s', async (_, turnAt, second) => {
        const { summary } = await read([
            meta('fork', { forked_from_id: 'parent' }),
            meta('parent'),
            event(0, 'task_started', turnAt(-600)),
            ...copy,
            event(second, 'task_started', turnAt(second)),
            own(second),
        ]);
        expect(summary).toMatchObject({ toolCalls: 1, errors: 0, tools: [{ label: 'update_plan' }] });
    });
    test('by its ordinals', async () => {
        const lines = [meta('fork', { subagent_history_start_ordinal: 3 }), ...copy, own(0)];
        const { summary } = await read(lines.map((it, ordinal) => ({ ...it, ordinal })));
        expect(summary).toMatchObject({ toolCalls: 1, errors: 0 });
    });
});
test("a rollout brings its subagents' files, and no others", async () => {
    const rollout = (id, more) => [meta(id, more), call(1, id, 'exec_command', { id })];
    const path = writeFiles(temporaryDirectory(), {
        '2026/02/28/rollout-1.jsonl': rollout('main'),
        '2026/02/28/rollout-2.jsonl': rollout('child', { parent_thread_id: 'main' }),
        '2026/02/28/rollout-3.jsonl': rollout('stranger', { parent_thread_id: 'other' }),
        '2026/02/28/rollout-4.jsonl': rollout('fork', { forked_from_id: 'main' }),
        '2026/03/01/rollout-5.jsonl': rollout('grandchild', {
            source: { subagent: { thread_spawn: { parent_thread_id: 'child' } } },
        }),
    });
    const { summary, warnings } = await readFile(path);
    expect({ ...summary, warnings }).toMatchObject({ toolCalls: 3, agents: 3, warnings: [] });
});
