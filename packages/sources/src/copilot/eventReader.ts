import type { SourceReader, TurnEnding, WorkSink } from '@tidepet/plugin-api';
import {
  AGENT_ERROR,
  CUT_OFF,
  endingOfApiError,
  epochMsOf,
  fieldsOf,
  INTERRUPTED,
  isCutOff,
  itemsOf,
  MAIN_AGENT,
  reportMoment,
  SUCCEEDED,
  textOf,
  TurnFacts,
  Turns,
  UNTOLD,
  type Counted,
  type Fields,
} from '../kit/index.js';
import { EventCalls } from './eventCalls.js';
import { MessageUsage } from './messageUsage.js';
import { eventUsage } from './usage.js';

/** It has well over a hundred types of event, and most are bookkeeping. */
export function isEvent({ type, data, id, timestamp }: Fields): boolean {
  return [type, id, timestamp].every(textOf) && typeof data === 'object';
}

/** Reads the events of a stream or a session file. A turn in them is one reply and its calls. */
export class EventReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #turns: Turns;
  readonly #facts: TurnFacts;
  readonly #calls: EventCalls;
  readonly #readUsage: ReturnType<typeof eventUsage>;
  readonly #messageUsage: MessageUsage;
  /** What the main agent's current reply holds. It may come in several messages. */
  #reply: 'nothing' | 'words' | 'calls' = 'nothing';
  #isCutOff = false;

  constructor(sink: WorkSink, counted: readonly Counted[]) {
    this.#sink = sink;
    this.#turns = new Turns(sink);
    this.#facts = new TurnFacts(sink, counted);
    this.#calls = new EventCalls(sink);
    this.#readUsage = eventUsage(sink);
    this.#messageUsage = new MessageUsage(sink);
  }

  read(record: unknown): boolean {
    const event = fieldsOf(record);
    const atMs = epochMsOf(event.timestamp);
    if (event.type !== 'result' && !isEvent(event)) return false;
    if (atMs !== undefined) this.#sink.sawTime(atMs);
    const data = fieldsOf(event.data);
    const agentId = textOf(event.agentId) ?? textOf(data.parentToolCallId) ?? MAIN_AGENT;
    this.#messageUsage.read(event, agentId, atMs);
    this.#readUsage(event, agentId, atMs);
    this.#readWork(event.type, data, agentId, atMs);
    if (agentId === MAIN_AGENT) this.#readTurn(event, data, atMs);
    return true;
  }

  finish(): void {
    this.#messageUsage.finish();
    this.#calls.interrupted.settle();
  }

  #readWork(type: unknown, data: Fields, agentId: string, atMs: number | undefined): void {
    const turn = this.#turns.of(agentId);
    switch (type) {
      case 'assistant.turn_start':
        return turn.begin(atMs);
      case 'assistant.message_start':
        return turn.stream('communication', atMs);
      case 'assistant.message':
        return textOf(data.content) ? turn.note('communication', atMs) : undefined;
      case 'assistant.turn_retry':
        return this.#facts.retry(atMs, undefined, agentId);
      case 'tool.execution_start':
        return this.#calls.start(data, turn, agentId, atMs);
      case 'permission.requested':
        return this.#calls.ask(data, atMs);
      case 'permission.completed':
        return this.#calls.answer(data, atMs);
      case 'tool.execution_complete':
        return this.#calls.complete(data, turn, atMs);
      case 'subagent.started':
        return reportMoment(this.#sink, 'agent', atMs, agentId);
      case 'subagent.completed':
      case 'subagent.failed':
        return this.#turns.end(agentId || String(data.toolCallId), atMs);
      case 'session.compaction_complete':
        if (data.success === false) return;
        this.#facts.compaction(atMs, agentId);
        return turn.note('memory', atMs);
    }
  }

  #readTurn(event: Fields, data: Fields, atMs: number | undefined): void {
    switch (event.type) {
      case 'user.message':
        return this.#readPrompt(data, atMs);
      case 'assistant.turn_start':
        this.#reply = 'nothing';
        this.#isCutOff = false;
        return this.#facts.resume(atMs);
      case 'assistant.message':
        if (itemsOf(data.toolRequests).length > 0) this.#reply = 'calls';
        else if (this.#reply === 'nothing') this.#reply = 'words';
        return;
      case 'session.usage_record':
        this.#isCutOff = isCutOff(fieldsOf(data.usage).finishReason);
        return;
      case 'assistant.turn_end':
        if (this.#reply === 'words') this.#endTurn(this.#isCutOff ? CUT_OFF : SUCCEEDED, atMs);
        return;
      case 'session.task_complete':
        this.#reply = 'words';
        return;
      case 'session.error':
        reportMoment(this.#sink, 'error', atMs);
        return this.#endTurn(endingOfApiError(data.statusCode, data.errorType, data.message), atMs);
      case 'abort':
        this.#calls.abort(atMs);
        for (const agentId of this.#turns.agentIds) this.#turns.end(agentId, atMs);
        return this.#endTurn(INTERRUPTED, atMs);
      case 'session.shutdown':
      case 'result':
        this.#calls.interrupted.settleAtExit(atMs);
        return this.#endTurn(event.exitCode ? AGENT_ERROR : UNTOLD, atMs);
    }
  }

  /** Skills, subagents and autopilot also write as the user, and a person may steer an open turn. */
  #readPrompt(data: Fields, atMs: number | undefined): void {
    if ((data.source ?? 'user') !== 'user' || data.isAutopilotContinuation === true) return;
    this.#calls.interrupted.settle();
    reportMoment(this.#sink, 'human', atMs);
    if (data.delivery !== 'steering') this.#facts.begin(atMs);
  }

  #endTurn(ending: TurnEnding, atMs: number | undefined): void {
    this.#turns.end(MAIN_AGENT, atMs);
    this.#facts.endIfOpen(ending, atMs);
  }
}
