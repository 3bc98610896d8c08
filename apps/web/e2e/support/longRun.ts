import { protobufCodec } from '@tidepet/codec-protobuf';
import { compileSpans, type EndedSpan, type FactEvent } from '@tidepet/core';
import { writeLogAtomically } from '@tidepet/store-file';

const DAY_SECONDS = 86_400;

function call(label: string, from: number, to: number, rest: Partial<EndedSpan> = {}): EndedSpan {
  const [startMs, endMs] = [Math.round(from * 1000), Math.round(to * 1000)];
  const ids = { id: startMs.toString(16).padStart(12, '0'), nameHash: 'aa', agentId: '' };
  const flags = { isToolCall: true, isWaiting: false, isContinuation: true, isContainer: false };
  return { ...ids, ...flags, label, channel: 'code', startMs, endMs, outcome: 'ok', ...rest };
}

function fact(kind: string, second: number, data: FactEvent['data'] = {}): FactEvent {
  return { type: 'fact', kind: `tidepet.${kind}`, atMs: second * 1000, data };
}

/** Three quick failures and a subagent, two days of idle time, and a call that is corrected. */
export async function writeLongRun(path: string): Promise<void> {
  const later = 2 * DAY_SECONDS;
  const corrected = call('Edit', later, later + 20);
  const spans = [
    call('Agent', 1, 40, { channel: 'agent' }),
    call('Grep', 5, 30),
    call('Read', 10, 25, { agentId: 'abcdef01', channel: 'filesystem' }),
    ...[50, 50.1, 50.2].map((second) => call('Bash', second, second + 0.05, { outcome: 'failed' })),
    corrected,
  ];
  const tokens = { inputTokens: 900, outputTokens: 9, cacheReadTokens: 0, cacheWriteTokens: 0 };
  const facts = [
    fact('turn-started', 0),
    fact('retry', 42),
    fact('usage', 45, { ...tokens, model: 'other', costUsd: 1.5, contextTokens: 900 }),
    fact('compaction', 46),
    fact('turn-ended', 51, { outcome: 'succeeded' }),
    fact('turn-started', later),
    fact('correction', later + 20, { spanId: corrected.id, was: 'ok', outcome: 'failed' }),
    fact('turn-ended', later + 20, { outcome: 'failed', reason: 'api-error' }),
  ];
  const pet = {
    expressionVersion: 2,
    wild: false,
    format: 'live',
    timing: 'arrival',
    labels: {},
  } as const;
  const events = [[{ type: 'birth', pet } as const, ...compileSpans(spans), ...facts]];
  await writeLogAtomically({ path, codec: protobufCodec, events });
}
