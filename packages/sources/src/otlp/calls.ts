import type { Work, WorkSink } from '@tidepet/plugin-api';
import { toolWork } from '../kit/toolWork.js';
import type { OtlpItem } from './items.js';

/** Agents also report the decisions that their rules make, which take less time than this. */
const SHORTEST_WAIT_MS = 500;

/** Telemetry often leaves out a call's arguments. Without them, a repeat is no sign of a loop. */
export function callWork(id: string | undefined, name: unknown, details: unknown): Work {
  const work = toolWork(id, name, details);
  return details === undefined ? { ...work, isContinuation: true } : work;
}

/** Reports the time in which a person decided whether a call may run. */
export function reportWait(
  sink: WorkSink,
  { id, agentId }: Pick<Work, 'id' | 'agentId'>,
  { startMs, endMs }: Pick<OtlpItem, 'startMs' | 'endMs'>,
): void {
  if (startMs === undefined || endMs === undefined || endMs - startMs < SHORTEST_WAIT_MS) return;
  const wait = { id: `${id} wait`, channel: 'human', isWaiting: true, agentId } as const;
  sink.whole(wait, { outcome: 'ok', startMs, endMs });
}
