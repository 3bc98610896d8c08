import { describe, expect, test } from '@jest/globals';
import { live } from './live.js';
import { read } from './read.js';

const hook = (name, fields = {}) => ({ hook_event_name: name, session_id: 's', ...fields });
const prompt = hook('UserPromptSubmit');
const stop = hook('Stop');
const notice = (type) => hook('Notification', { notification_type: type });

function bash(name, id = 'a', fields = {}) {
  return hook(name, { tool_name: 'Bash', tool_use_id: id, tool_input: { command: id }, ...fields });
}

const asking = (id = 'a', fields = {}) => {
  return bash('PermissionRequest', id, { tool_use_id: undefined, ...fields });
};

/** Sends the events a second apart. A number is that many seconds more. */
async function after(...steps) {
  const run = await live();
  for (const step of steps) await (typeof step === 'number' ? run.send('', step) : run.send(step));
  const openCount = run.recorder.openSpanCount;
  const summary = await run.close();
  const events = await run.events();
  const calls = events.flatMap(({ type, span }) => {
    return type === 'span-ended' && span.isToolCall ? [span] : [];
  });
  return { ...summary, openCount, events, outcomes: calls.map((call) => call.outcome) };
}

describe('a turn', () => {
  test('is thinking while no tool runs', async () => {
    const summary = await after(prompt, 4, bash('PreToolUse'), bash('PostToolUse'), 1, stop, 60);
    expect(summary).toMatchObject({ openCount: 0, activeMs: { reasoning: 7000, code: 1000 } });
  });

  test('stays finished', async () => {
    const late = [notice('permission_prompt'), bash('PreToolUse'), notice('idle_prompt')];
    const summary = await after(stop, ...late, hook('SubagentStart', { agent_id: 'x' }));
    expect(summary).toMatchObject({ openCount: 0, toolCalls: 1, waitingMs: 0 });
  });

  test('is work again when a Stop hook continues it', async () => {
    const calls = [bash('PreToolUse'), bash('PostToolUse'), bash('PreToolUse', 'b')];
    expect(await after(stop, ...calls)).toMatchObject({ openCount: 1, toolCalls: 2 });
  });

  test.each([
    ['Interrupt', hook('Interrupt'), 0],
    ['the idle notice', notice('idle_prompt'), 0],
    ['a new prompt', prompt, 1],
  ])('is stopped by %s, with its call and its subagent', async (_, event, openCount) => {
    const subagent = hook('SubagentStart', { agent_id: 'x' });
    const summary = await after(prompt, subagent, bash('PreToolUse'), event);
    expect(summary).toMatchObject({ openCount, outcomes: ['declined'] });
  });

  test('takes an end that overtakes its start', async () => {
    const summary = await after(bash('PostToolUseFailure'), bash('PreToolUse'));
    expect(summary).toMatchObject({ openCount: 0, outcomes: ['failed'] });
  });
});

describe('a request for permission', () => {
  test('is one wait, through the calls that overlap it', async () => {
    const other = [bash('PreToolUse', 'b'), bash('PostToolUse', 'b')];
    const asked = [bash('PreToolUse'), asking(), notice('permission_prompt')];
    const summary = await after(...asked, ...other, bash('PostToolUse'));
    expect(summary).toMatchObject({ openCount: 0, waitingMs: 4000, activeMs: { code: 1000 } });
  });

  test('belongs to the call with its input', async () => {
    const starts = [bash('PreToolUse'), bash('PreToolUse', 'b')];
    const summary = await after(...starts, asking(), bash('PostToolUse', 'b'), 5, stop);
    expect(summary).toMatchObject({ waitingMs: 7000, outcomes: ['ok', 'declined'] });
  });

  test("ends where the tool's own duration begins, even after hours", async () => {
    const done = bash('PostToolUse', 'a', { duration_ms: 5000 });
    const summary = await after(prompt, bash('PreToolUse'), asking(), 2004, done, stop);
    expect(summary).toMatchObject({ waitingMs: 2_000_000, outcomes: ['ok'] });
    expect(summary.activeMs).toMatchObject({ code: 5000, reasoning: 2000 });
  });

  test('stops the pet from showing the call', async () => {
    const { events } = await after(bash('PreToolUse'), asking(), 5);
    const busyMs = events.flatMap(({ bucket }) => bucket ?? [])[6].activeMs.filter(Boolean);
    expect(busyMs).toEqual([400]);
  });
});

