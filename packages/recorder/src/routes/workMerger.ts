import type { Outcome } from '@tidepet/core';
import type { Route, Work, WorkResult } from '@tidepet/plugin-api';
import { MAX_OPEN_SPANS } from '../recorderTypes.js';
import { MADE_ID_MARK } from '../workTracker.js';
import { CallLedger, overrules, type Call } from './callLedger.js';
import { HighWater } from './highWater.js';
import { Lane } from './lane.js';
import type { SubagentIds } from './subagentIds.js';
import { timeOf, type Teller } from './teller.js';
import type { TurnMerger } from './turnMerger.js';

/** What the merger needs of its recorder. Ids are not yet hashed. */
export interface MergeHost {
  /** Keeps the ids that are made here apart from those of an earlier recorder. */
  readonly idPrefix: string;
  isOpen(id: string): boolean;
  correct(id: string, was: Outcome, outcome: Outcome): void;
}

interface Agent {
  readonly model: Lane;
  readonly waits: Lane;
  latestStart?: { readonly route: Route; readonly atMs: number };
}

/** Any other work, such as a command in the background, has an id that routes share or is harmless. */
function kindOf(work: Work, outcome?: Outcome): 'model' | 'waits' | 'counted' | 'other' {
  const { channel } = work;
  if (work.isContainer || work.isBackground) return 'other';
  if (channel === 'human') return work.isWaiting ? 'waits' : 'counted';
  if (channel === 'error' || channel === 'memory' || outcome === 'failed') return 'counted';
  return channel === 'reasoning' || channel === 'communication' ? 'model' : 'other';
}

/** Stores each piece of a run's work once, whichever routes tell of it and in whatever order. */
export class WorkMerger {
  /** A route has shown when a call that a person allowed began to run. */
  knowsAnswerTimes = false;
  readonly #host: MergeHost;
  readonly #turns: TurnMerger;
  readonly #calls = new CallLedger();
  readonly #subagents: SubagentIds;
  readonly #agents = new Map<string, Agent>();
  readonly #counts = { human: new HighWater(), memory: new HighWater(), error: new HighWater() };
  /** A reader pauses a call, and then starts the wait for it. */
  #justPaused: Call | undefined;
  #madeIdCount = 0;

  constructor(host: MergeHost, turns: TurnMerger, subagents: SubagentIds) {
    this.#subagents = subagents;
    this.#host = host;
    this.#turns = turns;
  }

  start(teller: Teller, given: Work, atMs: number | undefined): string {
    const paused = this.#justPaused;
    this.#justPaused = undefined;
    const work = this.#subagents.resolve(teller.route, given);
    if (work.toolName !== undefined) return this.#startCall(teller, work, atMs);
    const kind = kindOf(work);
    const agent = this.#agentOf(work.agentId);
    let id: string | undefined;
    if (kind === 'waits') {
      if (paused?.result === undefined) id = agent.waits.start(teller, work, atMs);
      if (paused !== undefined) paused.waitId = id;
    } else if (kind === 'model') {
      const isOver = !work.agentId && this.#turns.isOverFor(teller.route);
      if (!isOver) id = agent.model.start(teller, work, atMs);
    } else if (kind === 'other' || this.#isUncounted(teller, work)) {
      id = teller.sink.start(work, atMs);
    }
    if (id !== undefined) agent.latestStart = { route: teller.route, atMs: timeOf(teller, atMs) };
    return id ?? this.#makeId();
  }

  whole(teller: Teller, given: Work, result: WorkResult): void {
    const work = this.#subagents.resolve(teller.route, given);
    if (work.toolName !== undefined) return this.#wholeCall(teller, work, result);
    const kind = kindOf(work, result.outcome);
    if (kind === 'model' || kind === 'waits') {
      const lane = this.#agentOf(work.agentId)[kind];
      lane.whole(teller, work, result);
    } else if (kind === 'other' || this.#isUncounted(teller, work)) {
      teller.sink.whole(work, result);
    }
  }

  end(teller: Teller, id: string, result: WorkResult): void {
    const call = this.#calls.find(teller.route, id);
    if (call !== undefined) return this.#endCall(teller, call, result);
    teller.sink.end(id, result.outcome, result.endMs, result.startMs);
    this.#leaveLanes(id, timeOf(teller, result.endMs));
  }

