import { fieldsOf, textOf, type Fields } from '../kit/index.js';

/**
 * Some releases copy a subagent's calls into its parent's transcript, as `agent_progress` lines. Its
 * own file has more and is read later, so the copies are held in case there is no such file.
 */
export class InlineSubagents {
  readonly #linesByAgent = new Map<string, Fields[]>();
  readonly #idsWithFile = new Set<string>();

  add(line: Fields): void {
    const data = fieldsOf(line.data);
    const agentId = textOf(data.agentId) ?? textOf(line.parentToolUseID);
    if (data.type !== 'agent_progress' || agentId === undefined) return;
    if (this.#idsWithFile.has(agentId)) return;
    const lines = this.#linesByAgent.get(agentId) ?? [];
    lines.push({ timestamp: line.timestamp, ...fieldsOf(data.message), agentId });
    this.#linesByAgent.set(agentId, lines);
  }

  sawOwnLine(agentId: string): void {
    this.#idsWithFile.add(agentId);
    this.#linesByAgent.delete(agentId);
  }

  /** The lines of the subagents that had no file, as their files would hold them. */
  get lines(): Fields[] {
    return [...this.#linesByAgent.values()].flat();
  }
}
