import { tickToMs, type Channel, type LogEvent, type Span } from '@tidepet/core';
import type { Phase, Projection } from '@tidepet/plugin-api';
import { openAfter, openWaits } from '../calls/calls.js';
import { evolveTurn, NO_TURN, type Turn } from './turn.js';

export interface PhaseState {
  readonly phase: Phase;
  /** When the phase began, on the log's clock. */
  readonly sinceMs: number;
  readonly turn: Turn;
  /** Oldest first. */
  readonly openSpans: readonly Span[];
}

/** Reading the prompt, reasoning and writing the answer are the model's. The rest is a tool's. */
export function phaseOfChannel(channel: Channel): Phase {
  const isModel = channel === 'reasoning' || channel === 'communication' || channel === 'human';
  return isModel ? 'thinking' : 'tool';
}

/** Open work comes before the turn, since a background task outlives the turn that began it. */
function phaseOf({ turn, openSpans }: PhaseState): Phase {
  if (openWaits({ open: openSpans }).length > 0) return 'needs-you';
  if (openSpans.some((span) => phaseOfChannel(span.channel) === 'tool')) return 'tool';
  return openSpans.length > 0 ? 'thinking' : turn.phase;
}

function settle(state: PhaseState, atMs: number): PhaseState {
  const phase = phaseOf(state);
  return phase === state.phase ? state : { ...state, phase, sinceMs: atMs };
}

function evolve(state: PhaseState, event: LogEvent): PhaseState {
  const turn = evolveTurn(state.turn, event);
  switch (event.type) {
    case 'fact':
      if (turn === state.turn) return state;
      if (state.phase === 'ended' || state.openSpans.length > 0) return { ...state, turn };
      return { ...state, turn, phase: turn.phase, sinceMs: turn.sinceMs };
    case 'span-started': {
      const { span } = event;
      if (span.isContainer) return state;
      const openSpans = openAfter(state.openSpans, event);
      return settle({ ...state, turn, openSpans }, span.startMs);
    }
    case 'span-ended': {
      const openSpans = openAfter(state.openSpans, event);
      const atMs = Math.max(event.span.endMs, state.sinceMs, turn.sinceMs);
      return settle({ ...state, turn, openSpans }, atMs);
    }
    case 'resume': {
      // Open work and the turn both go on, and the phase began when they did.
      const since = openWaits({ open: state.openSpans })[0] ?? state.openSpans[0];
      const turnSinceMs = turn === NO_TURN ? tickToMs(event.tick) : turn.sinceMs;
      return settle(state, since?.startMs ?? turnSinceMs);
    }
    case 'end':
      return { ...state, phase: 'ended', sinceMs: event.durationMs };
    default:
      return state;
  }
}

/** Where a live agent is in its work. A log with no turn facts is `unknown` between its spans. */
export const phaseProjection: Projection<PhaseState> = {
  name: 'phase',
  initial: () => ({ phase: 'unknown', sinceMs: 0, turn: NO_TURN, openSpans: [] }),
  evolve,
};