  pause(teller: Teller, id: string): void {
    this.#justPaused = this.#calls.find(teller.route, id);
    teller.sink.pause?.(this.#justPaused?.id ?? id);
  }

  resume(teller: Teller, id: string, atMs: number | undefined): void {
    const call = this.#calls.find(teller.route, id);
    if (call !== undefined) this.#endWait(teller, call, atMs, true);
    teller.sink.resume?.(call?.id ?? id, atMs);
  }

  /** A route that is behind must not end what another has begun since. */
  endOpen(teller: Teller, atMs: number | undefined, givenId: string | undefined): void {
    const { agentId } = this.#subagents.resolve(teller.route, { agentId: givenId });
    const agent = this.#agents.get(agentId ?? '');
    const latest = agent?.latestStart;
    if (latest && latest.route !== teller.route && latest.atMs > timeOf(teller, atMs)) return;
    agent?.model.interrupt(teller, atMs);
    agent?.waits.interrupt(teller, atMs);
    teller.sink.endOpen(atMs, agentId);
  }

  #makeId(): string {
    return `${MADE_ID_MARK}${this.#host.idPrefix}+${this.#madeIdCount++}`;
  }

  #agentOf(agentId = ''): Agent {
    const known = this.#agents.get(agentId);
    if (known !== undefined) return known;
    const agent = { model: new Lane(this.#host.isOpen), waits: new Lane(this.#host.isOpen) };
    if (this.#agents.size >= MAX_OPEN_SPANS) this.#agents.clear();
    this.#agents.set(agentId, agent);
    return agent;
  }

  #isUncounted({ route }: Teller, { id, channel }: Work): boolean {
    const count = this.#counts[channel === 'human' || channel === 'memory' ? channel : 'error'];
    return count.add(route, id);
  }

  #leaveLanes(id: string, atMs: number): void {
    for (const { model, waits } of this.#agents.values()) {
      model.ended(id, atMs);
      waits.ended(id, atMs);
    }
  }

  #startCall(teller: Teller, work: Work, atMs: number | undefined): string {
    const { route, sink } = teller;
    const id = String(work.id ?? this.#makeId());
    const { call, isNew } = this.#calls.enter(teller, work, id, timeOf(teller, atMs));
    if (!isNew) return id;
    const agent = this.#agentOf(work.agentId);
    agent.model.interrupt(teller, atMs);
    agent.latestStart = { route, atMs: timeOf(teller, atMs) };
    sink.start({ ...work, id, loopName: call.loopName ?? work.loopName }, atMs);
    return id;
  }

  #wholeCall(teller: Teller, work: Work, result: WorkResult): void {
    const { route, sink } = teller;
    const id = String(work.id ?? this.#makeId());
    const atMs = timeOf(teller, result.startMs ?? result.endMs);
    const { call, isNew } = this.#calls.enter(teller, work, id, atMs);
    if (!isNew) return this.#endCall(teller, call, result);
    call.result = { outcome: result.outcome, route };
    sink.whole({ ...work, id, loopName: call.loopName ?? work.loopName }, result);
  }

  #endCall(teller: Teller, call: Call, { outcome, startMs, endMs }: WorkResult): void {
    const { route, sink } = teller;
    const stored = call.result;
    if (stored === undefined || stored.outcome === 'unknown') {
      this.#endWait(teller, call, startMs ?? endMs, startMs !== undefined);
      sink.end(call.id, outcome, endMs, startMs);
    } else if (!overrules({ outcome, route }, stored)) {
      return;
    } else if (outcome !== stored.outcome) {
      this.#host.correct(call.id, stored.outcome, outcome);
    }
    call.result = { outcome, route };
  }

  #endWait(teller: Teller, call: Call, atMs: number | undefined, isAnswerTime: boolean): void {
    if (call.waitId === undefined) return;
    this.knowsAnswerTimes ||= isAnswerTime;
    teller.sink.end(call.waitId, 'ok', atMs);
    this.#leaveLanes(call.waitId, timeOf(teller, atMs));
    call.waitId = undefined;
  }
}
