import type { LogEvent } from '@tidepet/core';
import { exitFact, stopFact, turnEndedFact, type Projection } from '@tidepet/plugin-api';
import { phaseProjection, type PhaseState } from '@tidepet/projections';

/** Success, and the codes of SIGHUP, SIGINT and SIGTERM, which somebody meant to send. */
const EXPECTED_EXIT_CODES = [0, 129, 130, 143];

/** How the latest turn ended. Times are on the log's clock. */
interface TurnResult {
  readonly outcome: 'succeeded' | 'failed' | 'interrupted' | 'unknown';
  readonly atMs: number;
  /** Null when its start was not seen. */
  readonly durationMs: number | null;
}

export interface Attention {
  readonly work: PhaseState;
  /** Undefined while a turn goes on. */
  readonly lastTurn?: TurnResult | undefined;
}

function lastTurnAfter(
  before: Attention,
  work: PhaseState,
  event: LogEvent,
): TurnResult | undefined {
  const { lastTurn } = before;
  const { turn } = before.work;
  if (stopFact.is(event)) return { outcome: 'interrupted', atMs: event.atMs, durationMs: null };
  if (exitFact.is(event) && !EXPECTED_EXIT_CODES.includes(event.data.code)) {
    const isExplained = lastTurn?.outcome === 'failed' || lastTurn?.outcome === 'interrupted';
    return isExplained ? lastTurn : { outcome: 'failed', atMs: event.atMs, durationMs: null };
  }
  if (work.turn === turn) return lastTurn;
  if (!turnEndedFact.is(event)) return undefined;
  const { atMs, data } = event;
  // A second route may tell of the same end.
  if (lastTurn && [lastTurn.outcome, 'unknown'].includes(data.outcome)) return lastTurn;
  const durationMs =
    turn.phase === 'thinking' ? atMs - turn.sinceMs : (lastTurn?.durationMs ?? null);
  return { outcome: data.outcome, atMs, durationMs };
}

/** What alerts are decided from. */
export const attentionProjection: Projection<Attention> = {
  name: 'tidepet.attention',
  initial: (origin) => ({ work: phaseProjection.initial(origin) }),
  evolve(state, event) {
    const work = phaseProjection.evolve(state.work, event);
    const lastTurn = lastTurnAfter(state, work, event);
    return work === state.work && lastTurn === state.lastTurn ? state : { work, lastTurn };
  },
};
