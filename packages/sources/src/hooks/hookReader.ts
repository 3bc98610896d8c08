import type { Outcome } from '@tidepet/core';
import type { SourceReader, Work, WorkSink } from '@tidepet/runtime';
import { outcomeOfOutput } from '../codex/outputs.js';
import { reportMoment } from '../shared/moments.js';
import { epochMsOf, fieldsOf, idOf, setOf, textOf, type Fields } from '../shared/values.js';
import { toolWork } from '../tools/toolWork.js';
import { HookCalls } from './hookCalls.js';

export const NOTIFY_TYPE = 'agent-turn-complete';

const QUIET_EVENTS = setOf(`Setup PostToolBatch MessageDisplay TaskCreated TaskCompleted
  InstructionsLoaded ConfigChange CwdChanged FileChanged TeammateIdle UserPromptExpansion`);
const ASKING_NOTIFICATIONS = setOf('permission_prompt elicitation_dialog');

function callOf(event: Fields): Work {
  const work = toolWork(idOf(event.tool_use_id), event.tool_name, event.tool_input);
  return { ...work, agentId: textOf(event.agent_id) };
}

function outcomeOf(event: Fields): Outcome {
  if (event.hook_event_name === 'PermissionDenied') return 'declined';
  if (event.hook_event_name === 'PostToolUseFailure') {
    return event.is_interrupt === true ? 'declined' : 'failed';
  }
  // Codex has no failure event, so its failures show only in the response.
  return 'turn_id' in event ? outcomeOfOutput(event.tool_response) : 'ok';
}

/** Claude Code's and Codex's hook events. Each is sent by its own process, so in any order. */
export class HookReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #calls: HookCalls;
  #compactionId: string | undefined;
  #finishedTurn: { readonly id: unknown } | undefined;
  /** A call that began after its turn had ended. Until more follows, it is taken for a late one. */
  #straggler: Work | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#calls = new HookCalls(sink);
  }

  read(record: unknown): boolean {
    const event = fieldsOf(record);
    const name = event.type === NOTIFY_TYPE ? 'Stop' : event.hook_event_name;
    if (typeof name !== 'string') return false;
    const atMs = epochMsOf(event.timestamp);
    if (atMs !== undefined) this.#sink.sawTime(atMs);
    const turnId = event.prompt_id ?? event.turn_id ?? event['turn-id'];
    if (turnId !== undefined && turnId !== this.#finishedTurn?.id) this.#finishedTurn = undefined;
    return (
      this.#readCallEvent(name, event, atMs) ||
      this.#readTurnEvent(name, turnId, atMs) ||
      this.#readOtherEvent(name, event, atMs)
    );
  }

  finish(): void {
    if (this.#straggler !== undefined) this.#sink.whole(this.#straggler, { outcome: 'unknown' });
    this.#straggler = undefined;
  }

  #readCallEvent(name: string, event: Fields, atMs: number | undefined): boolean {
    switch (name) {
      case 'PreToolUse':
        this.#startCall(callOf(event), atMs);
        return true;
      case 'PostToolUse':
      case 'PostToolUseFailure':
      case 'PermissionDenied':
        this.#endCall(callOf(event), outcomeOf(event), atMs);
        return true;
      case 'PermissionRequest':
        this.#ask(callOf(event), atMs);
        return true;
    }
    return false;
  }

  #readTurnEvent(name: string, turnId: unknown, atMs: number | undefined): boolean {
    switch (name) {
      case 'UserPromptSubmit':
        this.#endTurn(atMs);
        this.#finishedTurn = undefined;
        reportMoment(this.#sink, 'human', atMs);
        return true;
      case 'Stop':
      case 'StopFailure':
      case 'Interrupt':
      case 'SessionEnd':
        this.#endTurn(atMs);
        if (name === 'StopFailure') reportMoment(this.#sink, 'error', atMs);
        if (name === 'Stop') reportMoment(this.#sink, 'communication', atMs);
        this.#finishedTurn = { id: turnId };
        return true;
    }
    return false;
  }

  #readOtherEvent(name: string, event: Fields, atMs: number | undefined): boolean {
    const agentId = textOf(event.agent_id);
    switch (name) {
      case 'SessionStart':
        this.#endCompaction(atMs);
        this.#finishedTurn = undefined;
        return true;
      case 'Notification':
        if (ASKING_NOTIFICATIONS.has(event.notification_type)) this.#ask({ agentId }, atMs);
        // Claude Code is back at its prompt, which is the only sign of some interruptions.
        else if (event.notification_type === 'idle_prompt') this.#endTurn(atMs);
        return true;
      case 'Elicitation':
        this.#ask({ agentId }, atMs);
        return true;
      case 'ElicitationResult':
        this.#calls.endWaits(atMs, (wait) => wait.call === undefined);
        return true;
      case 'SubagentStart':
        if (this.#finishedTurn === undefined) this.#sink.start({ channel: 'agent', agentId }, atMs);
        return true;
      case 'SubagentStop':
        if (agentId !== undefined) this.#calls.endTurn(atMs, agentId);
        return true;
      case 'PreCompact':
        this.#compactionId ??= this.#sink.start({ channel: 'memory', agentId }, atMs);
        return true;
      case 'PostCompact':
        this.#endCompaction(atMs);
        return true;
    }
    return QUIET_EVENTS.has(name);
  }

  #startCall(call: Work, atMs: number | undefined): void {
    if (this.#finishedTurn === undefined || call.agentId !== undefined) {
      return this.#calls.start(call, atMs);
    }
    this.finish();
    this.#straggler = call;
  }

  #endCall(call: Work, outcome: Outcome, atMs: number | undefined): void {
    // A whole call after the end means that the agent went on, as a Stop hook can make it do.
    if (this.#straggler !== undefined && this.#straggler.id === call.id) {
      this.#straggler = undefined;
      this.#finishedTurn = undefined;
    }
    this.#calls.end(call, outcome, atMs);
  }

  #ask(about: Pick<Work, 'toolName' | 'agentId'>, atMs: number | undefined): void {
    const isLate = this.#finishedTurn !== undefined && about.agentId === undefined;
    if (!isLate || this.#straggler !== undefined) this.#calls.ask(about, atMs);
  }

  #endCompaction(atMs: number | undefined): void {
    if (this.#compactionId !== undefined) this.#sink.end(this.#compactionId, 'ok', atMs);
    this.#compactionId = undefined;
  }

  #endTurn(atMs: number | undefined): void {
    this.finish();
    this.#endCompaction(atMs);
    this.#calls.endTurn(atMs);
  }
}
