import {
  CHANNELS,
  originTick,
  TICKS_PER_BUCKET,
  type Bucket,
  type Channel,
  type LogEvent,
  type OriginEvent,
} from '@tidepet/core';
import type { Timeline, TimelineBin } from '@tidepet/plugin-api';
import { CallTrack } from './callTrack.js';
import { Dressing } from './dressing.js';

const MAX_BINS = 16_384;

interface Bin extends TimelineBin {
  /** How many buckets each channel led. */
  readonly leads: readonly number[];
}

const NOTHING = CHANNELS.map(() => 0);
const TOUCH_BIN: Bin = {
  channel: 'human',
  activeMs: NOTHING,
  leads: NOTHING,
  firstErrorTick: undefined,
  isWaiting: false,
  isTouched: true,
};

function binOf(bucket: Bucket): Bin {
  return {
    channel: bucket.channel,
    activeMs: bucket.activeMs.map((ms, index) => Math.max(ms, bucket.onsets[index] ? 1 : 0)),
    leads: CHANNELS.map((channel) => Number(channel === bucket.channel)),
    firstErrorTick: bucket.errors > 0 ? bucket.sequence * TICKS_PER_BUCKET : undefined,
    isWaiting: bucket.waiting,
    isTouched: false,
  };
}

function addUp(left: readonly number[], right: readonly number[]): number[] {
  return left.map((value, index) => value + (right[index] ?? 0));
}

function merge(earlier: Bin | undefined, later: Bin | undefined): Bin | undefined {
  if (earlier === undefined || later === undefined) return earlier ?? later;
  const leads = addUp(earlier.leads, later.leads);
  const most = Math.max(...leads);
  return {
    channel: most === 0 ? earlier.channel : (CHANNELS[leads.indexOf(most)] as Channel),
    activeMs: addUp(earlier.activeMs, later.activeMs),
    leads,
    firstErrorTick: earlier.firstErrorTick ?? later.firstErrorTick,
    isWaiting: earlier.isWaiting || later.isWaiting,
    isTouched: earlier.isTouched || later.isTouched,
  };
}

/** An accumulator: it changes in place, so it serves one pass over a log and cannot go back. */
export class TimelineBuilder {
  readonly #startTick: number;
  readonly #dressing = new Dressing();
  readonly #callTrack = new CallTrack();
  #binTicks = TICKS_PER_BUCKET;
  #bins: (Bin | undefined)[] = [];
  #revision = 0;

  constructor(origin: OriginEvent) {
    this.#startTick = originTick(origin);
  }

  add(event: LogEvent): void {
    this.#dressing.add(event);
    this.#callTrack.add(event);
    if (event.type === 'touch') {
      this.#put(event.tick, TOUCH_BIN);
    } else if (event.type === 'bucket' && (event.bucket.observed > 0 || event.bucket.waiting)) {
      this.#put(event.bucket.sequence * TICKS_PER_BUCKET, binOf(event.bucket));
    }
  }

  timeline(endTick: number): Timeline {
    return {
      startTick: this.#startTick,
      endTick,
      binTicks: this.#binTicks,
      bins: this.#bins,
      revision: this.#revision,
      looks: this.#dressing.looks.entries,
      phaseChanges: this.#dressing.phaseChanges.entries,
      calls: this.#callTrack.calls,
    };
  }

  #put(tick: number, bin: Bin): void {
    const offsetTicks = tick - this.#startTick;
    if (offsetTicks <= -TICKS_PER_BUCKET) return;
    while (offsetTicks >= MAX_BINS * this.#binTicks) this.#widen();
    const index = Math.max(0, Math.floor(offsetTicks / this.#binTicks));
    while (this.#bins.length < index) this.#bins.push(undefined);
    this.#bins[index] = merge(this.#bins[index], bin);
    this.#revision++;
  }

  #widen(): void {
    const bins = this.#bins;
    this.#binTicks *= 2;
    this.#bins = Array.from({ length: Math.ceil(bins.length / 2) }, (unused, index) =>
      merge(bins[index * 2], bins[index * 2 + 1]),
    );
  }
}
