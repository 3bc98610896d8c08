import { zeroPerChannel } from './channels.js';
import type { PetState } from './petState.js';
import { BUCKET_MS, TICKS_PER_BUCKET } from './time.js';

export const MAX_BUCKET_COUNT_VALUE = 250_000;
export const MAX_ACTIVE_MS = 1e8;
export const MAX_AGENT_ID_UNITS = 4096;
const GAP_ACTIVITY = 0.12;
const GAP_COHERENCE = 0.25;

/** What was observed in 400 ms. `onsets` and `activeMs` are indexed by channel. */
export interface Bucket extends PetState {
  readonly version: 1;
  readonly sequence: number;
  readonly simTimeMs: number;
  readonly durationMs: 400;
  readonly onsets: readonly number[];
  readonly activeMs: readonly number[];
  readonly errors: number;
  readonly agentIds: readonly string[];
  readonly waiting: boolean;
}

export type Observed = Pick<Bucket, 'onsets' | 'activeMs' | 'errors' | 'agentIds' | 'waiting'>;

/** Builds a bucket in the format's key order, which `history` depends on. */
export function createBucket(sequence: number, state: PetState, observed: Observed): Bucket {
  return {
    version: 1,
    sequence,
    simTimeMs: sequence * BUCKET_MS,
    durationMs: BUCKET_MS,
    activity: state.activity,
    coherence: state.coherence,
    attention: state.attention,
    channel: state.channel,
    observed: state.observed,
    roamX: state.roamX,
    roamY: state.roamY,
    flip: state.flip,
    lit: state.lit,
    onsets: observed.onsets,
    activeMs: observed.activeMs,
    errors: observed.errors,
    agentIds: observed.agentIds,
    waiting: observed.waiting,
  };
}

export const GAP_STATE: PetState = {
  activity: GAP_ACTIVITY,
  coherence: GAP_COHERENCE,
  attention: 0,
  channel: 'other',
  observed: 0,
  roamX: 0,
  roamY: 0,
  flip: 1,
  lit: 1,
};

export function gapBucket(sequence: number): Bucket {
  return createBucket(sequence, GAP_STATE, {
    onsets: zeroPerChannel(),
    activeMs: zeroPerChannel(),
    errors: 0,
    agentIds: [],
    waiting: false,
  });
}

export function copyBucket(bucket: Bucket, sequence = bucket.sequence): Bucket {
  return createBucket(sequence, bucket, {
    onsets: bucket.onsets.slice(),
    activeMs: bucket.activeMs.slice(),
    errors: bucket.errors,
    agentIds: bucket.agentIds.slice(),
    waiting: bucket.waiting,
  });
}

export function freezeBucket(bucket: Bucket): Bucket {
  Object.freeze(bucket.onsets);
  Object.freeze(bucket.activeMs);
  Object.freeze(bucket.agentIds);
  return Object.freeze(bucket);
}

export function firstTickOf(bucket: { readonly sequence: number }): number {
  return bucket.sequence * TICKS_PER_BUCKET;
}

export function isEmptyBucket(bucket: Bucket): boolean {
  return (
    bucket.observed === 0 &&
    bucket.channel === 'other' &&
    bucket.errors === 0 &&
    !bucket.waiting &&
    bucket.agentIds.length === 0 &&
    bucket.onsets.every((count) => count === 0) &&
    bucket.activeMs.every((durationMs) => durationMs === 0)
  );
}

const STATE_KEYS = Object.keys(GAP_STATE) as (keyof PetState)[];

/** True only for the exact gap bucket, which a log can store as part of a run. */
export function isGapBucket(bucket: Bucket): boolean {
  return isEmptyBucket(bucket) && STATE_KEYS.every((key) => bucket[key] === GAP_STATE[key]);
}
