import {
  createBucket,
  MAX_ACTIVE_MS,
  MAX_BUCKET_COUNT_VALUE,
  type Bucket,
  type Observed,
} from '../model/bucket.js';
import { CHANNEL_TRAITS, CHANNELS, type Channel } from '../model/channels.js';
import type { PetState } from '../model/petState.js';
import { BUCKET_MS } from '../model/time.js';

/** What the kernel needs to know of a span or an event-v1 object. */
export interface Work {
  readonly startMs: number;
  readonly endMs: number;
  readonly channelIndex: number;
  /** Empty for work that belongs to no pod member. */
  readonly agentId: string;
  /** Undefined for work whose repeats are no sign of a loop. */
  readonly loopName: string | undefined;
  readonly isWaiting: boolean;
}

const HUMAN_INDEX = CHANNEL_TRAITS.human.index;
const OTHER_INDEX = CHANNEL_TRAITS.other.index;
const POD_CHANNEL_AGENTS = 3;
const FEW_SPANS = 32;

/** Scratch space, so that a bucket's own list is no longer than it needs to be. */
const sortedIds: string[] = [];

function activityFor({ activeMs, onsets }: Observed): number {
  let totalMs = 0;
  let totalOnsets = 0;
  for (let index = 0; index < CHANNELS.length; index++) {
    totalMs += activeMs[index] as number;
    totalOnsets += onsets[index] as number;
  }
  return Math.min(1, 0.28 + (0.38 * totalMs) / BUCKET_MS + 0.08 * totalOnsets);
}

function busiestChannel({ activeMs, onsets }: Observed): Channel {
  let best = OTHER_INDEX;
  for (let index = 0; index < OTHER_INDEX; index++) {
    const leadMs = (activeMs[index] as number) - (activeMs[best] as number);
    if (leadMs > 0 || (leadMs === 0 && (onsets[index] as number) > (onsets[best] as number))) {
      best = index;
    }
  }
  return CHANNELS[best] as Channel;
}

function leadingChannel(observed: Observed, hasHuman: boolean): Channel {
  if (observed.errors > 0) return 'error';
  if (hasHuman) return 'human';
  return observed.agentIds.length >= POD_CHANNEL_AGENTS ? 'agent' : busiestChannel(observed);
}

function attentionFor(observed: Observed, hasHuman: boolean): number {
  if (observed.waiting) return 0.8;
  if (hasHuman) return 0.65;
  return observed.errors > 0 ? 0.45 : 0;
}

function stateFor(observed: Observed, hasHuman: boolean, repeats: number): PetState {
  const coherence = 0.92 - repeats * 0.58 - Math.min(0.55, observed.errors * 0.18);
  return {
    activity: activityFor(observed),
    coherence: Math.max(0.08, coherence),
    attention: attentionFor(observed, hasHuman),
    channel: leadingChannel(observed, hasHuman),
    observed: 1,
    roamX: 0,
    roamY: 0,
    flip: 1,
    lit: 1,
  };
}

/** The built-in sort costs more than all the rest of a bucket, so a few ids are inserted. */
function agentsOf(work: readonly Work[]): string[] {
  if (work.length > FEW_SPANS) {
    return [...new Set(work.map((item) => item.agentId))].filter((id) => id !== '').sort();
  }
  let count = 0;
  for (const { agentId } of work) {
    let at = 0;
    while (at < count && sortedIds[at] !== agentId) at++;
    if (at < count || agentId === '') continue;
    for (; at > 0 && (sortedIds[at - 1] as string) > agentId; at--) {
      sortedIds[at] = sortedIds[at - 1] as string;
    }
    sortedIds[at] = agentId;
    count++;
  }
  return sortedIds.slice(0, count);
}

function capped(values: number[], max: number): number[] {
  return values.map((value) => Math.min(value, max));
}

/** Keeps an extreme bucket inside the format's ranges, so that it can always be loaded. */
function withinLimits(observed: Observed): Observed {
  return {
    onsets: capped([...observed.onsets], MAX_BUCKET_COUNT_VALUE),
    activeMs: capped([...observed.activeMs], MAX_ACTIVE_MS),
    errors: Math.min(observed.errors, MAX_BUCKET_COUNT_VALUE),
    agentIds: observed.agentIds.slice(0, MAX_BUCKET_COUNT_VALUE),
    waiting: observed.waiting,
  };
}

export interface BucketInput {
  readonly sequence: number;
  readonly fromMs: number;
  /** The work that takes part, in the order in which its sums are taken. */
  readonly work: readonly Work[];
  readonly errors: number;
  /** The share of recent work that is looping. */
  readonly repeats: number;
}

/** The one rule from work to a bucket, for files and live input alike. */
export function measureBucket({ sequence, fromMs, work, errors, repeats }: BucketInput): Bucket {
  const toMs = fromMs + BUCKET_MS;
  // Two literals, so that the engine keeps one as integers and the other as doubles.
  const onsets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const activeMs = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let hasHuman = false;
  let waiting = false;
  for (const { startMs, endMs, channelIndex, isWaiting } of work) {
    if (startMs >= fromMs) (onsets[channelIndex] as number)++;
    (activeMs[channelIndex] as number) += Math.min(endMs, toMs) - Math.max(startMs, fromMs);
    if (channelIndex === HUMAN_INDEX) {
      hasHuman = true;
      waiting ||= isWaiting;
    }
  }
  const measured = { onsets, activeMs, errors, agentIds: agentsOf(work), waiting };
  const isExtreme = Math.max(work.length, errors) > MAX_BUCKET_COUNT_VALUE;
  const observed = isExtreme ? withinLimits(measured) : measured;
  return createBucket(sequence, stateFor(observed, hasHuman, repeats), observed);
}