describe("Claude Code's hooks", () => {
  const batch = (id, text) => {
    const call = { tool_name: 'Bash', tool_use_id: id, tool_response: text };
    return hook('PostToolBatch', { tool_calls: [call] });
  };

  test.each([
    ['Permission to use Bash with command rm x has been denied.', 'declined'],
    ['PreToolUse:Bash hook error: [./guard.sh]: no', 'declined'],
    ['<tool_use_error>Blocked: bad input</tool_use_error>', 'failed'],
    ['Something new', 'unknown'],
  ])('end a call that only its batch reports, as %j', async (text, outcome) => {
    const summary = await after(prompt, bash('PreToolUse'), batch('a', text), 2, stop);
    expect(summary).toMatchObject({ outcomes: [outcome], activeMs: { reasoning: 4000 } });
  });

  test('count a call whose input was invalid, and no call twice', async () => {
    const ran = [bash('PreToolUse'), bash('PostToolUse'), batch('a', 'Exit code 1 is quoted')];
    const { outcomes } = await after(...ran, batch('b', '<tool_use_error>No such text'));
    expect(outcomes).toEqual(['ok', 'failed']);
  });

  test("let a subagent work on through its parent's Stop and next prompt", async () => {
    const own = { agent_id: 'x' };
    const before = [prompt, hook('SubagentStart', own), bash('PreToolUse', 'a', own), stop, prompt];
    const rest = [stop, bash('PostToolUse', 'a', own), hook('SubagentStop', own)];
    const summary = await after(...before, ...rest);
    expect(summary).toMatchObject({ openCount: 0, outcomes: ['ok'], activeMs: { code: 4000 } });
  });

  test('let a command run on until its notice, which is no prompt of a person', async () => {
    const launched = bash('PostToolUse', 'a', { tool_response: { backgroundTaskId: 'b1' } });
    const text = '<task-notification>\n<task-id>b1</task-id>\n<status>failed</status>';
    const told = hook('UserPromptSubmit', { prompt: text });
    const summary = await after(bash('PreToolUse'), launched, stop, 8, told, stop);
    expect(summary).toMatchObject({ openCount: 0, outcomes: ['ok'], errors: 1 });
    expect(summary.activeMs.code).toBe(11_000);
    expect(summary.events.filter(({ span }) => span?.channel === 'human')).toEqual([]);
  });

  test('end background work when a Stop says that there is none', async () => {
    const launched = bash('PostToolUse', 'a', { tool_response: { backgroundTaskId: 'b1' } });
    const work = [prompt, launched, hook('SubagentStart', { agent_id: 'x' })];
    expect((await after(...work, stop)).openCount).toBe(2);
    expect((await after(...work, hook('Stop', { background_tasks: [] }))).openCount).toBe(0);
  });
});

describe("Codex's hooks", () => {
  const codex = (...steps) => {
    return after(...steps.map((step) => (step.session_id ? { ...step, turn_id: 't' } : step)));
  };
  const done = (text, id = 'a') => bash('PostToolUse', id, { tool_response: text });

  test('give no outcome to a command whose exit code is hidden', async () => {
    const { outcomes, notes } = await codex(
      done('build failed: x'),
      done('Wall time: 1\nExit code: 2', 'b'),
    );
    expect(outcomes).toEqual(['unknown', 'failed']);
    expect(notes).toContainEqual(expect.stringContaining('exit codes'));
  });

  test('tell a signal from Esc by the end of the session', async () => {
    const stopped = [prompt, bash('PreToolUse'), 2, hook('Interrupt')];
    const end = hook('SessionEnd');
    expect(await codex(...stopped, end)).toMatchObject({ outcomes: ['unknown'] });
    const byPerson = await codex(...stopped, 60, end);
    expect(byPerson).toMatchObject({ outcomes: ['declined'], activeMs: { code: 3000 } });
  });

  test('do not give the rest of a turn to a call that never ends', async () => {
    const next = [bash('PreToolUse', 'b'), done('', 'b')];
    const notify = { type: 'agent-turn-complete', 'thread-id': 's' };
    const summary = await codex(prompt, bash('PreToolUse'), ...next, 60, notify);
    expect(summary).toMatchObject({ openCount: 0, activeMs: { code: 2000 } });
  });

  test("know a tool by its name without its namespace's", async () => {
    const { tools } = await codex(
      bash('PostToolUse', 'a', { tool_name: 'collaborationwait_agent' }),
    );
    expect(tools).toMatchObject([{ label: 'wait_agent' }]);
  });
});

describe("Gemini CLI's hooks", () => {
  const shell = (name, command, llmContent?) => {
    const call = { tool_name: 'run_shell_command', tool_input: { command } };
    return hook(name, { ...call, tool_response: { llmContent } });
  };

  test('pair calls by their input, and take one that never ran as denied', async () => {
    const starts = ['slow', 'bad', 'denied'].map((command) => shell('BeforeTool', command));
    const ends = [shell('AfterTool', 'bad', 'Output: x\nExit Code: 2'), shell('AfterTool', 'slow')];
    const summary = await after(hook('BeforeAgent'), ...starts, ...ends, hook('AfterAgent'));
    expect(summary).toMatchObject({ openCount: 0, outcomes: ['failed', 'ok', 'declined'] });
    expect(summary.longestCalls[0]).toMatchObject({ durationMs: 4000, outcome: 'ok' });
  });

  test('tell a signal from Esc, whichever of its events comes first', async () => {
    const running = [hook('BeforeAgent'), shell('BeforeTool', 'slow')];
    const cancelled = shell('AfterTool', 'slow', 'Command was cancelled by user before it ended.');
    const end = hook('SessionEnd', { transcript_path: '/chats/session-1.jsonl' });
    expect((await after(...running, cancelled, end)).outcomes).toEqual(['unknown']);
    expect((await after(...running, end, cancelled)).outcomes).toEqual(['unknown']);
    expect((await after(...running, cancelled, 60, end)).outcomes).toEqual(['declined']);
    const next = hook('BeforeAgent');
    expect((await after(...running, cancelled, next)).outcomes).toEqual(['declined']);
  });

  test('find the call that a request is about by its command', async () => {
    const details = { type: 'exec', command: 'a' };
    const request = hook('Notification', { notification_type: 'ToolPermission', details });
    const starts = [shell('BeforeTool', 'a'), shell('BeforeTool', 'b')];
    const summary = await after(
      ...starts,
      request,
      shell('AfterTool', 'b'),
      shell('AfterTool', 'a'),
    );
    expect(summary).toMatchObject({ waitingMs: 2000, activeMs: { code: 2000 } });
  });
});

test("Qwen Code's hooks are its own, though it has copied Claude Code's names", async () => {
  const event = bash('PreToolUse', 'a', { transcript_path: '/h/.qwen/projects/p/chats/s.jsonl' });
  expect((await read([event])).summary.format).toBe('qwen-hooks');
});
