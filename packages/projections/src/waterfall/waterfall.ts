import type { Channel, Outcome } from '@tidepet/core';
import type { Failure } from '../summary/summary.js';

/** `work` is anything else, such as a command in the background, or a channel of a recording. */
export type BarKind = 'call' | 'model' | 'wait' | 'work';

/** A piece of work or, with a `count` above 1, several short ones that lie close together. */
export interface Bar {
  readonly kind: BarKind;
  readonly channel: Channel;
  /** The tool's label. Empty for other work, and for a mix of tools. */
  readonly label: string;
  readonly startMs: number;
  readonly endMs: number;
  readonly outcome: Outcome | 'open';
  readonly count: number;
}

/** An agent or, in a log with no spans, a channel. */
export interface WaterfallRow {
  readonly name: string;
  /** In order of their starts. They may overlap. */
  readonly bars: readonly Bar[];
}

export interface Mark {
  readonly kind: 'turn' | 'retry' | 'compaction' | 'touch';
  readonly atMs: number;
}

/** The run's totals up to a moment, and the main agent's context at it. */
export interface UsageLevel {
  readonly atMs: number;
  readonly totalTokens: number;
  readonly costUsd: number;
  readonly contextTokens: number;
}

/** What a timeline draws. It holds no ids, and every list is in order of time. */
export interface Waterfall {
  /** False if the input has no times, so that a bar's length means nothing. */
  readonly isTimed: boolean;
  readonly rows: readonly WaterfallRow[];
  readonly marks: readonly Mark[];
  readonly failures: readonly Failure[];
  readonly usage: readonly UsageLevel[];
  /** False if any tokens came with no price, so that `costUsd` is too low for a time, or for good. */
  readonly isPriced: boolean;
}
