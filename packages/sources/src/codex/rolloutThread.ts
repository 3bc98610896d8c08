import type { WorkSink } from '@tidepet/plugin-api';
import {
  fieldsOf,
  idOf,
  setOf,
  toolWork,
  Turn,
  type Fields,
  type SubagentRoll,
} from '../kit/index.js';
import { finishedCallOf, spawnedIdsOf } from './items.js';
import { outcomeOfStatus } from './outputs.js';
import { RolloutCalls } from './rolloutCalls.js';
import { RolloutTurns } from './rolloutTurns.js';
import { threadOf } from './threads.js';

export const CALL_TYPES = setOf('function_call custom_tool_call local_shell_call tool_search_call');
const OUTPUT_TYPES = setOf('function_call_output custom_tool_call_output tool_search_output');
const INPUT_ROLES = setOf('user developer system');
const QUIET_ITEMS = setOf(`message agent_message additional_tools ghost_snapshot compaction
  compaction_summary context_compaction`);
const QUIET_EVENTS = setOf(`token_count agent_message agent_reasoning agent_reasoning_raw_content
  context_compacted web_search_end thread_rolled_back thread_name_updated thread_settings_applied
  thread_goal_updated stream_error warning entered_review_mode exited_review_mode item_started
  view_image_tool_call guardian_assessment undo_completed turn_diff plan_update`);
/** These repeat what a call's request and output say. */
const CALL_STAGE_EVENT = /_begin$|^collab_|^dynamic_tool_call_/;

/** The lines of one rollout: the main agent's, or a subagent's. */
export class RolloutThread {
  readonly #subagents: SubagentRoll;
  readonly #agentId: string;
  readonly #turn: Turn;
  readonly #turnFacts: RolloutTurns;
  readonly #calls: RolloutCalls;
  #latestMs: number | undefined;
  #hasReportedError = false;

  constructor(sink: WorkSink, subagents: SubagentRoll, meta: Fields) {
    const thread = threadOf(meta);
    this.#subagents = subagents;
    this.#agentId = thread.agentId;
    this.#turn = new Turn(sink, thread.agentId);
    this.#turnFacts = new RolloutTurns(sink, thread.agentId);
    this.#calls = new RolloutCalls(sink, this.#turn, subagents, thread);
  }

  readItem(item: Fields, atMs: number | undefined): boolean {
    const { type, role } = item;
    const id = idOf(item.call_id);
    // A prompt and its context may be written before their turn starts.
    if (!INPUT_ROLES.has(role)) this.#latestMs = atMs;
    if (CALL_TYPES.has(type) || type === 'reasoning') this.#turnFacts.sawWork();
    if (CALL_TYPES.has(type)) {
      this.#calls.request(item, atMs);
    } else if (OUTPUT_TYPES.has(type)) {
      if (id !== undefined) this.#calls.answer(id, item.output, atMs);
    } else if (type === 'web_search_call' || type === 'image_generation_call') {
      const work = toolWork(idOf(item.id), type.replace(/_call$/, ''), item.action ?? item.id);
      this.#turn.wholeCall(work, outcomeOfStatus(item), atMs);
    } else if (type === 'reasoning') {
      this.#turn.note('reasoning', atMs);
    } else if (type === 'message' && role === 'assistant') {
      this.#turn.note('communication', atMs);
    } else if (type === 'message' && role === 'user' && atMs === undefined) {
      this.#notePrompt(atMs);
    } else {
      return QUIET_ITEMS.has(type);
    }
    return true;
  }

  readEvent(event: Fields, atMs: number | undefined): boolean {
    const finished = finishedCallOf(event, atMs);
    if (finished !== undefined) this.#calls.finish(finished);
    this.#turnFacts.readEvent(event, atMs);
    switch (event.type) {
      case 'task_started':
        // A turn that never ended was over by its last item.
        this.#endTurn(this.#latestMs ?? atMs);
        this.#turn.begin(atMs);
        this.#latestMs = atMs;
        return true;
      case 'task_complete':
      case 'turn_aborted':
        if (event.error && !this.#hasReportedError) this.#turn.note('error', atMs);
        this.#endTurn(atMs);
        return true;
      case 'user_message':
        this.#notePrompt(atMs);
        return true;
      case 'item_completed':
        this.#readCompleted(fieldsOf(event.item), atMs);
        return true;
      case 'error':
        this.#turn.note('error', atMs);
        this.#hasReportedError = true;
        return true;
    }
    const isQuiet = QUIET_EVENTS.has(event.type) || CALL_STAGE_EVENT.test(String(event.type));
    return finished !== undefined || isQuiet;
  }

  noteCompaction(atMs: number | undefined): void {
    this.#turn.note('memory', atMs);
    this.#turnFacts.compaction(atMs);
  }

  /** Its file is over. Work that is still open is left for the sink to end. */
  finish(): void {
    this.#calls.letGo(this.#latestMs);
  }

  #readCompleted(item: Fields, atMs: number | undefined): void {
    if (item.type === 'UserMessage') this.#notePrompt(atMs);
    for (const agentId of spawnedIdsOf(item)) this.#subagents.started(agentId, atMs);
  }

  /** A subagent's prompt comes from its parent, and not from a person. */
  #notePrompt(atMs: number | undefined): void {
    if (this.#agentId === '') this.#turn.note('human', atMs);
  }

  #endTurn(atMs: number | undefined): void {
    this.#calls.letGo(atMs);
    this.#turn.end(atMs);
    this.#hasReportedError = false;
  }
}
