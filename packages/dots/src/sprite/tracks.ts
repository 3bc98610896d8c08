import { CHANNEL_TRAITS, tickToMs } from '@tidepet/core';
import { ERROR_INK, HUMAN_INK } from '../palette.js';
import type { Phase } from '../phase.js';
import { AT_REST, formIn } from '../pose/beat.js';
import { HISTORY_TICKS, type History } from '../pose/history.js';
import { FAILED_FORM, YOUR_TURN_FORM } from '../pose/rigForms.js';
import type { SpriteSheet, Track, TrackName } from './sheet.js';

const PHASE_TRACKS: Readonly<Record<Phase, TrackName>> = {
  thinking: 'review',
  tool: 'running',
  'needs-you': 'waiting',
  'your-turn': 'waving',
  failed: 'failed',
  ended: 'idle',
  unknown: 'idle',
};

/** For frames that come with no phase, as a legend's do. Any other form is a tool's. */
const FORM_TRACKS: Readonly<Record<number, TrackName>> = {
  [AT_REST]: 'idle',
  [CHANNEL_TRAITS.reasoning.index]: 'review',
  [ERROR_INK]: 'failed',
  [HUMAN_INK]: 'waiting',
  [YOUR_TURN_FORM]: 'waving',
  [FAILED_FORM]: 'failed',
};

/** A touch makes the pet more attentive than its work does. */
function isTouched({ now: { state, telemetry, needs, food } }: History): boolean {
  return needs === 'none' && (food !== null || state.attention > (telemetry?.attention ?? 0) + 0.3);
}

function trackNameOf(history: History, phase: Phase | undefined): TrackName {
  if (isTouched(history)) return 'jumping';
  return phase ? PHASE_TRACKS[phase] : (FORM_TRACKS[formIn(history, 0)] ?? 'running');
}

/** How long the pet has been doing what it does now, as far back as its frames can tell. */
function steadyMs(history: History): number {
  const { channel, attention } = history.now.state;
  for (let age = 1; age < HISTORY_TICKS; age++) {
    const { state } = history.at(age);
    const isSame = state.channel === channel && state.attention === attention;
    if (!isSame || history.phaseAt(age) !== history.phaseAt(0)) return tickToMs(age - 1);
  }
  return Infinity;
}

function lengthMs({ durationsMs }: Track): number {
  return durationsMs.reduce((sum, durationMs) => sum + durationMs, 0);
}

function cellAt(track: Track, timeMs: number): number {
  let leftMs = timeMs % lengthMs(track);
  const index = track.durationsMs.findIndex((durationMs) => (leftMs -= durationMs) < 0);
  return track.frames[index] ?? 0;
}

/** The cell to show. `clockMs` drives the tracks that loop. */
export function cellOf(
  { tracks }: SpriteSheet,
  history: History,
  phase: Phase | undefined,
  clockMs: number,
): number {
  let track = tracks[trackNameOf(history, phase)] ?? tracks.idle;
  if (track === undefined) return 0;
  if (history.isStill) return cellAt(track, 0);
  let elapsedMs = track.next === undefined ? 0 : steadyMs(history);
  // Tracks that lead to each other are one loop, so none is followed twice.
  for (const played = new Set<Track>(); track.next !== undefined && !played.has(track);) {
    if (elapsedMs < lengthMs(track)) return cellAt(track, elapsedMs);
    elapsedMs -= lengthMs(track);
    played.add(track);
    track = tracks[track.next] ?? track;
  }
  return cellAt(track, clockMs);
}
