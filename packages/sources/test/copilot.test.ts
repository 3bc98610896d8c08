import { describe, expect, test } from '@jest/globals';
import { copilotEvent as event } from '@tidepet/test-support/agents';
import { read } from './read.js';

const prompt = (second) => [event(second, 'user.message'), event(second, 'assistant.turn_start')];
const opening = [event(0, 'session.start', { sessionId: 'one' }), ...prompt(0)];
const command = event(1, 'tool.execution_start', { toolCallId: 'a', toolName: 'bash' });
const question = event(1, 'permission.requested', { permissionRequest: { toolCallId: 'a' } });
const answer = (kind) => event(11, 'permission.completed', { toolCallId: 'a', result: { kind } });
const result = (data) => event(13, 'tool.execution_complete', { toolCallId: 'a', ...data });

async function summaryOf(...events) {
  return (await read([...opening, ...events])).summary;
}

describe('events', () => {
  test('the wait for permission is not the time of the call', async () => {
    const ran = result({ success: true, shellExecution: { exitCode: 0 } });
    const summary = await summaryOf(command, question, answer('approved'), ran);
    expect(summary).toMatchObject({ waitingMs: 10_000, activeMs: { code: 2000 } });
  });

  test('Esc at a question declines the call, even if the session ends at once', async () => {
    const end = [event(11, 'abort'), event(11, 'session.shutdown')];
    const summary = await summaryOf(command, question, answer('cancelled'), ...end);
    expect(summary).toMatchObject({ declinedToolCalls: 1, outcome: 'interrupted' });
  });

  test.each([
    ['a prompt', prompt(9), 1],
    ['the exit', [event(5, 'session.shutdown')], 0],
  ])('a running call is aborted, and %s follows', async (_, rest, declinedToolCalls) => {
    const summary = await summaryOf(command, event(5, 'abort'), ...rest);
    expect(summary).toMatchObject({ toolCalls: 1, declinedToolCalls, activeMs: { code: 4000 } });
  });

  test.each([
    ['output\n<exited with exit code 2>', 'failed'],
    ['<exited with exit code 2>\n<shellId: 1 completed with exit code 0>', 'ok'],
    ['<command is still running>', 'unknown'],
  ])('a command whose only word is %j is %s', async (content, outcome) => {
    const { spans } = await read([
      ...opening,
      command,
      result({ success: true, result: { content } }),
    ]);
    expect(spans.filter((span) => span.isToolCall)).toMatchObject([{ outcome }]);
  });

  test('an error ends the turn, and the exit does not undo that', async () => {
    const end = [event(2, 'session.error'), event(3, 'session.shutdown')];
    const summary = await summaryOf(event(2, 'assistant.turn_end'), ...end);
    expect(summary).toMatchObject({ outcome: 'failed', outcomeReason: 'api-error', errors: 1 });
  });

  test('a skill or a steering word begins no turn', async () => {
    const skill = event(1, 'user.message', { source: 'skill-pdf' });
    const steering = event(2, 'user.message', { delivery: 'steering' });
    expect((await summaryOf(skill, steering)).turns).toBe(1);
  });

  test('a file with no record of each reply gives its totals', async () => {
    const usage = { inputTokens: 110, outputTokens: 5, cacheReadTokens: 100 };
    const end = event(3, 'session.shutdown', { modelMetrics: { 'gpt-5': { usage } } });
    expect((await summaryOf(end)).usage).toMatchObject({ ...usage, inputTokens: 10 });
  });
});

describe('hooks', () => {
  const hook = (fields, index) => ({
    sessionId: 'one',
    cwd: '/',
    timestamp: 2e12 + index,
    ...fields,
  });
  const error = { errorContext: 'model_call', recoverable: true, error: {} };

  test('the last of the errors that end a session is no retry', async () => {
    const { summary } = await read([{ prompt: '' }, error, error, { reason: 'error' }].map(hook));
    expect(summary).toMatchObject({ format: 'copilot-hooks', retries: 1, outcome: 'failed' });
  });

  test("a subagent's own subagent stays in the run", async () => {
    const child = { agentId: 'two', parentAgentId: 'one', sessionId: 'two' };
    const grandchild = { agentId: 'three', parentAgentId: 'two', sessionId: 'three' };
    const events = [{}, child, grandchild].map((ids) => ({ ...ids, prompt: '' }));
    expect((await read(events.map(hook))).summary).toMatchObject({ agents: 3, turns: 1 });
  });

  test('a call that never ends was denied, and one with an error has failed', async () => {
    const [denied, failed] = ['bash', 'view'].map((toolName) => ({ toolName, toolArgs: '{}' }));
    const events = [{ prompt: '' }, denied, failed, { ...failed, error: '' }, { stopReason: '' }];
    const { summary } = await read(events.map(hook));
    expect(summary).toMatchObject({ toolCalls: 2, declinedToolCalls: 1, failedToolCalls: 1 });
  });
});
