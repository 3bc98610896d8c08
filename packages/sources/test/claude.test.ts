import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readInputFile } from '@tidepet/intake/node';
import { summarise } from '@tidepet/runtime';
import { temporaryDirectory } from '@tidepet/test-support';
import { jsonLines } from '@tidepet/test-support/agents';
import { read, sources } from './read.js';

let lineCount = 0;
function line(type, second, content, extra = {}) {
  const timestamp = new Date(Date.UTC(2026, 0, 1) + second * 1000).toISOString();
  return {
    type,
    uuid: `u${lineCount++}`,
    sessionId: 's',
    timestamp,
    message: { content },
    ...extra,
  };
}
const prompt = (second, text = 'go') => line('user', second, text);
const call = (second, id, name = 'Bash', extra = {}) => {
  return line('assistant', second, [{ type: 'tool_use', id, name, input: { id } }], extra);
};
const result = (second, id, error?) => {
  const block = { type: 'tool_result', tool_use_id: id, content: error, is_error: Boolean(error) };
  return line('user', second, [block]);
};

describe('a transcript', () => {
  test("gives the model's time to reasoning, and none between turns", async () => {
    const reply = line('assistant', 9, [{ type: 'text', text: 'done' }]);
    const { summary } = await read([prompt(0), call(3, 'a'), result(8, 'a'), reply, prompt(900)]);
    expect(summary.activeMs).toMatchObject({ reasoning: 3000, code: 5000, communication: 1000 });
    expect(summary.waitingMs).toBe(0);
  });

  test("leaves out a fork's copy of its parent, and the totals that include it", async () => {
    const withUsage = (reply, input_tokens) => {
      return { ...reply, message: { ...reply.message, id: reply.uuid, usage: { input_tokens } } };
    };
    const turn = (second, id, tokens) => {
      return [prompt(second), withUsage(call(second + 1, id), tokens), result(second + 2, id)];
    };
    const [parent, own] = [turn(0, 'a', 100), turn(60, 'b', 7)];
    const totals = { type: 'cost-state', sessionId: 's', modelUsage: { m: { inputTokens: 107 } } };
    const fork = await read([line('queue-operation', 60, ''), ...parent, ...own, totals]);
    expect(fork.summary).toMatchObject({ toolCalls: 1, turns: 1, usage: { inputTokens: 7 } });
    const resumed = await read([line('queue-operation', 0.1, ''), ...parent, ...own, totals]);
    expect(resumed.summary).toMatchObject({ toolCalls: 2, turns: 2, usage: { inputTokens: 107 } });
  });

  test('gives the time before a refusal to the person', async () => {
    const refusal = "The user doesn't want to proceed with this tool use.";
    const { summary } = await read([call(0, 'a'), result(7200, 'a', refusal)]);
    expect(summary).toMatchObject({ declinedToolCalls: 1, errors: 0, waitingMs: 7_200_000 });
    expect(summary.activeMs.code).toBe(0);
  });

  test.each([
    ['Permission to use Bash with command rm x has been denied.', 'declined'],
    ["Claude requested permissions to use Bash, but you haven't granted it yet.", 'declined'],
    ['[Request interrupted by user for tool use]', 'declined'],
    ["Exit code 1\nThe user doesn't want to proceed", 'failed'],
    ['Permission denied', 'failed'],
  ])('takes the error %j as %s', async (text, outcome) => {
    const { spans } = await read([call(0, 'a'), result(1, 'a', text)]);
    expect(spans.find((span) => span.isToolCall).outcome).toBe(outcome);
  });

  const CUT_OFF =
    'Exit code 137\nThis command was cut off: it was killed while Claude Code was shutting down';

  test.each([
    [{ toolDenialKind: 'permission-rule' }, 'No.', 'declined', 0],
    [{ toolDenialKind: 'user-rejected' }, 'No.', 'declined', 9000],
    [
      { toolDenialKind: 'user-rejected', toolCallEnded: 'stopped_during_run' },
      'User rejected',
      'declined',
      0,
    ],
    [{ toolCallEnded: 'stopped_during_run' }, 'Stopped', 'unknown', 0],
    [{ toolCallEnded: 'target_unavailable' }, 'No such tool', 'failed', 0],
    [{}, CUT_OFF, 'unknown', 0],
    [{}, 'Exit code 137', 'failed', 0],
  ])('reads the fields %j with the error %j', async (fields, text, outcome, waitingMs) => {
    const { spans, summary } = await read([call(0, 'a'), { ...result(9, 'a', text), ...fields }]);
    expect(spans.find((span) => span.isToolCall).outcome).toBe(outcome);
    expect(summary).toMatchObject({ waitingMs, activeMs: { code: 9000 - waitingMs } });
  });

  test.each([
    [true, 'interrupted'],
    [false, 'succeeded'],
  ])('with the note of a shutdown and is_error %j, a turn is %s', async (is_error, outcome) => {
    const block = { type: 'tool_result', tool_use_id: 'a', content: CUT_OFF, is_error };
    const lines = [prompt(0), call(1, 'a'), line('user', 2, [block])];
    const end = line('system', 3, undefined, { subtype: 'turn_duration' });
    expect((await read([...lines, end])).summary.outcome).toBe(outcome);
  });

  test.each([{ durationMs: 2000 }, { durationSeconds: 2 }])(
    'times a tool by its own %j',
    async (toolUseResult) => {
      const { summary } = await read([
        call(0, 'a', 'WebFetch'),
        { ...result(900, 'a'), toolUseResult },
      ]);
      expect(summary).toMatchObject({ waitingMs: 0, activeMs: { network: 2000 } });
    },
  );

  test('gives the time before an approval to the person', async () => {
    const started = line('call-started', 7, undefined, { toolUseId: 'a' });
    const done = { ...result(9, 'a'), permissionDecision: { source: 'user_temporary' } };
    const { summary } = await read([call(0, 'a'), started, done]);
    expect(summary).toMatchObject({ waitingMs: 7000, activeMs: { code: 2000 } });
  });

  test('times a command in the background only if its end is told', async () => {
    const launch = (id) => [
      call(0, id),
      { ...result(0, id), toolUseResult: { backgroundTaskId: id } },
    ];
    const told = prompt(50, '<task-notification><task-id>a</task-id><status>completed</status>');
    const { summary } = await read([...launch('a'), ...launch('b'), prompt(9), told, prompt(99)]);
    expect(summary).toMatchObject({ toolCalls: 2, activeMs: { code: 50_000 } });
  });

  test('finds a loop under new descriptions, and none in polling', async () => {
    const repeats = (name) => {
      return [1, 2, 3, 4].map((second) => {
        const input = { command: 'make', ...(name === 'Bash' && { description: `Try ${second}` }) };
        return line('assistant', second, [{ type: 'tool_use', id: second, name, input }]);
      });
    };
    expect((await read(repeats('Bash'))).summary.loopCount).toBe(1);
    expect((await read(repeats('TaskOutput'))).summary.loopCount).toBe(0);
  });

  test('warns of an unknown record, and not of bookkeeping', async () => {
    const warningsOf = async (type) => (await read([prompt(0), { type, sessionId: 's' }])).warnings;
    expect(await warningsOf('cost-state')).toEqual([]);
    expect(await warningsOf('brand-new')).toMatchObject([{ code: 'skipped-records' }]);
  });

  test("is not taken for Qwen Code's, which has the same envelope", async () => {
    const lines = [
      line('user', 0, undefined, { message: { parts: [] } }),
      line('system', 1, undefined),
    ];
    expect((await read(lines)).summary.format).toBe('qwen-session');
  });

  test('pairs a result that comes before its call', async () => {
    const { summary } = await read([result(2, 'a', 'Exit code 1'), call(1, 'a')]);
    expect(summary).toMatchObject({ toolCalls: 1, failedToolCalls: 1, durationMs: 1000 });
  });

  test('ends a call that has no result with its turn', async () => {
    const { summary } = await read([prompt(0), call(1, 'a'), call(2, 'b'), prompt(1000)]);
    expect(summary).toMatchObject({ toolCalls: 2, failedToolCalls: 0, activeMs: { code: 1000 } });
  });

  test('ignores history that is repeated', async () => {
    const lines = [prompt(0), call(1, 'a'), result(2, 'a')];
    expect((await read([...lines, ...lines])).events).toEqual((await read(lines)).events);
  });

  test('counts new calls on lines whose uuid is repeated', async () => {
    const lines = [call(0, 'a'), result(1, 'a'), call(2, 'b'), result(3, 'b', 'Exit code 1')];
    const { summary } = await read(lines.map((each) => ({ ...each, uuid: each.type })));
    expect(summary).toMatchObject({ toolCalls: 2, failedToolCalls: 1 });
  });

  test('gives the time of a stopped subagent to it, and not to the person', async () => {
    const refusal = "The user doesn't want to proceed with this tool use.";
    const { summary } = await read([call(0, 'a', 'Agent'), result(90, 'a', refusal)]);
    expect(summary).toMatchObject({ declinedToolCalls: 1, waitingMs: 0 });
    expect(summary.activeMs.agent).toBe(90_000);
  });

  test('gives no time to a reply that follows a finished turn unprompted', async () => {
    const last = (second, id, type) => {
      const message = { id, content: [{ type }], stop_reason: 'end_turn' };
      return line('assistant', second, [], { message });
    };
    const replies = [last(2, 'a', 'thinking'), last(3, 'a', 'text'), last(600, 'b', 'text')];
    const { summary } = await read([prompt(0), ...replies]);
    expect(summary.activeMs).toMatchObject({ reasoning: 2000, communication: 1000 });
  });

  test('takes only a person for a person', async () => {
    const meta = line('user', 1, 'context', { isMeta: true });
    const { spans } = await read([prompt(0), meta, prompt(2, '<task-notification>done')]);
    expect(spans.map((span) => span.channel)).toEqual(['human']);
  });
});

