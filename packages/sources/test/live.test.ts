import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { eventsOf, openRecorder, summarise, VirtualClock } from '@tidepet/runtime';
import { jsonLines, SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { createLiveInput } from '../src/index.js';
import { inChunks, sources } from './read.js';

async function live() {
  const clock = new VirtualClock({ epochMs: Date.UTC(2026, 0, 5, 11) });
  const log = { store: createMemoryStore(), name: 'live' };
  const recorder = await openRecorder({ ...log, codec: jsonCodec, format: 'test', clock });
  const input = createLiveInput({ sources, onRecord: recorder.record.bind(recorder) });
  return {
    input,
    recorder,
    async send(record, thenSeconds = 1) {
      input.write(Buffer.from(jsonLines([record])));
      await clock.advance(thenSeconds * 1000);
    },
    async close() {
      input.end();
      await recorder.close();
      return summarise(eventsOf(await openLog({ ...log, codecs: [jsonCodec] })));
    },
  };
}

test.each(Object.keys(SAMPLE_RUNS))('%s is read live, a byte at a time', async (format) => {
  const { input, recorder, close } = await live();
  const bytes = Buffer.from(`starting\n${jsonLines(SAMPLE_RUNS[format])}`);
  for (const chunk of inChunks(bytes, 1)) input.write(chunk);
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
    expect((await close()).activeMs).toMatchObject({ reasoning: 3000, filesystem: 100_000 });
  });
});

describe('hooks', () => {
  const hook = (name, fields = {}) => ({ hook_event_name: name, session_id: 's', ...fields });
  const bash = (name, id = 'a') => hook(name, { tool_name: 'Bash', tool_use_id: id });
  const asking = hook('PermissionRequest', { tool_name: 'Bash' });
  const notice = (type) => hook('Notification', { notification_type: type });

  async function after(...events) {
    const run = await live();
    for (const event of events) await run.send(event);
    return { openCount: run.recorder.openSpanCount, ...(await run.close()) };
  }

  test('a request for permission is one wait, until its own call ends', async () => {
    const other = (name) => hook(name, { tool_name: 'Read', tool_use_id: 'b' });
    const starts = [other('PreToolUse'), bash('PreToolUse')];
    const ends = [other('PostToolUse'), bash('PostToolUse')];
    const summary = await after(...starts, asking, notice('permission_prompt'), ...ends);
    expect(summary).toMatchObject({ openCount: 0, waitingMs: 3000, declinedToolCalls: 0 });
  });

  test('a call that was asked about and never ran was declined', async () => {
    const summary = await after(bash('PreToolUse'), asking, hook('Stop'));
    expect(summary).toMatchObject({ openCount: 0, declinedToolCalls: 1, errors: 0 });
  });

  test('an end may overtake its start', async () => {
    const summary = await after(bash('PostToolUseFailure'), bash('PreToolUse'));
    expect(summary).toMatchObject({ openCount: 0, toolCalls: 1, failedToolCalls: 1 });
  });

  test('a finished turn stays finished', async () => {
    const late = [notice('permission_prompt'), bash('PreToolUse'), notice('idle_prompt')];
    const summary = await after(hook('Stop'), ...late, hook('SubagentStart', { agent_id: 'x' }));
    expect(summary).toMatchObject({ openCount: 0, toolCalls: 1, waitingMs: 0 });
  });

  test('a turn that a Stop hook continues is work again', async () => {
    const calls = [bash('PreToolUse'), bash('PostToolUse'), bash('PreToolUse', 'b')];
    expect(await after(hook('Stop'), ...calls)).toMatchObject({ openCount: 1, toolCalls: 2 });
  });

  test.each([
    ['Interrupt', hook('Interrupt')],
    ['a new prompt', hook('UserPromptSubmit')],
    ['the idle notice', notice('idle_prompt')],
    ["Codex's notify", { type: 'agent-turn-complete', 'thread-id': 's' }],
  ])('%s ends open work', async (_, event) => {
    const subagent = hook('SubagentStart', { agent_id: 'x' });
    const summary = await after(subagent, bash('PreToolUse'), event);
    expect(summary).toMatchObject({ openCount: 0, failedToolCalls: 0 });
  });
});
