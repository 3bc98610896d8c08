import type { TurnEnding, WorkSink } from '@tidepet/plugin-api';
import {
  amountOf,
  BY_PERSON,
  epochMsOf,
  fieldsOf,
  idOf,
  MAIN_AGENT,
  reportMoment,
  setOf,
  SUCCEEDED,
  textOf,
  tokensOf,
  toolWork,
  TurnFacts,
  Turns,
  type Counted,
  type Fields,
} from '../kit/index.js';
import { endingOf, endsTurn, outcomeOfError, outcomeOfResult } from './outcomes.js';

const GOES_ON = setOf('tool-calls unknown');

/** What a route knows of a part, beside the part itself. */
export interface PartContext {
  readonly atMs: number | undefined;
  readonly agentId?: string | undefined;
  readonly model?: string | undefined;
}

/** The parts of OpenCode's messages, which its stream, its plugins and its export all hold. */
export class Parts {
  readonly turns: Turns;
  readonly facts: TurnFacts;
  readonly #sink: WorkSink;
  /** What the main agent's current reply has led to. */
  readonly #step: { hasCalls: boolean; isRefused: boolean };

  constructor(sink: WorkSink, counted: readonly Counted[] = []) {
    this.#sink = sink;
    this.#step = sink.memory.keep('step', { hasCalls: false, isRefused: false });
    this.turns = new Turns(sink);
    this.facts = new TurnFacts(sink, counted);
  }

  prompt(atMs: number | undefined): void {
    reportMoment(this.#sink, 'human', atMs);
    this.facts.begin(atMs);
    this.turns.of().begin(atMs);
  }

  read(part: Fields, context: PartContext): void {
    const { atMs, agentId } = context;
    if (part.type === 'step-start') {
      if (agentId === undefined) this.facts.resume(atMs);
      this.turns.of(agentId).begin(atMs);
    } else if (part.type === 'text') {
      const endMs = epochMsOf(fieldsOf(part.time).end);
      if (endMs !== undefined) this.turns.of(agentId).note('communication', endMs);
    } else if (part.type === 'tool') {
      this.#readCall(part, context);
    } else if (part.type === 'step-finish') {
      this.#readUsage(part, context);
      if (agentId === undefined) this.#finishStep(part.reason, atMs);
    }
  }

  /** The main agent's session has failed, or was stopped. */
  fail(error: unknown, atMs: number | undefined): void {
    const ending = endingOf(error);
    if (ending !== undefined) this.endTurn(ending, atMs);
  }

  endTurn(ending: TurnEnding, atMs: number | undefined): void {
    this.turns.end(MAIN_AGENT, atMs);
    if (ending.outcome === 'failed') reportMoment(this.#sink, 'error', atMs);
    this.facts.end(ending, atMs);
  }

  #readCall({ callID, tool, state: given }: Fields, { agentId }: PartContext): void {
    const state = fieldsOf(given);
    const { start, end } = fieldsOf(state.time);
    const [id, startMs, endMs] = [idOf(callID), epochMsOf(start), epochMsOf(end)];
    if (id === undefined || state.status === 'pending') return;
    const work = toolWork(id, tool, state.input);
    const turn = this.turns.of(agentId);
    if (agentId === undefined) {
      this.#step.hasCalls = true;
      this.#step.isRefused ||= endsTurn(state.error);
    }
    if (state.status === 'running') {
      if (!turn.isRunning(id)) turn.startCall(work, startMs);
      return;
    }
    const subagentId = tool === 'task' && textOf(fieldsOf(state.metadata).sessionId);
    if (subagentId) reportMoment(this.#sink, 'agent', startMs, subagentId);
    const outcome =
      state.status === 'error' ? outcomeOfError(state.error) : outcomeOfResult(tool, state);
    turn.wholeCall(work, outcome, endMs, startMs);
  }

  #readUsage({ id, tokens: given, cost }: Fields, context: PartContext): void {
    const { input, output, reasoning, cache } = fieldsOf(given);
    const { read, write } = fieldsOf(cache);
    const allOutput = (amountOf(output) ?? 0) + (amountOf(reasoning) ?? 0);
    const tokens = tokensOf({ input, output: allOutput, cacheRead: read, cacheWrite: write });
    // A model whose price OpenCode does not know costs 0.
    this.#sink.usage?.({
      ...tokens,
      ...context,
      id: idOf(id),
      costUsd: amountOf(cost) || undefined,
    });
  }

  /** Some models say that they have stopped in a reply that has calls. */
  #finishStep(reason: unknown, atMs: number | undefined): void {
    const { hasCalls, isRefused } = this.#step;
    Object.assign(this.#step, { hasCalls: false, isRefused: false });
    if (isRefused) this.endTurn(BY_PERSON, atMs);
    else if (hasCalls || GOES_ON.has(reason)) this.turns.of().resume(atMs);
    else this.endTurn(SUCCEEDED, atMs);
  }
}
