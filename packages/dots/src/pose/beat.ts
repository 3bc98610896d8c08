import { CHANNEL_TRAITS, TICKS_PER_BUCKET, type Frame } from '@tidepet/core';
import { ease } from '../maths.js';
import { ERROR_INK } from '../palette.js';
import type { History } from './history.js';

/** In place of a channel's index, when there is no work to show. */
export const AT_REST = -1;

// An agent can change channel in every bucket. A form changes only on a slower beat, so each one
// is complete before the next begins.
const BEAT_TICKS = 3 * TICKS_PER_BUCKET;
const BLEND_TICKS = 22;

/** The change of form that is under way. */
export interface Beat {
  readonly from: number;
  readonly to: number;
  /** From 0 to 1. */
  readonly progress: number;
  /** How much of a form there is, from 0 to 1. */
  readonly work: number;
}

function channelOf({ state, telemetry }: Frame): number {
  const isWorking = state.channel === 'human' || (telemetry !== undefined && state.observed > 0.5);
  return isWorking ? CHANNEL_TRAITS[state.channel].index : AT_REST;
}

/** The latest work wins, but no error is skipped, and a gap of one bucket is bridged. */
function chooseAt(history: History, age: number): number {
  const latest = channelOf(history.at(age));
  const before = channelOf(history.at(age + TICKS_PER_BUCKET));
  const earliest = channelOf(history.at(age + 2 * TICKS_PER_BUCKET));
  if (before === ERROR_INK || earliest === ERROR_INK) return ERROR_INK;
  return latest === AT_REST ? before : latest;
}

export function beatOf(history: History): Beat {
  const age = history.tick % BEAT_TICKS;
  const to = chooseAt(history, age);
  const progress = history.isStill ? 1 : Math.min(1, (age + history.fraction) / BLEND_TICKS);
  const from = progress < 1 ? chooseAt(history, age + BEAT_TICKS) : to;
  const share = ease(progress);
  const work = (from === AT_REST ? 0 : 1 - share) + (to === AT_REST ? 0 : share);
  return { from, to, progress, work };
}
