import { CHANNEL_TRAITS, TICKS_PER_BUCKET } from '@tidepet/core';
import { ease, mix } from '../maths.js';
import { ERROR_INK } from '../palette.js';
import type { Phase } from '../phase.js';
import type { History } from './history.js';
import { FAILED_FORM, YOUR_TURN_FORM } from './rigForms.js';

/** In place of a channel's index, when there is no work to show. */
export const AT_REST = -1;

/** Work that changes in every bucket changes the form only this often, so that it can be read. */
const BEAT_BUCKETS = 3;
/** Under two buckets, so at most two blends overlap. */
const BLEND_TICKS = 22;

const PHASE_FORMS: Readonly<Partial<Record<Phase, number>>> = {
  thinking: CHANNEL_TRAITS.reasoning.index,
  'your-turn': YOUR_TURN_FORM,
  failed: FAILED_FORM,
};

export interface Change {
  readonly to: number;
  /** From 0 to 1. */
  readonly progress: number;
}

/** The last form that was complete, and the changes since, oldest first. */
export interface Beat {
  readonly from: number;
  readonly changes: readonly Change[];
}

/** The age of the start of a bucket; `back` is 0 for the present one. */
function ageOf(history: History, back: number): number {
  return (history.tick % TICKS_PER_BUCKET) + back * TICKS_PER_BUCKET;
}

function workIn(history: History, back: number): number {
  const age = ageOf(history, back);
  const { state, telemetry } = history.at(age);
  const isWorking = state.channel === 'human' || (telemetry !== undefined && state.observed > 0.5);
  if (isWorking) return CHANNEL_TRAITS[state.channel].index;
  return PHASE_FORMS[history.phaseAt(age)] ?? AT_REST;
}

/** What calls for a person shows at once. No error is skipped, and a gap of one bucket is bridged. */
export function formIn(history: History, back: number): number {
  const latest = workIn(history, back);
  const isWaiting = history.at(ageOf(history, back)).needs !== 'none';
  if (isWaiting || latest === YOUR_TURN_FORM || latest === FAILED_FORM) return latest;
  const before = workIn(history, back + 1);
  const earliest = workIn(history, back + 2);
  if (latest === ERROR_INK || before === ERROR_INK || earliest === ERROR_INK) return ERROR_INK;
  const bucket = Math.floor(history.tick / TICKS_PER_BUCKET) - back;
  const mayChange = before === earliest || bucket % BEAT_BUCKETS === 0;
  if (!mayChange) return formIn(history, back + 1);
  return latest === AT_REST ? before : latest;
}

export function beatOf(history: History): Beat {
  if (history.isStill) return { from: formIn(history, 0), changes: [] };
  const from = formIn(history, 2);
  const changes: Change[] = [];
  for (let back = 1; back >= 0; back--) {
    const to = formIn(history, back);
    const age = ageOf(history, back) + history.fraction;
    const progress = Math.min(1, age / BLEND_TICKS);
    if (to !== (changes.at(-1)?.to ?? from)) changes.push({ to, progress });
  }
  return { from, changes };
}

/** A quantity that each form has, eased through the changes. */
export function blendOver(beat: Beat, valueOf: (channelIndex: number) => number): number {
  let value = valueOf(beat.from);
  for (const { to, progress } of beat.changes) value = mix(value, valueOf(to), ease(progress));
  return value;
}

/** 1 for a form and 0 for none. */
export function formShareOf(channelIndex: number): number {
  return channelIndex === AT_REST ? 0 : 1;
}
