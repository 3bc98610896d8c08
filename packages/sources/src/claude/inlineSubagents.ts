import type { UsageReport } from '@tidepet/plugin-api';
import { fieldsOf, textOf, type Fields } from '../kit/index.js';
import { replyOf } from './usage.js';

function contextOf(reply: UsageReport): number {
  return (reply.inputTokens ?? 0) + (reply.cacheReadTokens ?? 0) + (reply.cacheWriteTokens ?? 0);
}

/**
 * Some releases copy a subagent's calls into its parent's transcript, as `agent_progress` lines. Its
 * own file has more and is read later, so the copies are held in case there is no such file.
 */
export class InlineSubagents {
  readonly #linesByAgent = new Map<string, Fields[]>();
  readonly #idsWithFile = new Set<string>();
  readonly #lastReplies: UsageReport[] = [];

  add(line: Fields): void {
    const data = fieldsOf(line.data);
    const agentId = textOf(data.agentId) ?? textOf(line.parentToolUseID);
    if (data.type !== 'agent_progress' || agentId === undefined) return;
    if (this.#idsWithFile.has(agentId)) return;
    const lines = this.#linesByAgent.get(agentId) ?? [];
    lines.push({ timestamp: line.timestamp, ...fieldsOf(data.message), agentId });
    this.#linesByAgent.set(agentId, lines);
  }

  /** A subagent's last reply makes no call, so it is seldom copied. Its call's output has its counts. */
  readOutput({ agentId: given, usage }: Fields, atMs: number | undefined): void {
    const agentId = textOf(given) ?? '';
    const line = this.#linesByAgent.get(agentId)?.findLast(({ type }) => type === 'assistant');
    if (line === undefined) return;
    const copied = replyOf(fieldsOf(line.message));
    const last = replyOf({ model: copied.model, usage });
    const id = contextOf(last) === contextOf(copied) ? copied.id : `after ${copied.id}`;
    this.#lastReplies.push({ ...last, id, agentId, atMs });
  }

  sawOwnLine(agentId: string): void {
    this.#idsWithFile.add(agentId);
    this.#linesByAgent.delete(agentId);
  }

  /** Ask for them before `lines` are read. */
  get lastReplies(): UsageReport[] {
    return this.#lastReplies.filter(({ agentId = '' }) => !this.#idsWithFile.has(agentId));
  }

  /** The lines of the subagents that had no file, as their files would hold them. */
  get lines(): Fields[] {
    return [...this.#linesByAgent.values()].flat();
  }
}