describe("a transcript's subagents", () => {
  const subagent = (id, extra = {}) => {
    return [call(1, id, 'Read', { agentId: id, isSidechain: true, ...extra })];
  };

  async function summaryOf(name, files) {
    const folder = temporaryDirectory();
    for (const [path, lines] of Object.entries({ [name]: [call(0, 'main', 'Agent')], ...files })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), jsonLines(lines as unknown[]));
    }
    return summarise((await readInputFile({ path: join(folder, name), sources })).events);
  }

  test.each(['s.jsonl', 'renamed.txt'])('are found in the folder beside %s', async (name) => {
    const files = {
      's/subagents/agent-a.jsonl': subagent('a'),
      's/subagents/nested/agent-b.jsonl': subagent('b'),
      's/subagents/agent-empty.jsonl': [],
    };
    expect(await summaryOf(name, files)).toMatchObject({ toolCalls: 3, agents: 3 });
  });

  test('count once, with their own files or without', async () => {
    const done = (id) => ({ ...result(2, id), toolUseResult: { agentId: id } });
    const files = {
      's.jsonl': [call(0, 'a', 'Agent'), call(0, 'b', 'Agent'), done('a'), done('b')],
      's/subagents/agent-a.jsonl': [call(1, 'c', 'Read', { agentId: 'a', isSidechain: true })],
    };
    expect(await summaryOf('s.jsonl', files)).toMatchObject({ toolCalls: 3, agents: 3 });
  });

  test("are found under a worktree's project", async () => {
    const files = {
      'projects/-p/s/subagents/agent-a.jsonl': subagent('a'),
      'projects/-elsewhere/s/subagents/agent-b.jsonl': subagent('b'),
      'projects/-elsewhere/other/subagents/agent-c.jsonl': subagent('c'),
    };
    expect(await summaryOf('projects/-p/s.jsonl', files)).toMatchObject({
      toolCalls: 3,
      agents: 3,
    });
  });

  test('do not include a warm-up', async () => {
    const warmUp = { ...prompt(-60, 'Warmup'), agentId: 'a', isSidechain: true };
    const summary = await summaryOf('s.jsonl', { 'agent-a.jsonl': [warmUp, ...subagent('a')] });
    expect(summary).toMatchObject({ toolCalls: 1, agents: 1, durationMs: 0 });
  });

  test('include each teammate once, with its own file or without', async () => {
    const spawns = ['ann', 'bo', 'cy'].flatMap((name) => {
      const toolUseResult = { status: 'teammate_spawned', agent_id: `${name}@team` };
      return [call(0, name, 'Agent'), { ...result(1, name), toolUseResult }];
    });
    const task = { ...prompt(1, '<teammate-message>go'), agentId: 'a77', isSidechain: true };
    const files = {
      's.jsonl': spawns,
      's/subagents/agent-aann-12.jsonl': subagent('aann-12'),
      's/subagents/agent-a77.jsonl': [task, ...subagent('a77')],
    };
    const notes = expect.arrayContaining([expect.stringContaining('were not found')]);
    expect(await summaryOf('s.jsonl', files)).toMatchObject({ toolCalls: 5, agents: 4, notes });
  });

  test('are found beside it in the older layout, by their session', async () => {
    const files = {
      'agent-a.jsonl': subagent('a'),
      'agent-b.jsonl': subagent('b', { sessionId: 'other' }),
    };
    expect(await summaryOf('s.jsonl', files)).toMatchObject({ toolCalls: 2, agents: 2 });
  });
});
