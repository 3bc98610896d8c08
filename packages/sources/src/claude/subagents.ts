import type { WorkSink } from '@tidepet/runtime';
import { blocksOf, isToolUse } from '../copied/claudeLines.js';
import {
  fieldsOf,
  firstTextOf,
  RecentMap,
  reportMoment,
  textOf,
  type Fields,
} from '../kit/index.js';

const WARM_UP_PROMPT = 'Warmup';
/** Claude Code also runs side agents to compact, and to suggest the next prompt. */
const HOUSEKEEPING_ID = /^a(?:compact|prompt_suggestion)-/;

interface Teammate {
  /** `NAME@TEAM`. */
  readonly id: string;
  readonly atMs: number | undefined;
}

export function teammateIdOf(output: Fields): string | undefined {
  if (output.status !== 'teammate_spawned') return undefined;
  return textOf(output.agent_id) ?? textOf(output.teammate_id);
}

function isFileOf({ id }: Teammate, agentId: string): boolean {
  return agentId === id || agentId.startsWith(`a${id.split('@')[0]}-`);
}

/** Which of a transcript's side agents are subagents, so that each counts once. */
export class Subagents {
  readonly #sink: WorkSink;
  readonly #isWarmUp = new RecentMap<boolean>();
  readonly #launchedIds = new Set<string>();
  readonly #spawnedTeammates = new Map<string, Teammate>();
  /** Each agent whose own lines were read, and whether its team gave it its first task. */
  readonly #hasTeam = new Map<string, boolean>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  /** Give it each of a side agent's lines. Its prompt tells whether it does the run's work. */
  admits(agentId: string, line: Fields): boolean {
    if (line.message !== undefined && this.#isWarmUp.get(agentId) === undefined) {
      const text = firstTextOf(fieldsOf(line.message).content);
      this.#isWarmUp.set(agentId, text === WARM_UP_PROMPT);
      if (!this.#sink.isLive) this.#hasTeam.set(agentId, text.startsWith('<teammate-message'));
      if (this.#isBareWarmUp(agentId, line)) return false;
    }
    return !this.#isWarmUp.get(agentId) && !HOUSEKEEPING_ID.test(agentId);
  }

  /** A call's output is the only sign of a subagent whose own file is missing. */
  readOutput(output: Fields, atMs: number | undefined): void {
    const { isLive } = this.#sink;
    const id = teammateIdOf(output);
    if (id !== undefined && !isLive) {
      this.#spawnedTeammates.set(id, { id, atMs });
      return;
    }
    const agentId = textOf(output.agentId) ?? id;
    if (agentId === undefined) return;
    reportMoment(this.#sink, 'agent', atMs, agentId);
    if (!isLive) this.#launchedIds.add(agentId);
  }

  /** An older warm-up's file is one reply, with no prompt before it and no call in it. */
  #isBareWarmUp(agentId: string, { type, parentUuid, message }: Fields): boolean {
    if (type !== 'assistant' || parentUuid !== null || this.#launchedIds.has(agentId)) return false;
    return !blocksOf(fieldsOf(message).content).some(isToolUse);
  }

  /** A teammate's file has another id than its spawn, so only those left without a file count. */
  finish(): void {
    const teammates = [...this.#spawnedTeammates.values()];
    const agentIds = [...this.#hasTeam.keys()];
    const unmatched = teammates.filter((mate) => !agentIds.some((id) => isFileOf(mate, id)));
    const namelessFiles = agentIds.filter((id) => {
      return this.#hasTeam.get(id) && !teammates.some((mate) => isFileOf(mate, id));
    });
    const withoutFile = unmatched.slice(namelessFiles.length);
    for (const { id, atMs } of withoutFile) reportMoment(this.#sink, 'agent', atMs, id);
    const isAnyMissing = [...this.#launchedIds].some((id) => !this.#hasTeam.has(id));
    if (isAnyMissing || withoutFile.length > 0) this.#sink.note('missing-subagent-files');
  }
}
