import type { Channel } from '@tidepet/core';
import type { WorkSink } from '@tidepet/runtime';

/** Reports something that has a time and no length, such as a prompt or an error. */
export function reportMoment(
  sink: WorkSink,
  channel: Channel,
  atMs: number | undefined,
  agentId?: string,
): void {
  sink.whole({ channel, agentId }, { outcome: channel === 'error' ? 'failed' : 'ok', endMs: atMs });
}

/** Reports the start of a subagent that the agent's other routes know by another id. */
export function reportMadeSubagent(sink: WorkSink, agentId: string, atMs?: number): void {
  sink.whole({ channel: 'agent', agentId, isAgentIdMade: true }, { outcome: 'ok', endMs: atMs });
}
