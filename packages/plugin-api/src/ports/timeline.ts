import type { CallActivity, Channel } from '@tidepet/core';
import type { PetLook, PhaseChange } from '@tidepet/dots';

/** A stretch of a log in which something happened. */
export interface TimelineBin {
  /** The channel that led for longest. */
  readonly channel: Channel;
  /** By channel index. Work of no duration counts as 1 ms, so that it shows. */
  readonly activeMs: readonly number[];
  readonly firstErrorTick: number | undefined;
  readonly isWaiting: boolean;
  readonly isTouched: boolean;
}

/** A tool call, from its start. It has no `endMs` while it is open. */
interface TimelineCall {
  readonly id: string;
  readonly atMs: number;
  readonly endMs: number | undefined;
  readonly channel: Channel;
  readonly activity: CallActivity | undefined;
}

/** A log at a glance, in bounded memory: bins widen as the log grows. */
export interface Timeline {
  readonly startTick: number;
  readonly endTick: number;
  readonly binTicks: number;
  /** Bin i starts at `startTick + i * binTicks`. Silence is undefined, or past the end. */
  readonly bins: readonly (TimelineBin | undefined)[];
  /** Rises whenever the bins change, for caches. */
  readonly revision: number;
  /** Oldest first. Like the bins, these two grow coarser once a log has very many. */
  readonly looks?: readonly { readonly atMs: number; readonly look: PetLook }[];
  readonly phaseChanges?: readonly PhaseChange[];
  /** Oldest first. A log with very many keeps only the latest. */
  readonly calls?: readonly TimelineCall[];
}
