import { SKEW_MS } from '../status/turn.js';
import type { FactEvent, Span } from '@tidepet/core';
import {
  closedFact,
  exitFact,
  stopFact,
  turnEndedFact,
  turnStartedFact,
  type Projection,
  type STOP_REASONS,
  type TURN_REASONS,
  type TurnEnding,
} from '@tidepet/plugin-api';

export type RunOutcome = 'succeeded' | 'failed' | 'interrupted' | 'stopped' | 'running' | 'unknown';

export type OutcomeReason =
  | (typeof TURN_REASONS)[number]
  | (typeof STOP_REASONS)[number]
  | 'exit-code'
  | 'killed'
  | 'no-last-word'
  | 'recorder-killed';

export type ApiError = NonNullable<TurnEnding['apiError']>;

export interface Verdict {
  readonly outcome: RunOutcome;
  readonly outcomeReason: OutcomeReason | null;
  readonly apiError: ApiError | null;
}

/** Why Tidepet ended the agent. The figures are in milliseconds, dollars, tokens or repeats. */
export interface Stop {
  readonly reason: (typeof STOP_REASONS)[number];
  readonly limit: number | null;
  readonly figure: number | null;
}

/** All that a log has said of how its run ended. */
export interface RunEnd {
  readonly lastTurn?: TurnEnding | 'open' | undefined;
  readonly exit?: {
    readonly code: number;
    readonly isSignal: boolean;
    readonly wasSignalled?: boolean | undefined;
  };
  readonly stop?: Stop;
  /** When the last turn ended, unless a call has begun since. */
  readonly quietSinceMs?: number | undefined;
  /** The agent's last word, if it had given that and only hung when a limit on time ended it. */
  readonly beforeHang?: TurnEnding | undefined;
  readonly isFinished: boolean;
}

/** SIGHUP, SIGINT and SIGTERM ask a program to stop. Agents catch them, and exit with these. */
const INTERRUPT_CODES = [129, 130, 143];
const SIGKILL_CODE = 137;

function lastWordOf({ lastTurn, quietSinceMs }: RunEnd): TurnEnding | undefined {
  const isOver = typeof lastTurn === 'object' && quietSinceMs !== undefined;
  return isOver && ['succeeded', 'failed'].includes(lastTurn.outcome) ? lastTurn : undefined;
}

function withFact(runEnd: RunEnd, fact: FactEvent): RunEnd {
  if (turnStartedFact.is(fact)) return { ...runEnd, lastTurn: 'open' };
  if (turnEndedFact.is(fact)) {
    const addsNothing = fact.data.outcome === 'unknown' && typeof runEnd.lastTurn === 'object';
    return addsNothing ? runEnd : { ...runEnd, lastTurn: fact.data, quietSinceMs: fact.atMs };
  }
  if (closedFact.is(fact)) return { ...runEnd, isFinished: true };
  if (exitFact.is(fact)) return { ...runEnd, exit: fact.data };
  if (!stopFact.is(fact) || runEnd.stop !== undefined) return runEnd;
  const { reason, limit = null, figure = null } = fact.data;
  const isOnTime = reason === 'max-time' || reason === 'max-silence';
  const beforeHang = isOnTime ? lastWordOf(runEnd) : undefined;
  return { ...runEnd, stop: { reason, limit, figure }, beforeHang };
}

/** A subagent in the background may work on after the main agent's last word. */
function withSpan(runEnd: RunEnd, { isToolCall, startMs }: Span): RunEnd {
  const isLaterWork = isToolCall && startMs > (runEnd.quietSinceMs ?? Infinity) + SKEW_MS;
  return isLaterWork ? { ...runEnd, quietSinceMs: undefined } : runEnd;
}

export const runEndProjection: Projection<RunEnd> = {
  name: 'run-end',
  initial: () => ({ isFinished: false }),
  evolve(runEnd, event) {
    if (event.type === 'fact') return withFact(runEnd, event);
    if (event.type === 'end') return { ...runEnd, isFinished: true };
    if ('span' in event && !runEnd.isFinished) return withSpan(runEnd, event.span);
    // A log that goes on after its end has a new command, whose exit is yet to come.
    return runEnd.isFinished ? { lastTurn: runEnd.lastTurn, isFinished: false } : runEnd;
  },
};

function verdict(outcome: RunOutcome, outcomeReason: OutcomeReason | null = null): Verdict {
  return { outcome, outcomeReason, apiError: null };
}

function verdictOfTurn(lastTurn: RunEnd['lastTurn']): Verdict {
  if (lastTurn === undefined) return verdict('unknown');
  if (lastTurn === 'open' || lastTurn.outcome === 'unknown') {
    return verdict('unknown', 'no-last-word');
  }
  const { outcome, reason, apiError = 'other' } = lastTurn;
  return { ...verdict(outcome, reason), apiError: reason === 'api-error' ? apiError : null };
}

/** A run is not `running` if it is known that nothing writes its log. */
export function givenWriter<Result extends Verdict>(
  result: Result,
  hasWriter: boolean | undefined,
): Result {
  const isLost = result.outcome === 'running' && hasWriter === false;
  return isLost ? { ...result, ...verdict('unknown', 'recorder-killed') } : result;
}

export function verdictOf(runEnd: RunEnd): Verdict {
  const { lastTurn, exit, stop, beforeHang, isFinished } = runEnd;
  if (beforeHang !== undefined) return verdictOfTurn(beforeHang);
  if (stop !== undefined) return verdict('stopped', stop.reason);
  if (!isFinished) return verdict('running');
  const told = verdictOfTurn(lastTurn);
  if (exit === undefined) return told;
  if (INTERRUPT_CODES.includes(exit.code)) return verdict('interrupted', 'signal');
  if (exit.isSignal || exit.code === SIGKILL_CODE) return verdict('failed', 'killed');
  const hasFinished = exit.code === 0 && told.outcome === 'succeeded';
  if (exit.wasSignalled && !hasFinished) return verdict('interrupted', 'signal');
  if (told.outcome === 'failed' || told.outcome === 'interrupted') return told;
  if (exit.code !== 0) return verdict('failed', 'exit-code');
  // An agent that exits in the middle of a turn has not shown that it did the work.
  return lastTurn === 'open' ? told : verdict('succeeded');
}
